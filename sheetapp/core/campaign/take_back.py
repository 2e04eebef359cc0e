"""Taking the GM's hand-back, or another copy, into a character's own file."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from sheetapp.core.campaign.arrivals import (
    Arrival,
    entry_for,
    is_slight,
    replaying,
    with_effects,
    with_events,
)
from sheetapp.core.campaign.changes import is_partly_dealt, still_open, take, unwound
from sheetapp.core.campaign.families import digest_of, family_of, with_family
from sheetapp.core.campaign.letters import with_left_out
from sheetapp.core.campaign.links import from_others, next_moment, with_link
from sheetapp.core.campaign.merge.edits import Family, applied, edits_between, undone
from sheetapp.core.campaign.merge.three_way import settled
from sheetapp.core.campaign.merge.unrelated import joined
from sheetapp.core.campaign.merge.words import told
from sheetapp.core.campaign.recording import recorded
from sheetapp.core.document import AnyDocument, D, Outcome
from sheetapp.core.exchange import Change, Letter, Link, Question, Receipt
from sheetapp.core.game import AnyGame, Game
from sheetapp.core.journal import TAKEN_BACK, Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace

_MOST_RECEIPTS = 10

_Replay = Callable[[AnyDocument, Family], Family]


def is_hand_back(file: AnyDocument) -> bool:
    letter = file.exchange.letter
    return bool(letter and letter.sender == "gm" and letter.campaign and not letter.left_out)


def is_behind(doc: AnyDocument, hand_back: AnyDocument) -> bool:
    """Whether the GM has had a later version of this character than the file is."""
    letter = hand_back.exchange.letter
    return bool(letter and doc.exchange.link(letter.campaign).dealt < letter.dealt)


def is_new(link: Link, hand_back: AnyDocument) -> bool:
    letter = hand_back.exchange.letter or Letter("gm")
    ours, theirs = (link.dealt, link.seen), (letter.number, letter.seen)
    return theirs > ours or (theirs == ours and letter.digest != link.digest)


def receive(game: AnyGame, doc: AnyDocument, file: AnyDocument, now: int) -> Arrival:
    """Make the GM's new changes. With no version in common, the differences become questions."""
    if file.kind == "campaign":
        raise Refused("This is a campaign, not a character.")
    if file.sheets[0].id != doc.sheets[0].id:
        raise Refused(f"This is {file.title}, who is another character than {doc.title}.")
    letter, ours, theirs = file.exchange.letter or Letter("player"), family_of(doc), family_of(file)
    if not is_hand_back(file):
        whole = letter.sender == "player" and "state" not in letter.left_out
        theirs = with_left_out(game, doc, theirs, letter, ours)
        return _other_copy(game, doc, file.exchange.links if whole else (), theirs, now)
    link = doc.exchange.link(letter.campaign)
    if (letter.number, letter.seen) < (link.dealt, link.seen):
        return Arrival(doc, "This hand-back is older than one taken in before. Nothing changed.")
    if not is_new(link, file):
        return Arrival(doc, "This hand-back was taken in before. Nothing changed.")
    after = replace(link, dealt=letter.number, seen=letter.seen, digest=letter.digest, unsure=False)
    unrelated = link.unsure or is_behind(doc, file) or is_partly_dealt(letter.changes, link.dealt)
    if unrelated or letter.digest != digest_of(theirs):
        asked = (*link.questions, *file.exchange.link(link.campaign).questions)
        return _joined(game, doc, replace(after, questions=asked), theirs, "the GM", now)
    steps = unwound(theirs, [each for each in letter.changes if each.number > link.dealt])
    others = from_others(doc, link.campaign, letter.seen)
    taken = take(game, doc, steps, ours, link.questions, others)

    def change(version: AnyDocument, family: Family) -> Family:
        return take(game, version, steps, family, link.questions, others, taken.held).family

    begun = [i for i, each in enumerate(steps) if _begins_a_session(each.change)]
    joins_late = not link.heard and letter.session > doc.session
    session = letter.session if begun or joins_late else 0
    after = replace(after, questions=taken.questions)
    arrival = _arrival(game, doc, after, taken.family, change, "the GM", now, session)
    if begun and begun[-1] and session != doc.session:
        eve = unwound(taken.family, taken.changes)[begun[-1]].versions.before
        return _parted(game, doc, arrival, eve)
    return arrival


