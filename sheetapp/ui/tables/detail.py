"""An editor that follows a table's selection."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.core.lens import Gone
from sheetapp.core.rows import R, find_row
from sheetapp.state.ref import Ref, row_ref
from sheetapp.ui.layout import column, discard
from sheetapp.ui.tables.table import Table


class Detail(QWidget):
    """Shows what `make` builds for the first selected of the `rows`, wherever that row moves."""

    def __init__(
        self, table: Table[Any], rows: Ref[tuple[R, ...]], make: Callable[[Ref[R]], QWidget]
    ) -> None:
        super().__init__()
        self._table = table
        self._make: Callable[[str], QWidget] = lambda row_id: make(row_ref(rows, row_id))
        self.row_id = ""
        self.editor: QWidget | None = None
        self._holder = column()
        self.setLayout(self._holder)
        self._rows: Ref[Any] = rows
        self.hide()
        table.picked.connect(self._follow)
        table.rows.rowsInserted.connect(self._follow)
        table.rows.rowsRemoved.connect(self._follow)

    def _follow(self) -> None:
        row_id = next((row.id for row in self._table.selected_rows()), "")
        if row_id and not self._has(row_id):  # the table is still catching up
            row_id = ""
        if row_id == self.row_id:
            return
        if self.editor:
            if self.editor.isAncestorOf(QApplication.focusWidget()):
                self._table.setFocus()
            self._holder.removeWidget(self.editor)
            discard(self.editor)
        self.row_id, self.editor = row_id, self._make(row_id) if row_id else None
        if self.editor:
            self._holder.addWidget(self.editor)
            self.editor.show()
        self.setVisible(self.editor is not None)

    def _has(self, row_id: str) -> bool:
        with suppress(Gone):
            return find_row(self._rows.get(), row_id) is not None
        return False
