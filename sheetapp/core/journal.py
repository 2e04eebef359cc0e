"""What an action writes down. The journal is only a record: balances live on the sheets."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby, islice
from typing import Literal

from sheetapp.core.record import Count, Record, Signed

Tone = Literal["plain", "good", "bad"]
EventKind = Literal[
    "session", "scene", "scene ends", "met", "fell", "points", "deed", "rest", "taken back"
]

SCENE_PAGE = "scene"
_RECENT = 500


class Face(Record, frozen=True):
    """One die as it fell. `note` says in a word what came of it: "+2 pass", "dies".

    With no `sides` it is the total of real dice whose faces were not typed, and `note` names them.
    """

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
    or hours, or is the number of the session that begins. In an entry that has `taken back`, points
    undo those of an earlier one.
    """

    kind: EventKind
    name: str = ""
    text: str = ""
    amount: Signed = 0
    secret: bool = False


TAKEN_BACK = Event("taken back")


class Entry(Record, frozen=True, omit_defaults=True):
    """One action, or one typed note.

    `lines` give the arithmetic and the changes, `say` is a line to read aloud, and `points` are
    those earned (above 0) or spent (below 0). The window fills in `time`, `typed` and `events`.
    Of a `public` entry the players may see what is `shown`, or the whole of a note.

    Last roll shows the `result`, a few words, under the name of the `action`. An action of many
    has `steps`, a short line for each, which stand for its dice and lines until it is opened.
    The window fills in the `page` on which it was made: a sheet's id, or `SCENE_PAGE`.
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
    action: str = ""
    result: str = ""
    steps: tuple[str, ...] = ()
    page: str = ""
    time: str = ""

    @property
    def takes_back(self) -> bool:
        return TAKEN_BACK in self.events


def titled(
    action: str, result: str, lines: tuple[str, ...] = (), throws: tuple[Throw, ...] = ()
) -> Entry:
    """An entry whose title is its action and its result: `Strike: 15 damage`."""
    return Entry(f"{action}: {result}", lines, throws, action=action, result=result)


def last_entry(journal: Sequence[Entry], page: str) -> Entry | None:
    """The newest entry that was made on this page, if it is fairly recent."""
    return next((e for e in islice(reversed(journal), _RECENT) if e.page == page), None)


def throw_text(throw: Throw) -> str:
    """`Attack · d6: 5 (hit), 2 · d8: 7`."""

    def one(face: Face) -> str:
        return f"{face.value} ({face.note})" if face.note else str(face.value)

    runs = (
        (f"d{sides}: " if sides else "") + ", ".join(map(one, faces))
        for sides, faces in groupby(throw.faces, lambda face: face.sides)
    )
    return " · ".join(filter(None, (throw.label, *runs)))


def steps_in_a_line(entry: Entry) -> str:
    """For showing only: a short step is held together, so that no name loses its number."""
    kept = (step.replace(" ", "\u00a0") if len(step) <= 22 else step for step in entry.steps)
    return " · ".join(kept)


def entry_lines(entry: Entry) -> list[str]:
    """An entry as plain text: its title, dice, working and the line to say."""
    said = [f"“{entry.say}”"] if entry.say else []
    return [entry.title, *map(throw_text, entry.throws), *entry.lines, *said]


def time_now() -> str:
    """The present moment, as an entry's `time`."""
    return datetime.now().astimezone().isoformat(timespec="seconds")
