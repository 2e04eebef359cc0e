"""What a spreadsheet's rows would add to a table and change in it."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from sheetapp.core.record import Refused
from sheetapp.core.tables.cells import (
    cell_text,
    cleaned,
    is_total_name,
    same_content,
    unguarded,
    with_cells,
)
from sheetapp.core.tables.changes import changes, facts
from sheetapp.core.tables.forms import MAX_ROWS, RowForm
from sheetapp.core.tables.headings import Grid, Headings, Line, find_headings, is_heading_row
from sheetapp.core.text import listed, name_key

T = TypeVar("T")


class Told(NamedTuple):
    """What became of one of the spreadsheet's rows. `position` is its place in the table."""

    row: int
    name: str
    text: str
    position: int = -1

    def __str__(self) -> str:
        return ": ".join(filter(None, (f"Row {self.row}, {self.name}".rstrip(", "), self.text)))


@dataclass
class Import(Generic[T]):
    """The table's `rows` with all that was not refused. `notes` say what else was left out."""

    rows: list[T]
    added: list[Told] = field(default_factory=list)
    changed: list[Told] = field(default_factory=list)
    refused: list[Told] = field(default_factory=list)
    unchanged: int = 0
    notes: list[str] = field(default_factory=list)

    @property
    def positions(self) -> list[int]:
        """Where in `rows` the added and the changed are."""
        return sorted(each.position for each in (*self.added, *self.changed))

    @property
    def taken(self) -> int:
        return len(self.added) + len(self.changed)

    @property
    def summary(self) -> str:
        """`3 added, 1 changed`."""
        counts = {"added": len(self.added), "changed": len(self.changed)}
        counts |= {"unchanged": self.unchanged, "refused": len(self.refused)}
        return ", ".join(f"{count:,} {word}" for word, count in counts.items() if count)


def plan_import(
    form: RowForm[T],
    rows: Sequence[T],
    grids: Sequence[Grid],
    title: str = "",
    pasted: bool = False,
) -> Import[T]:
    """Read rows into a table. The nth with some name updates the table's nth, or else is added.

    `pasted` rows need no headings: they are then in the order in which they would be typed.
    """
    headings = _headings(form, grids, title, pasted)
    lines = list(islice(headings.grid.lines(), MAX_ROWS + 100))
    below = [line for line in lines if line[0] > headings.row]
    below = [line for line in below if not is_heading_row(headings, line[1])]
    if len(below) > MAX_ROWS or len(lines) == MAX_ROWS + 100:
        raise Refused(f"A table can have {MAX_ROWS:,} rows at most.")
    reader = _Reader(form, rows, headings)
    if len(below) > 1 and reader.is_total(below[-1][1]):
        reader.done.notes.append(f"Row {below.pop()[0]} is a total, and is left out.")
    for line in below:
        reader.read(*line)
    done = reader.done
    if len(done.rows) > max(form.most, len(rows)):
        raise Refused(f"That would make {len(done.rows):,} rows, and {form.most:,} is the most.")
    done.notes += _left_out(headings, lines, below, grids)
    done.notes += (f"{each} is worked out, so its column is not read." for each in reader.derived)
    return done


def _headings(form: RowForm[Any], grids: Sequence[Grid], title: str, pasted: bool) -> Headings:
    found, first = find_headings(form, grids, title), form.file_columns[0]
    if found and found.columns[0][0] is first:
        return found
    if pasted and not (found and len(found.columns) > 1):
        typed = [each for each in form.file_columns if each.put]
        titles = [each.title for each in typed]
        return Headings(grids[0], 0, titles, [(each, i) for i, each in enumerate(typed)], [])
    if not any(next(grid.lines(), None) for grid in grids):
        raise Refused("There is nothing in it.")
    titles = [each.title for each in form.file_columns if each.put]
    raise Refused(f"No column is headed {first.title}. The headings can be {listed(titles)}.")


class _Reader(Generic[T]):
    def __init__(self, form: RowForm[T], rows: Sequence[T], headings: Headings) -> None:
        self._form, self._headings = form, headings
        self.done = Import(list(rows))
        self.derived: dict[str, None] = {}  # the read-only columns whose cells said otherwise
        self._waiting: dict[str, deque[int]] = defaultdict(deque)
        if form.name_column:
            for i, row in enumerate(rows):
                self._waiting[name_key(cleaned(form.name_column.text(row)))].append(i)

    def is_total(self, cells: Sequence[str]) -> bool:
        """Whether a last row sums the others. An exported row of that name has Data."""
        first, data = self._headings.columns[0][1], self._headings.data
        name = name_key("".join(cells[first : first + 1]))
        has_data = any(cells[i].strip() for i in data if i < len(cells))
        return is_total_name(name) and not has_data and name not in self._waiting

    def read(self, number: int, cells: Sequence[str]) -> None:
        form, done, first = self._form, self.done, self._headings.columns[0][1]
        name = cleaned(unguarded(cells[first])) if first < len(cells) else ""
        position = (
            self._waiting[name_key(name)].popleft() if self._waiting.get(name_key(name)) else None
        )
        old = None if position is None else done.rows[position]
        try:
            row = self._made(old, name, cells)
        except Refused as refusal:
            done.refused.append(Told(number, name[:60], str(refusal)))
            return
        if position is None or old is None:
            done.added.append(Told(number, form.title(row), facts(form, row), len(done.rows)))
            done.rows.append(row)
        elif same_content(old, row):
            done.unchanged += 1
        else:
            done.changed.append(Told(number, form.title(row), changes(form, old, row), position))
            done.rows[position] = row

    def _made(self, old: T | None, name: str, cells: Sequence[str]) -> T:
        form, headings = self._form, self._headings
        given = [(each, unguarded(cells[i])) for each, i in headings.columns if i < len(cells)]
        data = "".join(unguarded(cells[i]) for i in headings.data if i < len(cells))
        if "".join(cells[len(headings.cells) :]).strip():
            raise Refused(f"It has {len(cells)} cells, for {len(headings.cells)} columns.")
        if form.name_column and not name and not data.strip():
            raise Refused("It has no name.")
        if old is not None:  # a name that matched in another case stays as it was
            given = given[1:]
        row = with_cells(form.new() if old is None else old, given, data)
        row = form.finish(old, row, self.done.rows)
        try:
            msgspec.json.decode(msgspec.json.encode(row), type=type(row))
        except msgspec.ValidationError as error:
            raise Refused(f"That is more than a file can hold: {error}") from error
        for column, text in ((c, cleaned(text)) for c, text in given if not c.put):
            known = ("", *(cleaned(cell_text(column, r)) for r in (old, row) if r is not None))
            if text not in known:
                self.derived[column.title] = None
        return row


def _left_out(
    headings: Headings, lines: Sequence[Line], below: Sequence[Line], grids: Sequence[Grid]
) -> Iterator[str]:
    if headings.grid.name and len(grids) > 1:
        yield f"Only the sheet “{headings.grid.name}” is read."
    for number, cells in lines:
        if number < headings.row and sum(bool(cell.strip()) for cell in cells) > 2:
            yield f"Row {number} is above the headings, and is left out."
    read = {i for _, i in headings.columns} | set(headings.data)
    for i, heading in enumerate(headings.cells):
        if i not in read and any(i < len(cells) and cells[i].strip() for _, cells in below):
            named = f"“{cleaned(heading)[:40]}”" if heading.strip() else i + 1
            yield f"Column {named} is not one of this table's, and is left out."
