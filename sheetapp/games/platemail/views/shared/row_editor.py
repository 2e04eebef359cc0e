"""Editing a list of table rows, on a sheet or in the house rules."""

import dataclasses
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple

from PySide6.QtWidgets import QWidget

from sheetapp.core.tables.columns import Column
from sheetapp.core.tables.forms import RowForm
from sheetapp.games.platemail.model.tables import R
from sheetapp.games.platemail.rules import edits
from sheetapp.games.platemail.tables.columns import Tables
from sheetapp.games.platemail.text import credit_text
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.fields import text_field
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import Part, box, column
from sheetapp.ui.tables.detail import Detail
from sheetapp.ui.tables.list_editor import ListEditor

LEGEND = "Source says whose a row's figures are: the book's, Sheetapp's (house) or yours."


class RowKind(NamedTuple, Generic[R]):
    """How one kind of row is edited: in its form's columns, and in `details` once selected."""

    form: Callable[[Tables], RowForm[R]]
    details: Callable[[Ref[R], Tables], Iterable[Part]] = lambda *_: ()


class RowEditor(QWidget, Generic[R]):
    """`more` are columns that only a sheet has."""

    def __init__(
        self,
        items: Ref[tuple[R, ...]],
        kind: RowKind[R],
        tables: Tables,
        offers: Callable[[], Iterable[tuple[str, R] | str]] | None = None,
        more: Sequence[Column[R]] = (),
        fit: int = 14,
    ) -> None:
        super().__init__()
        self._items = items.via(lambda rows: rows, edits.with_edited_rows)
        self._kind, self._tables = kind, tables
        form = kind.form(tables)
        *columns, source = form.columns
        form = dataclasses.replace(form, columns=[*columns, *more, source])
        self.editor = ListEditor(self._items, form, offers, fit)
        self.setLayout(column(self.editor, Detail(self.editor.table, self._items, self._details)))
        self.setFocusProxy(self.editor)

    def _details(self, ref: Ref[R]) -> QWidget:
        text = text_field(ref.at(lambda each: each.text), "What it does", "What it does")
        credit = Label(ref.view(credit_text), "small", wrap=True)
        return box(column(text, *self._kind.details(ref, self._tables), credit), "inset")
