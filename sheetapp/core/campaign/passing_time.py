"""Ending a scene, resting and a new session. Whom each touches is decided here, for every game."""

from typing import Any

from sheetapp.core.campaign import roster
from sheetapp.core.diff import shortened
from sheetapp.core.document import D, Outcome
from sheetapp.core.game import Game
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import listed, plural

HOURS_A_DAY = 24
MAX_HOURS = 999 * HOURS_A_DAY
_MOST_LINES = 50


def end_scene(game: Game[D, Any], doc: D) -> Outcome[D]:
    """End it for those present. Then all leave but the party and its helpers."""
    present = doc.cast if doc.kind == "campaign" else doc.sheets
    if not present:
        raise Refused("Nobody is in the scene.")
    after, entry = _titled(game.end_scene(doc, {sheet.id for sheet in present}), "The scene ends")
    party = {s.id for family in roster.families(doc, (s.id for s in doc.party)) for s in family}
    leaving = [sheet.id for sheet in doc.cast if sheet.id not in party]
    return Outcome(roster.set_present(game, after, leaving, present=False), entry)


def rest(game: Game[D, Any], doc: D, hours: int) -> Outcome[D]:
    """Let time pass for everyone in the file."""
    if not 1 <= hours <= MAX_HOURS:
        raise Refused(f"A rest takes from an hour to {duration(MAX_HOURS)}.")
    everyone = {sheet.id for sheet in doc.roster}
    return _titled(game.rest(doc, everyone, hours), f"A rest of {duration(hours)}")


def new_session(game: Game[D, Any], doc: D) -> Outcome[D]:
    """Begin the next session for everyone in the file."""
    doc = replace(doc, session=min(MAX_NUMBER, doc.session + 1))
    everyone = {sheet.id for sheet in doc.roster}
    return _titled(game.new_session(doc, everyone), f"Session {doc.session} begins")


def duration(hours: int) -> str:
    """`2 days and 3 hours`."""
    amounts = zip(divmod(hours, HOURS_A_DAY), ("day", "hour"), strict=True)
    return listed(plural(amount, unit) for amount, unit in amounts if amount)


def _titled(outcome: Outcome[D], title: str) -> Outcome[D]:
    lines = tuple(shortened(outcome.entry.lines, _MOST_LINES))
    return Outcome(outcome.doc, replace(outcome.entry, title=title, lines=lines))
