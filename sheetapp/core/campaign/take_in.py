"""Taking a player's copy into a campaign. The copy says when it was made."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from sheetapp.core.campaign import members, roster
from sheetapp.core.campaign.arrivals import (
    Arrival,
    entry_for,
    is_slight,
    replaying,
    with_effects,
    with_events,
)
from sheetapp.core.campaign.changes import is_partly_dealt, still_open, take, unwound
from sheetapp.core.campaign.families import aliases_by_name, digest_of, family_of, free_aliases
from sheetapp.core.campaign.hand_out import is_starter
from sheetapp.core.campaign.letters import with_left_out
from sheetapp.core.campaign.links import from_others
from sheetapp.core.campaign.merge.edits import (
    Family,
    ListFull,
    applied,
    edits_between,
    undone,
    value_at,
)
from sheetapp.core.campaign.merge.three_way import Versions, merge
from sheetapp.core.campaign.merge.unrelated import joined
from sheetapp.core.campaign.merge.words import told
from sheetapp.core.document import AnyDocument, D, Outcome
from sheetapp.core.exchange import Change, Letter, Link, Member, Question
from sheetapp.core.game import AnyGame, Game
from sheetapp.core.gm_data import without_gm_data
from sheetapp.core.journal import TAKEN_BACK, Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import name_key, plural


def known_sheet(campaign: AnyDocument, copy: AnyDocument) -> Any:
    """The campaign's sheet for this copy, or None. Raises `Refused` if it is no player's copy.

    Two players who began from one file have one id, and are told apart by their names.
    """
    if copy.kind == "campaign":
        raise Refused("This is a campaign, not a character. Open it with File → Open.")
    if is_starter(copy):
        raise Refused("This is a starter file. A player opens it, and shares the character made.")
    first = copy.sheets[0]
    alike = [each for each in members.members(campaign) if each.sheets[0].id == first.id]
    named = [each for each in alike if members.players_version(each)[0].name == first.name]
    own = campaign.find(first.id)
    if named or (alike and not own):
        return campaign.sheet((named or alike)[0].sheet)
    return own


def namesake(campaign: AnyDocument, copy: AnyDocument) -> Any:
    """One of the party with the copy's name who is on no player's laptop, or None.

    The GM may have typed the character in, or both may have opened one example.
    """
    name = name_key(copy.sheets[0].name)
    unclaimed = (each for each in campaign.party if not campaign.exchange.member(each.id))
    return next((each for each in unclaimed if name and name_key(each.name) == name), None)


def is_renamed(campaign: AnyDocument, sheet: Any, copy: AnyDocument) -> bool:
    """Whether the copy has another name than the one that its player last gave this sheet."""
    member = campaign.exchange.member(sheet.id)
    known = members.players_version(member)[0] if member else sheet
    return bool(known.name) and copy.sheets[0].name not in (known.name, sheet.name)


def join(game: Game[D, Any], campaign: D, copy: AnyDocument, now: int, rng: Random) -> Outcome[D]:
    """Add the character to the party, beside any sheet that has its id."""
    campaign, family = members.with_id(campaign, rng), family_of(copy)
    link, letter = _link_and_letter(campaign, copy)
    aliases = free_aliases(campaign, "", family)
    sheets = without_gm_data(copy.family(family[0].id))
    first, *helpers = roster.with_changed_ids(sheets, dict(aliases))
    member = Member(first.id, family, aliases, letter.made, now, link.dealt, link.dealt)
    member = replace(member, questions=link.questions, refusals=_refusals(link))
    present = replace(campaign.exchange, members=tuple(members.members(campaign)))
    doc = members.with_member(replace(campaign, exchange=present).put(first, *helpers), member)
    title = f"{first.title} joins the {'party' if first.role == 'player' else 'roster'}"
    return Outcome(doc, Entry(title, tuple(_check_lines(game, doc, first, copy))))


def update(
    game: AnyGame, campaign: AnyDocument, sheet_id: str, copy: AnyDocument, now: int, rng: Random
) -> Arrival:
    """Make the sheet the player's latest, with the GM's changes that it has not dealt with."""
    doc, name = members.with_id(campaign, rng), campaign.sheet(sheet_id).title
    link, letter = _link_and_letter(doc, copy)
    known, theirs = doc.exchange.member(sheet_id), family_of(copy)
    if (
        letter.sender == "gm"
        and letter.campaign == doc.exchange.id
        and letter.digest == digest_of(theirs)
    ):
        return Arrival(campaign, f"This is your own hand-back of {name}, so nothing changed.")
    if known and letter.made < known.seen:
        return Arrival(
            campaign, f"This copy of {name} is older than the one here. Nothing changed."
        )
    aliases = known.aliases if known else aliases_by_name(doc.family(sheet_id), theirs)
    mine = family_of(doc, sheet_id, aliases)
    old = members.numbered(doc, known, now) if known else Member(sheet_id, mine, aliases)
    # A campaign that was put back from a backup may have sent what it now takes for unsent.
    restored = known and link.dealt > known.sent and old is not known
    if not known or restored or link.unsure or is_partly_dealt(old.changes, link.dealt):
        member = _unrelated(game, doc, old, theirs, link, letter, now)
    else:
        member = _rebased(game, doc, old, theirs, copy)
    member = replace(
        member,
        aliases=free_aliases(doc, sheet_id, member.sheets, member.aliases),
        seen=letter.made,
        dealt=link.dealt,
        sent=max(member.sent, link.dealt),
        refusals=old.refusals if "questions" in letter.left_out else _refusals(link),
    )
    if known and member == old:
        return Arrival(campaign, f"This copy of {name} was taken in before. Nothing changed.")
    doc = members.with_member(doc, replace(member, heard=now))
    return with_events(game, campaign, _arrival(game, doc, old, member, link))


def _rebased(
    game: AnyGame, doc: AnyDocument, old: Member[Any], theirs: Family, copy: AnyDocument
) -> Member[Any]:
    link, letter = _link_and_letter(doc, copy)
    steps = unwound(old.sheets, [each for each in old.changes if each.number > link.dealt])
    expected = steps[0].versions.before if steps else old.sheets
    theirs = with_left_out(game, doc, theirs, letter, expected)
    asked = link.questions
    if "questions" in letter.left_out:
        dealt = tuple(each for each in old.changes if each.number <= link.dealt)
        asked = members.questions_of(replace(old, changes=dealt))
    taken = take(game, doc, steps, theirs, asked, from_others(copy, link.campaign, old.seen))
    return replace(old, sheets=taken.family, changes=taken.changes, questions=asked)


def _unrelated(
    game: AnyGame,
    doc: AnyDocument,
    old: Member[Any],
    theirs: Family,
    link: Link,
    letter: Letter,
    now: int,
) -> Member[Any]:
    theirs = with_left_out(game, doc, theirs, letter, old.sheets)
    family, questions = joined(game, theirs, old.sheets)
    sent = max(old.sent, link.dealt)
    member = replace(old, sheets=theirs, changes=(), questions=link.questions, sent=sent)
    change = Change(now, edits_between(theirs, family), questions=questions)
    return members.with_change(member, change, family) if change.edits or questions else member


def _arrival(
    game: AnyGame, doc: AnyDocument, old: Member[Any], member: Member[Any], link: Link
) -> Arrival:
    mine, family, name = old.sheets, member.sheets, member.sheets[0].title
    known = {each.id for each in members.questions_of(old)}
    new = (each for each in members.questions_of(member) if each.id not in known)
    asked = still_open(game, doc, family, new)
    entries, start = [], mine
    for receipt in link.receipts:
        if receipt.turned_down and receipt.time not in old.refusals:
            entries.append(Entry(f"{name} turned down: {receipt.text}", events=(TAKEN_BACK,)))
            with suppress(ListFull):
                start = undone(start, receipt.edits)
    phrases = told(game, start, family)
    entry = entry_for(game, doc, name, phrases, (mine, family), asked)
    slight = is_slight(doc, entry, phrases) and not entries
    entries += [entry] if entry and not slight else []
    text = "\n".join(each.title for each in entries) or f"{name} is up to date."
    after, effects = with_effects(game, doc, family, member.aliases)
    replay = _replay(game, member, mine, asked)
    return Arrival(after, text, (*entries, *effects), replay, asked, bool(entries), phrases)


def _replay(game: AnyGame, member: Member[Any], mine: Family, asked: tuple[Question, ...]) -> Any:
    """The player's changes, with any that a floor cut short or that the GM had noted too."""
    raw = member.sheets
    with suppress(ListFull):
        raw = undone(raw, (e for each in member.changes if not each.answers for e in each.then))
    versions = Versions(0, mine, raw, member.sheets)
    twice = [e for q in asked if q.kind == "twice" for e in q.edits if type(e.old) is int]

    def change(doc: AnyDocument, family: Family) -> Family:
        def is_taken_back(edit: Any) -> bool:
            now, then = value_at(family, edit.place), value_at(mine, edit.place)
            counts = type(now) is type(then) is int and edit.old != edit.new
            return counts and (now - then) / (edit.old - edit.new) >= 1

        family = applied(family, filter(is_taken_back, twice))
        return merge(game, doc, versions, family, holding=()).settled

    return replaying(game, member.sheet, member.aliases, change)


def _link_and_letter(campaign: AnyDocument, copy: AnyDocument) -> tuple[Link, Letter]:
    return copy.exchange.link(campaign.exchange.id), copy.exchange.letter or Letter("player")


def _refusals(link: Link) -> tuple[int, ...]:
    return tuple(each.time for each in link.receipts if each.turned_down)


def _check_lines(game: AnyGame, doc: AnyDocument, sheet: Any, copy: AnyDocument) -> Iterator[str]:
    if without_gm_data(copy.rules) != without_gm_data(doc.rules) and game.has_house_rules:
        yield "It was made under other house rules. Here it plays by the campaign's."
    if hints := sum(len(list(game.hints(doc, each))) for each in doc.family(sheet.id)):
        yield f"Checked against the campaign: {plural(hints, 'hint')}."
