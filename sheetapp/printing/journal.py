"""A file's journal as print blocks."""

from collections import defaultdict
from collections.abc import Sequence

from sheetapp.core.blocks import Block, Section, Table, Text
from sheetapp.core.journal import Entry, throw_text
from sheetapp.core.text import signed


def journal_blocks(journal: Sequence[Entry], points: str) -> tuple[Block, ...]:
    """A section for each day. `points` is the game's name for them."""
    days = defaultdict(list)
    for entry in journal:
        days[entry.time[:10]].append(entry)
    return tuple(
        Section(day or "Undated", (_table(entries, points or "points"),))
        for day, entries in days.items()
    ) or (Text("Nothing has been written yet.", quiet=True),)


def _table(entries: Sequence[Entry], points: str) -> Table:
    rows = tuple(("Note" if entry.note else entry.title, entry.time[11:16]) for entry in entries)
    return Table(("", ""), rows, (1, 0), details=tuple(_details(e, points) for e in entries))


def _details(entry: Entry, points: str) -> str:
    lines = (
        entry.note and entry.title,
        *map(throw_text, entry.throws),
        *entry.lines,
        entry.say and f"“{entry.say}”",
        entry.points and f"{signed(entry.points)} {points}",
    )
    return "\n".join(str(line) for line in lines if line)
