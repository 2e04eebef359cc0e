"""An editor that follows a table's selection."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.ui.layout import column, discard
from sheetapp.ui.tables.table import Table


class Detail(QWidget):
    """Shows what `make` builds for the position of the table's selected row."""

    def __init__(self, table: Table[Any], make: Callable[[int], QWidget]) -> None:
        super().__init__()
        self._table, self._make = table, make
        self.index: int | None = None
        self._row_id: object = None
        self.editor: QWidget | None = None
        self._holder = column()
        self.setLayout(self._holder)
        self.hide()
        table.picked.connect(self._follow)
        table.rows.rowsInserted.connect(self._follow)
        table.rows.rowsRemoved.connect(self._follow)
        table.rows.layoutChanged.connect(self._follow)

    def _follow(self) -> None:
        index = next(iter(self._table.selected()), None)
        row_id = None if index is None else getattr(self._table.rows.rows[index], "id", None)
        if (index, row_id) == (self.index, self._row_id):
            return
        self._row_id = row_id
        if self.editor:
            if self.editor.isAncestorOf(QApplication.focusWidget()):
                self._table.setFocus()
            self._holder.removeWidget(self.editor)
            discard(self.editor)
        self.index, self.editor = index, None if index is None else self._make(index)
        if self.editor:
            self._holder.addWidget(self.editor)
            self.editor.show()
        self.setVisible(self.editor is not None)
