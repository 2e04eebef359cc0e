"""Taking a copy or a hand-back into an open file, and answering what it leaves open."""

from collections.abc import Callable, Mapping
from functools import partial, reduce
from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.app.exchange.arrival_notice import Announcement
from sheetapp.app.exchange.held_focus import focus_held
from sheetapp.core.campaign import questions, take_back, take_in
from sheetapp.core.campaign.arrivals import Arrival, now_ms
from sheetapp.core.campaign.families import aliases_by_name, family_of
from sheetapp.core.campaign.merge.words import told
from sheetapp.core.document import AnyDocument, Outcome
from sheetapp.core.record import Refused, replace
from sheetapp.state.session import Session
from sheetapp.ui.dialogs import review


def act(session: Session[Any], rule: Callable[[Any], Outcome[Any]]) -> bool:
    """As `Session.act`, for a rule that also changes the exchange, which no undo takes back."""
    outcomes: list[Outcome[Any]] = []

    def run(doc: Any) -> Outcome[Any]:
        outcomes.append(rule(doc))
        return outcomes[0]

    if done := session.act(run):
        session.keep_exchange(outcomes[0].doc.exchange)
    return done


def answer(session: Session[Any], sheet_id: str, question_id: str, taken: bool) -> None:
    game = session.game
    act(session, lambda doc: questions.answer(game, doc, sheet_id, question_id, taken, now_ms()))


def turn_down(session: Session[Any], campaign: str, time: int) -> None:
    act(session, lambda doc: take_back.turn_down(session.game, doc, campaign, time))


def show_exchange(session: Session[Any]) -> None:
    """Go to the Party page, or to a character's Table page."""
    session.jump("", "party" if session.doc.kind == "campaign" else "table")


def deliver(session: Session[Any], arrivals: Mapping[str, Arrival], remark: str = "") -> None:
    """Make the arrivals, each built on the last, and announce the news. Raises `Refused`.

    They go by the ids of their sheets.
    """
    before, every = session.doc.exchange, list(arrivals.values())
    replays = [each.replay for each in every]
    entries = [entry for each in every for entry in each.entries]
    with focus_held():
        session.arrive(every[-1].doc, entries, lambda doc: reduce(lambda d, f: f(d), replays, doc))
    lines, buttons = [], dict[str, Callable[[], object]]()
    for link in session.doc.exchange.links:
        if (last := link.receipts[-1:]) and last[0] not in before.link(link.campaign).receipts:
            buttons["Turn down"] = partial(turn_down, session, link.campaign, last[0].time)
    for sheet_id, arrival in arrivals.items():
        lines += [arrival.text] if arrival.is_news else []
        asked = _newly_asked(session, sheet_id, arrival)
        lines += [f"{each.text}." for each in asked[:1] if arrival.phrases]
        if len(asked) == len(every) == 1 and not asked[0].is_clash:
            buttons[asked[0].take] = partial(answer, session, sheet_id, asked[0].id, True)
        elif asked:
            buttons["Settle…"] = partial(show_exchange, session)
    if lines:
        session.announced.emit(Announcement("\n".join(filter(None, (*lines, remark))), buttons))


def _newly_asked(session: Session[Any], sheet_id: str, arrival: Arrival) -> list[questions.Asked]:
    new = {each.id for each in arrival.asked}
    asked = questions.open_questions(session.game, session.doc, sheet_id) if new else []
    return [each for each in asked if each.id in new]


def take_into_campaign(parent: QWidget, session: Session[Any], copy: AnyDocument) -> str:
    """Update the character or add it, and return the notice. Raises `Refused`."""
    wanted, known = sheet_for(parent, session, take_in.known_sheet(session.doc, copy), copy)
    if not wanted:
        return f"{copy.title} was not taken in."
    if not known:
        return join(session, copy)
    arrival = take_in.update(session.game, session.doc, known.id, copy, now_ms(), session.rng)
    session.arrive(arrival.doc, arrival.entries, arrival.replay)
    left = " There is something to settle on the Party page." if arrival.asked else ""
    return f"{arrival.text.rstrip('.')}.{left}"


def join(session: Session[Any], copy: AnyDocument) -> str:
    """Add the character to the party as one undo step, and return the notice."""
    outcome = take_in.join(session.game, session.doc, copy, now_ms(), session.rng)
    if not act(session, lambda _: outcome):
        raise Refused("This campaign has no room for it.")
    return " ".join((f"{outcome.entry.title}.", *outcome.entry.lines))


def sheet_for(
    parent: QWidget, session: Session[Any], known: Any, copy: AnyDocument
) -> tuple[bool, Any]:
    """Whether to go on, and the sheet that the copy updates, if any.

    The GM is asked when only the id is the same, or only the name, and the two differ.
    """
    doc, theirs = session.doc, family_of(copy)
    if known and take_in.is_renamed(doc, known, copy):
        text = f"{copy.title} began as {known.title}, who is here already."
    elif not known and (known := take_in.namesake(doc, copy)):
        text = f"The party has a {known.title} already, who is on no player's laptop."
    else:
        return True, known
    ours = family_of(doc, known.id, aliases_by_name(doc.family(known.id), theirs))
    if not (lines := told(session.game, ours, theirs)):
        return True, known
    text = f"{text} What differs in the player's is below."
    chosen = review(parent, "The same character?", text, lines, "Update", "Keep both")
    # The campaign may have been reloaded from disk while the question was open.
    return bool(chosen), session.doc.find(known.id) if chosen == "Update" else None


def take_into_character(session: Session[Any], file: AnyDocument) -> None:
    """Raises `Refused`."""
    doc = session.doc
    arrival = take_back.receive(session.game, doc, file, now_ms())
    rules = session.game.with_rules(replace(doc, sheets=()), file.rules).rules
    differ = take_back.is_hand_back(file) and session.game.has_house_rules and rules != doc.rules
    remark = "Its house rules differ from yours. House rules › Adopt from a file takes them on."
    deliver(session, {doc.sheets[0].id: arrival}, remark if differ else "")
    if not arrival.is_news:
        session.told.emit(f"{arrival.text} {remark}" if differ else arrival.text)
