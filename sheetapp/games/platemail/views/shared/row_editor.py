"""Editing a list of table rows, on a sheet or in the house rules."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple

from PySide6.QtWidgets import QWidget

from sheetapp.games.platemail.model.tables import R, Rules
from sheetapp.games.platemail.rules import edits
from sheetapp.games.platemail.text import credit_text, source_text
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.fields import text_field
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import Part, box, column
from sheetapp.ui.tables.columns import Column, text_column
from sheetapp.ui.tables.detail import Detail
from sheetapp.ui.tables.list_editor import ListEditor

LEGEND = "Source says whose a row's figures are: the book's, Sheetapp's (house) or yours."
Tables = Callable[[], Rules]
"""Gives the rows that links can lead to, for their names."""


class RowForm(NamedTuple, Generic[R]):
    """How one kind of row is edited: in `columns`, and in `details` once it is selected."""

    noun: str
    new: Callable[[], R]
    columns: Sequence[Column[R]]
    details: Callable[[Ref[R], Tables], Iterable[Part]] = lambda *_: ()
    name_width: int = 0


class RowEditor(QWidget, Generic[R]):
    def __init__(
        self,
        items: Ref[tuple[R, ...]],
        form: RowForm[R],
        tables: Tables,
        offers: Callable[[], Iterable[tuple[str, R] | str]] | None = None,
        more: Sequence[Column[R]] = (),
        fit: int = 14,
    ) -> None:
        super().__init__()
        self._items = items.via(lambda rows: rows, edits.with_edited_rows)
        self._form, self._tables = form, tables
        name: Column[R] = text_column(form.noun.capitalize(), lambda r: r.name, form.name_width)
        origin: Column[R] = Column("Source", source_text, 90, tip=credit_text)
        columns = [name, *form.columns, *more, origin]
        self.editor = ListEditor(self._items, columns, form.noun, form.new, offers, fit)
        self.setLayout(column(self.editor, Detail(self.editor.table, self._items, self._details)))
        self.setFocusProxy(self.editor)

    def _details(self, ref: Ref[R]) -> QWidget:
        text = text_field(ref.at(lambda each: each.text), "What it does", "What it does")
        credit = Label(ref.view(credit_text), "small", wrap=True)
        return box(column(text, *self._form.details(ref, self._tables), credit), "inset")