def turn_down(game: Game[D, Any], doc: D, campaign: str, time: int) -> Outcome[D]:
    """Take back what an arrival changed. The GM sees that with the next copy."""
    link, ours = doc.exchange.link(campaign), family_of(doc)
    receipt = next((r for r in link.receipts if r.time == time and not r.turned_down), None)
    if receipt is None:
        raise Refused("That can no longer be turned down. Change it back by hand.")
    family = settled(game, undone(ours, receipt.edits), ours, ours)
    turned_down = replace(receipt, edits=edits_between(family, ours), turned_down=True)
    receipts = tuple(turned_down if each is receipt else each for each in link.receipts)
    doc = with_link(with_family(game, doc, family), replace(link, receipts=receipts))
    title, points = f"Turned down: {receipt.text}", _points(game, ours, family)
    return Outcome(doc, Entry(title, points=points, events=(TAKEN_BACK,)))


def as_own(file: D) -> D:
    """A copy or a hand-back as the character's own file, on a laptop that has none."""
    return replace(file, exchange=replace(file.exchange, letter=None))


def _begins_a_session(change: Change) -> bool:
    return any(edit.place[-1] == "sessions" for edit in change.edits)


def _parted(game: AnyGame, doc: AnyDocument, arrival: Arrival, eve: Family) -> Arrival:
    """The arrival with two entries, so that what came up to the `eve` stays in the old session."""
    ours, family, midway = family_of(doc), family_of(arrival.doc), with_family(game, doc, eve)
    early = _entry(game, doc, "the GM", told(game, ours, eve), (ours, eve), ())
    late = _entry(game, doc, "the GM", told(game, eve, family), (eve, family), arrival.asked)
    if not (early and late):
        return arrival
    early = recorded(game, doc, Outcome(midway, early))
    late = recorded(game, midway, Outcome(arrival.doc, late))
    return arrival._replace(entries=(early, late, *arrival.entries[1:]))


def _entry(
    game: AnyGame,
    doc: AnyDocument,
    sender: str,
    phrases: Sequence[str],
    families: tuple[Family, Family],
    asked: Iterable[Question],
) -> Entry | None:
    entry, points = entry_for(game, doc, sender, phrases, families, asked), _points(game, *families)
    return entry and replace(entry, points=points, events=(TAKEN_BACK,) if points < 0 else ())


def _other_copy(
    game: AnyGame, doc: AnyDocument, links: Iterable[Link], theirs: Family, now: int
) -> Arrival:
    """What a GM sent to either copy is in the differences, and must not come again."""
    for link in links:
        if link.campaign and link.dealt > (own := doc.exchange.link(link.campaign)).dealt:
            doc = with_link(doc, replace(own, dealt=link.dealt))
    if theirs == family_of(doc):
        return Arrival(doc, f"{doc.title} is the same in both files. Nothing changed.")
    return _joined(game, doc, doc.exchange.link(""), theirs, "another copy", now)


def _joined(
    game: AnyGame, doc: AnyDocument, link: Link, theirs: Family, sender: str, now: int
) -> Arrival:
    ours = family_of(doc)
    family, new = joined(game, ours, theirs)
    questions = {each.id: each for each in (*link.questions, *new)}
    link, edits = replace(link, questions=tuple(questions.values())), edits_between(ours, family)
    return _arrival(game, doc, link, family, lambda _, each: applied(each, edits), sender, now)


def _arrival(
    game: AnyGame,
    doc: AnyDocument,
    link: Link,
    family: Family,
    change: _Replay,
    sender: str,
    now: int,
    session: int = 0,
) -> Arrival:
    ours, now = family_of(doc), next_moment(doc, now)
    link = replace(link, heard=now, questions=still_open(game, doc, family, link.questions))
    known = doc.exchange.link(link.campaign).questions
    asked = tuple(each for each in link.questions if each not in known)
    phrases = told(game, ours, family)
    entry = _entry(game, doc, sender, phrases, (ours, family), asked)
    slight = is_slight(doc, entry, phrases)
    if entry and phrases and link.campaign:
        text = entry.title.partition(": ")[2]
        receipt = Receipt(now, text, edits_between(ours, family))
        link = replace(link, receipts=(*link.receipts, receipt)[-_MOST_RECEIPTS:])
    entries = (entry,) if entry and not slight else ()
    after, effects = with_effects(game, with_link(doc, link), family)
    replay = replaying(game, ours[0].id, (), change)

    def in_session(version: AnyDocument) -> AnyDocument:
        return replace(version, session=session) if session else version

    text = entry.title if entry else f"Nothing has changed for {doc.title} at the GM's."
    arrival = Arrival(
        in_session(after),
        text,
        (*entries, *effects),
        lambda version: in_session(replay(version)),
        asked,
        bool(entries),
        phrases,
    )
    return with_events(game, doc, arrival)


def _points(game: AnyGame, before: Family, after: Family) -> int:
    return max(-MAX_NUMBER, min(MAX_NUMBER, game.merging().points(before[0], after[0])))
