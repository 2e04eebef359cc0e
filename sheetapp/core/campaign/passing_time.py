"""Ending a scene, resting and a new session. Whom each touches is decided here, for every game."""

from collections.abc import Collection
from typing import Any

from sheetapp.core.document import MAX_HOURS_PASSED, D, Outcome, TimePassed
from sheetapp.core.game import Game
from sheetapp.core.late import late_imports
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import listed, plural, shortened

with late_imports():
    from sheetapp.core.campaign import roster

HOURS_A_DAY = 24
MAX_HOURS = 999 * HOURS_A_DAY
_MOST_LINES = 50


def end_scene(game: Game[D, Any], doc: D) -> Outcome[D]:
    """End it for those present. Then all leave but the party and its helpers."""
    present = doc.cast if doc.kind == "campaign" else doc.sheets
    if not present:
        raise Refused("Nobody is in the scene.")
    ids = {sheet.id for sheet in present}
    after, entry = _titled(game.end_scene(clocked(doc, ids, scenes=1), ids), "The scene ends")
    party = {s.id for family in roster.families(doc, (s.id for s in doc.party)) for s in family}
    leaving = [sheet.id for sheet in doc.cast if sheet.id not in party]
    return Outcome(roster.set_present(game, after, leaving, present=False), entry)


def rest(game: Game[D, Any], doc: D, hours: int, sheet_id: str = "") -> Outcome[D]:
    """Let time pass for everyone in the file, or for one sheet and its helpers."""
    if not 1 <= hours <= MAX_HOURS:
        raise Refused(f"A rest takes from an hour to {duration(MAX_HOURS)}.")
    resting = {sheet.id for sheet in (doc.family(sheet_id) if sheet_id else doc.roster)}
    doc = clocked(doc, resting, hours=hours)
    return _titled(game.rest(doc, resting, hours), f"A rest of {duration(hours)}")


def new_session(game: Game[D, Any], doc: D) -> Outcome[D]:
    """Begin the next session for everyone in the file."""
    doc = replace(doc, session=min(MAX_NUMBER, doc.session + 1))
    everyone = {sheet.id for sheet in doc.roster}
    doc = clocked(doc, everyone, sessions=1)
    return _titled(game.new_session(doc, everyone), f"Session {doc.session} begins")


def clocked(
    doc: D, sheet_ids: Collection[str], scenes: int = 0, hours: int = 0, sessions: int = 0
) -> D:
    """Move on the clocks of the players' characters among these. Every break must do this."""

    def later(clock: TimePassed) -> TimePassed:
        return TimePassed(
            min(MAX_NUMBER, clock.scenes + scenes),
            min(MAX_HOURS_PASSED, clock.hours + hours),
            min(MAX_NUMBER, clock.sessions + sessions),
        )

    party = (sheet for sheet in doc.party if sheet.id in sheet_ids)
    return doc.put(*(replace(sheet, time_passed=later(sheet.time_passed)) for sheet in party))


def duration(hours: int) -> str:
    """`2 days and 3 hours`."""
    amounts = zip(divmod(hours, HOURS_A_DAY), ("day", "hour"), strict=True)
    return listed(plural(amount, unit) for amount, unit in amounts if amount)


def _titled(outcome: Outcome[D], title: str) -> Outcome[D]:
    lines = tuple(shortened(outcome.entry.lines, _MOST_LINES))
    return Outcome(outcome.doc, replace(outcome.entry, title=title, lines=lines))
