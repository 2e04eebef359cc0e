"""What a game declares of a table. The window, the command line and print all work from it."""

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from sheetapp.core.blocks import Block
from sheetapp.core.lens import Lens
from sheetapp.core.record import replace
from sheetapp.core.rows import Row
from sheetapp.core.tables.columns import Column, check_column, in_window

T = TypeVar("T")

MAX_ROWS = 20_000
SECRET_TIP = "A secret row reaches players only on a sheet that you give it to."
BY_NAME = "\0"
"""Starts a link that was read as a name, and has not been given its id yet."""


def with_no_id(row: T) -> T:
    """A copy of a row that will get an id of its own."""
    return replace(row, id="") if isinstance(row, Row) else row


@dataclass(frozen=True)
class RowForm(Generic[T]):
    """One kind of row. If its first column is plain text, that is the name that rows match by.

    `finish` gets a row as it was (None if new), as its cells made it, and all rows so far. It
    gives the row to store, or raises `Refused`. `copy` makes a duplicate. A list holds `most`
    rows. Where cells depend on the file, `elsewhere` is the form in a new one, so that an export
    can carry what that file would lack.
    """

    noun: str
    new: Callable[[], T]
    columns: Sequence[Column[T]]
    finish: Callable[[T | None, T, Sequence[T]], T] = lambda _old, row, _rows: row
    copy: Callable[[T], T] = with_no_id
    most: int = MAX_ROWS
    elsewhere: "RowForm[T] | None" = None

    @property
    def name_column(self) -> Column[T] | None:
        first = self.columns[0]
        return first if first.is_plain_text and first.put else None

    @property
    def window_columns(self) -> list[Column[T]]:
        return in_window(self.columns)

    @property
    def file_columns(self) -> list[Column[T]]:
        return [each for each in self.columns if each.where != "window"]

    def title(self, row: T) -> str:
        return " ".join(self.columns[0].text(row).split())[:60] or f"Unnamed {self.noun}"


def with_secrets(form: RowForm[T]) -> RowForm[T]:
    """The form for a house table, with a last column for its rows' `SecretFlag`."""
    secret: Column[Any] = check_column("Secret", lambda row: row.secret, 62).gm_only()
    secret = dataclasses.replace(secret, tip=lambda _: SECRET_TIP)
    return dataclasses.replace(form, columns=[*form.columns, secret])


class FileTable(NamedTuple, Generic[T]):
    """A table's rows in some document. `put` gives that document with other rows."""

    title: str
    form: RowForm[T]
    rows: Sequence[T]
    put: Callable[[Sequence[T]], Any]


@dataclass(frozen=True)
class HouseTable(Generic[T]):
    """A list at some `place` in the house rules. `name` is its word on the command line.

    `with_rules` gives a document the edited rules, where its sheets must follow them.
    `printed` lays out a row that is too much for a line of a printed table.
    """

    name: str
    title: str
    form: RowForm[T]
    place: Lens[Any, tuple[T, ...]]
    with_rules: Callable[[Any, Any], Any] = lambda doc, rules: replace(doc, rules=rules)
    printed: Callable[[T], Block] | None = None

    def rows(self, doc: Any) -> tuple[T, ...]:
        return self.place.get(doc.rules)

    def in_file(self, doc: Any) -> FileTable[T]:
        return FileTable(self.title, self.form, self.rows(doc), partial(self.with_rows, doc))

    def with_rows(self, doc: Any, rows: Sequence[T]) -> Any:
        return self.with_rules(doc, self.place.put(doc.rules, tuple(rows)))
