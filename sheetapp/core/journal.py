"""What an action writes down. The journal is only a record: balances live on the sheets."""

from datetime import datetime
from typing import Literal

from sheetapp.core.record import Count, Record, Signed

Tone = Literal["plain", "good", "bad"]
EventKind = Literal["session", "scene", "scene ends", "met", "fell", "points", "deed", "rest"]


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


class Shown(Record, frozen=True, omit_defaults=True):
    """What a roll looks like from across the table, as its rule gives it.

    `sheets` are those who rolled, and the entry's first `throws` are their own dice. `words` name
    nobody and nothing, and hold no number that is written on a sheet.
    """

    sheets: tuple[str, ...]
    words: str = ""
    total: Signed | None = None
    throws: Count = 1


class Event(Record, frozen=True, omit_defaults=True):
    """Something that a session's recap tells. The players saw it, unless it is `secret`.

    `name` is a sheet's or a scene's, and `text` a deed or a currency. `amount` counts heads, points
    or hours, or is the number of the session that begins.
    """

    kind: EventKind
    name: str = ""
    text: str = ""
    amount: Signed = 0
    secret: bool = False


class Entry(Record, frozen=True, omit_defaults=True):
    """One action, or one typed note.

    `lines` give the arithmetic and the changes, `say` is a line to read aloud, and `points` are
    those earned (above 0) or spent (below 0). The window fills in `time`, `typed` and `events`.
    Of a `public` entry the players may see what is `shown`, or the whole of a note.
    """

    title: str
    lines: tuple[str, ...] = ()
    throws: tuple[Throw, ...] = ()
    say: str = ""
    points: Signed = 0
    typed: bool = False
    note: bool = False
    shown: Shown | None = None
    public: bool = False
    events: tuple[Event, ...] = ()
    time: str = ""


def time_now() -> str:
    """The present moment, as an entry's `time`."""
    return datetime.now().astimezone().isoformat(timespec="seconds")
