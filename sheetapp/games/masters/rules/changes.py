"""What the rules share in changing a document."""

from collections.abc import Iterable
from typing import TypeVar

from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import Row, find_row
from sheetapp.games.masters.model import Die, Master, Masters

R = TypeVar("R", bound=Row)
Change = tuple[Masters, tuple[str, ...]]
"""The changed document, and the journal's lines about it."""


def require(rows: Iterable[R], row_id: str, noun: str) -> R:
    row = find_row(rows, row_id)
    if row is None:
        raise Refused(f"That {noun} is no longer there.")
    return row


def with_dice(master: Master, dice: Iterable[Die]) -> Master:
    """Put each die in place of the one with its id."""
    by_id = {die.id: die for die in dice}
    return replace(master, dice=tuple(by_id.get(die.id, die) for die in master.dice))


def with_nothing_open(master: Master) -> Master:
    """Drop the attacks and speech that wait for an answer, and any unfinished bend."""
    return replace(master, attacks=(), speech_heard=0, bending=None)
