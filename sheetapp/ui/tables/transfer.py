"""Copying, pasting, importing and exporting a table's rows."""

import dataclasses
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.core.gm_data import without_gm_data
from sheetapp.core.record import Refused
from sheetapp.core.tables.cells import to_cells
from sheetapp.core.tables.forms import FileTable
from sheetapp.core.tables.headings import Grid, as_text, text_grids
from sheetapp.core.tables.importing import Import, plan_import
from sheetapp.core.text import plural
from sheetapp.state.session import Session
from sheetapp.storage.disk import FileError
from sheetapp.storage.file_names import legal_stem
from sheetapp.storage.spreadsheets import FILE_TYPES, read_grids, write_table
from sheetapp.ui.dialogs import choose
from sheetapp.ui.tables.preview import Preview

T = TypeVar("T")

_WHOLE_ROWS = "application/x-sheetapp-rows"


class Transfer(Generic[T]):
    """`table` gives the table as it stands. `show` is given the rows that have just come in."""

    def __init__(
        self,
        parent: QWidget,
        session: Session[Any],
        table: Callable[[], FileTable[T]],
        show: Callable[[Import[T]], object],
    ) -> None:
        self._parent, self._session, self._table, self._show = parent, session, table, show

    def copy(self, rows: Sequence[T]) -> None:
        """Copy rows under their headings. What is the GM's can be pasted only into Sheetapp."""
        if not rows:
            return
        form, public = self._table().form, [without_gm_data(row) for row in rows]
        pairs = [pair for pair in zip(rows, public, strict=True) if pair[0] != pair[1]]
        told = [c for c in form.columns if all(c.text(a) == c.text(b) for a, b in pairs)]
        data = QMimeData()
        data.setText(as_text(to_cells(dataclasses.replace(form, columns=told), public), "\t"))
        if pairs and not self._session.gate.closed:
            data.setData(_WHOLE_ROWS, as_text(to_cells(form, rows), "\t").encode())
        QApplication.clipboard().setMimeData(data)
        self._session.told.emit(f"{plural(len(rows), 'row')} copied, to paste into a table.")

    def paste(self) -> None:
        data = QApplication.clipboard().mimeData()
        whole = bytes(data.data(_WHOLE_ROWS).data()).decode(errors="replace") if data else ""
        text = whole or QApplication.clipboard().text()
        if text.strip():
            self._preview("Paste", lambda: text_grids(text))
        else:
            self._session.refused.emit("Copy some rows first, here or in a spreadsheet.")

    def offer(self, lines: Sequence[Sequence[str]], done: Callable[[], object]) -> None:
        show = self._show
        self._show = lambda plan: (done(), show(plan))
        self._preview("Add", lambda: [Grid(lambda: lines, first_row=0)])

    def import_file(self) -> None:
        types = f"Spreadsheets ({' '.join(f'*.{each}' for each in FILE_TYPES)})"
        title = f"Import {self._table().title}"
        for path in choose(self._parent, self._session, title, types=types):
            self._preview("Import", partial(read_grids, path), f"{path.name}: ")

    def export_file(self) -> None:
        table = self._table()
        name = f"{legal_stem(table.title)}.csv"
        for path in choose(self._parent, self._session, f"Export {table.title}", save_as=name):
            try:
                write_table(path, to_cells(table.form, table.rows))
            except FileError as error:
                self._session.refused.emit(f"{path.name}: {error.cause}")
            else:
                self._session.told.emit(f"{plural(len(table.rows), 'row')} saved as {path.name}.")

    def _preview(self, verb: str, read: Callable[[], Sequence[Grid]], source: str = "") -> None:
        doc, table = self._session.doc, self._table()
        try:
            grids = read()
            plan = plan_import(table.form, table.rows, grids, table.title, pasted=not source)
            after = table.put(plan.rows)
        except (FileError, Refused) as error:
            cause = error.cause if isinstance(error, FileError) else error
            self._session.refused.emit(f"{source}{cause}")
            return

        def take() -> None:
            if self._session.doc is not doc:  # it was changed from outside meanwhile
                self._preview(verb, lambda: grids, source)
            elif self._session.edit(after, f"{verb} {plural(plan.taken, 'row')}"):
                self._show(plan)

        Preview(self._parent, verb, table.title, plan, take).open()
