"""What an action writes down. The journal is only a record: balances live on the sheets."""

from datetime import datetime
from typing import Literal

from sheetapp.core.record import Count, Record, Signed

Tone = Literal["plain", "good", "bad"]


class Face(Record, frozen=True):
    """One die as it fell. `note` says in a word what came of it: "+2 pass", "dies"."""

    sides: Count
    value: Signed
    note: str = ""
    tone: Tone = "plain"


class Throw(Record, frozen=True):
    """The dice of one roll, with whose they are when an entry has several rolls."""

    faces: tuple[Face, ...]
    label: str = ""


class Entry(Record, frozen=True, omit_defaults=True):
    """One action, or one typed note.

    `lines` give the arithmetic and the changes, `say` is a line to read aloud, and `points` are
    those earned (above 0) or spent (below 0). The window fills in `time` and `typed`.
    """

    title: str
    lines: tuple[str, ...] = ()
    throws: tuple[Throw, ...] = ()
    say: str = ""
    points: Signed = 0
    typed: bool = False
    note: bool = False
    time: str = ""


def time_now() -> str:
    """The present moment, as an entry's `time`."""
    return datetime.now().astimezone().isoformat(timespec="seconds")
