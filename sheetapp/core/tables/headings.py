"""Finding a table's headings among a spreadsheet's rows."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from sheetapp.core.record import Refused
from sheetapp.core.search import fold
from sheetapp.core.tables.cells import DATA
from sheetapp.core.tables.columns import Column
from sheetapp.core.tables.forms import RowForm

MAX_BYTES = 20_000_000
TOO_LARGE = f"A table can be {MAX_BYTES // 1_000_000} MB at most."
_SEARCHED_ROWS = 50
_EMPTY = re.compile(r"(```\w*)?")  # or the fence that a chat puts round a table
_STARTS_WITH_QUOTE = re.compile(r'(?<![^\t\r\n])(?:"(?:[^"]|"")*+"(?![^\t\r\n])|("[^\t\r\n]*))')

Line = tuple[int, Sequence[str]]
"""A row's number as a spreadsheet shows it, and its cells."""


class Grid(NamedTuple):
    """A workbook's sheet with its name, or text as one separator would split it."""

    read: Callable[[], Iterable[Sequence[str]]]
    name: str = ""
    first_row: int = 1

    def lines(self) -> Iterator[Line]:
        """The rows that have something in them."""
        rows = enumerate(self.read(), self.first_row)
        return (line for line in rows if not _EMPTY.fullmatch("".join(line[1]).strip()))


class Headings(NamedTuple):
    """The headings' row in its grid, and the position of each known column and of the Data."""

    grid: Grid
    row: int
    cells: Sequence[str]
    columns: list[tuple[Column[Any], int]]
    data: list[int]


def text_grids(text: str) -> list[Grid]:
    """The text as each usual separator splits it. The headings tell which one is right."""
    if len(text) > MAX_BYTES:
        raise Refused(TOO_LARGE)
    return [Grid(partial(_split, text, separator)) for separator in "\t,;|"]


def as_text(lines: Iterable[Sequence[str]], separator: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(lines)
    return text.getvalue()


def find_headings(form: RowForm[Any], grids: Sequence[Grid], title: str = "") -> Headings | None:
    """The row with the most headings. Of a workbook, a sheet named `title` comes first."""
    known = _known_headings(form)

    def ranked() -> Iterator[tuple[tuple[bool, int, int, int], Grid, Line]]:
        for grid in grids:
            with suppress(Refused):  # split at the wrong separator, or to be told when it is read
                for line in islice(grid.lines(), _SEARCHED_ROWS):
                    words = {_word(cell) for cell in line[1][:200]}
                    if found := {known[word].title for word in words & known.keys()}:
                        named = bool(title) and _word(grid.name) == _word(title)
                        likely = grid is grids[min(1, len(grids) - 1)] and not grid.name
                        yield (named, len(found), len(line[1]), likely), grid, line

    best = max(ranked(), key=lambda each: each[0], default=None)
    return _placed(form, best[1], *best[2]) if best else None


def is_heading_row(headings: Headings, cells: Sequence[str]) -> bool:
    """Whether a later row repeats the headings, as at the top of a printed page."""
    places = [i for _, i in headings.columns]
    same = (i < len(cells) and cells[i] == headings.cells[i] for i in places)
    return len(places) > 1 and all(same)


def _placed(form: RowForm[Any], grid: Grid, row: int, cells: Sequence[str]) -> Headings:
    known, words = _known_headings(form), list(map(_word, cells))
    places: dict[str, int] = {}
    titles = {_word(each.title) for each in form.file_columns}
    for i in sorted(range(len(words)), key=lambda i: words[i] not in titles):
        column = known.get(words[i])
        if column and places.setdefault(column.title, i) != i and words[i] in titles:
            raise Refused(f"Row {row} has two columns headed {column.title}. Remove one.")
    columns = [(each, places[each.title]) for each in form.file_columns if each.title in places]
    parts = {i: re.fullmatch(rf"{DATA.lower()}(\d{{0,4}})", word) for i, word in enumerate(words)}
    data = sorted((int(found[1] or 1), i) for i, found in parts.items() if found)
    return Headings(grid, row, cells, columns, [i for _, i in data])


def _known_headings(form: RowForm[Any]) -> dict[str, Column[Any]]:
    columns, name = form.file_columns, form.name_column
    known = dict.fromkeys(
        ("name", _word(form.noun), _word(f"{form.noun} name")), name or columns[0]
    )
    others = {_word(word): each for each in columns for word in each.other_titles}
    return (known if name else {}) | others | {_word(each.title): each for each in columns}


def _word(heading: str) -> str:
    """A heading without its case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", fold(heading[:200]))


def _split(text: str, separator: str) -> Iterator[list[str]]:
    """Split text into rows. A spreadsheet's tabbed text leaves a cell like `"Big" axe` bare."""
    csv.field_size_limit(MAX_BYTES)
    if separator == "\t":
        text = _STARTS_WITH_QUOTE.sub(_quoted, text)
    lines = io.StringIO(text, newline="")
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for row in rows:
            number += 1
            yield row
    except csv.Error as error:
        cause = "has a quotation mark that is not closed at the end of its cell."
        raise Refused(f"Row {number + 1} {cause}") from error


def _quoted(cell: re.Match[str]) -> str:
    bare = cell[1] and cell[1].count('"') > 1  # with one, it may be a cell that is cut short
    return '"{}"'.format(cell[0].replace('"', '""')) if bare else cell[0]
