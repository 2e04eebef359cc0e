"""A table that is typed into as a spreadsheet is."""

from typing import TypeVar

from PySide6.QtCore import QMetaMethod, QModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QApplication, QScrollArea, QTableView, QWidget

from sheetapp.ui.tables.delegate import DUPLICATE
from sheetapp.ui.tables.models import ListModel
from sheetapp.ui.tables.table import Select, Table

T = TypeVar("T")
Key, Trigger = Qt.Key, QTableView.EditTrigger

_TICKS = {"y": True, "x": True, "1": True, "n": False, "0": False}


class EditableTable(Table[T]):
    """Once a cell has been edited, Tab goes from cell to cell and Enter from row to row.

    Until then, and after Escape, the whole table is one stop for Tab. Enter on the last row opens
    the model's draft. With `steps_down` off, Enter stays in its row, and opens the draft only
    after typing that began in the last row's first cell.
    """

    rows: ListModel[T]
    copy_wanted = Signal()
    paste_wanted = Signal()
    duplicate_wanted = Signal()
    delete_wanted = Signal()

    def __init__(self, name: str, rows: ListModel[T], fit: int = 0) -> None:
        super().__init__(name, rows, fit)
        self.steps_down = True
        self._start: int | None = None  # the column where the typing in this row began
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(Trigger.DoubleClicked | Trigger.EditKeyPressed | Trigger.AnyKeyPressed)
        self._later = QTimer(self)
        self._later.setSingleShot(True)
        self._later.timeout.connect(self._drop_draft)
        self.cells.left.connect(self._leave_cell)
        self.cells.paste_rows = self._paste_rows
        rows.draft_kept.connect(self._select_current)

    def type_in(self, row: int, column: int | None = None) -> None:
        """Open a cell for typing: the row's first, unless `column` names one."""
        if stops := self._stops():
            self._start = stops[0] if column is None else column
            self._go_to(row, self._start)

    def type_after(self, row: int, title: str) -> None:
        """Open the first cell that can be changed after the column with this title."""
        start = [each.title for each in self.rows.columns].index(title)
        if later := [i for i in self._stops() if i > start]:
            self.type_in(row, later[0])

    def stop_typing(self) -> None:
        """Close any open cell, and the draft."""
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)
        self._start = None
        self._drop_draft()

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        if self._start is None:
            self._start = self.currentIndex().column()
        super().closeEditor(editor, hint)
        if not self.hasFocus():
            self._start = None
            self._drop_draft()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if not self.isAncestorOf(QApplication.focusWidget()):
            self._start = None
            self._drop_draft()

    def focusNextPrevChild(self, next: bool) -> bool:
        if self._start is not None and self._tab(1 if next else -1):
            return True
        self.stop_typing()
        return super().focusNextPrevChild(next)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._start = None
        self._drop_draft()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, index, keys = event.key(), self.currentIndex(), QKeySequence.StandardKey
        on_tick = index.isValid() and index.flags() & Qt.ItemFlag.ItemIsUserCheckable
        typing = self._start is not None
        if event.matches(keys.Copy):
            self.copy_wanted.emit()
        elif event.matches(keys.Paste):
            self.paste_wanted.emit()
        elif QKeySequence(event.keyCombination()) == QKeySequence(DUPLICATE):
            self.duplicate_wanted.emit()
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            if typing:  # it is meant for the cell, not the row
                self.type_in(index.row(), index.column())
                if editor := self.indexWidget(index):
                    QApplication.sendEvent(editor, event)
            elif not event.isAutoRepeat():  # a key held down would go on to the next row
                self.delete_wanted.emit()
        elif key == Key.Key_Escape and typing:
            self.stop_typing()
        elif key in (Key.Key_Return, Key.Key_Enter) and (typing or self.steps_down):
            self._enter()
        elif on_tick and event.text().lower() in _TICKS:
            self._start = self._start if typing else index.column()
            self.rows.put_cell(index, _TICKS[event.text().lower()])
        else:
            super().keyPressEvent(event)
            if typing and self.currentIndex() != index:
                self._start = self.currentIndex().column()
                self._drop_draft()

    def keyboardSearch(self, search: str) -> None:
        """Stay in the row when a letter is typed on a cell that takes none."""
        if not self.editTriggers() & Trigger.AnyKeyPressed:
            super().keyboardSearch(search)

    def _stops(self) -> list[int]:
        columns = enumerate(self.rows.columns)
        return [i for i, each in columns if each.put and not self.isColumnHidden(i)]

    def _paste_rows(self) -> bool:
        """Take several cells as rows, and several lines too if they come into a first cell."""
        text, first = QApplication.clipboard().text().strip(), self._stops()[0]
        rows = "\t" in text or ("\n" in text and self.currentIndex().column() == first)
        if taken := rows and self.isSignalConnected(QMetaMethod.fromSignal(self.paste_wanted)):
            self.paste_wanted.emit()
        return taken

    def _leave_cell(self, event: QKeyEvent) -> None:
        if event.key() in (Key.Key_Tab, Key.Key_Backtab):
            shift = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self.focusNextPrevChild(event.key() == Key.Key_Tab and not shift)
        elif event.key() == Key.Key_Escape:
            self.stop_typing()
        else:
            self.keyPressEvent(event)

    def _tab(self, step: int) -> bool:
        """Go to the next cell that can be changed, or the one before. False past the ends."""
        here, stops = self.currentIndex(), self._stops()[::step]
        if ahead := [i for i in stops if (i - here.column()) * step > 0]:
            self._go_to(here.row(), ahead[0])
        elif stops and self.steps_down and 0 <= here.row() + step < len(self.rows.rows):
            self._start = min(stops)
            self._go_to(here.row() + step, stops[0])
        else:
            return False
        return True

    def _enter(self) -> None:
        here, last, stops = self.currentIndex(), len(self.rows.rows) - 1, self._stops()
        start = here.column() if self._start is None else self._start
        if here.row() == last and (self.steps_down or [start] == stops[:1]) and stops:
            if self.rows.open_draft():
                self.type_in(last + 1)
                return
        elif here.row() < last and self.steps_down:
            self._start = start
            self.setCurrentIndex(self.rows.index(here.row() + 1, max(0, start)))
            return
        self.stop_typing()

    def _go_to(self, row: int, column: int) -> None:
        """Move the cursor, and open the cell. The selection stays off a draft."""
        index, start = self.rows.index(row, column), self._start
        how = Select.ClearAndSelect | Select.Rows if row < len(self.rows.rows) else Select.NoUpdate
        self.setFocus()
        self.selectionModel().setCurrentIndex(index, how)
        self._start = start
        self._drop_draft()
        if index.flags() & Qt.ItemFlag.ItemIsEditable and self.indexWidget(index) is None:
            self.edit(index)
        QTimer.singleShot(0, self, self._bring_into_view)

    def _bring_into_view(self) -> None:
        """Scroll the table and its page to the cursor, once a new row has been given room."""
        self.scrollTo(self.currentIndex())
        around: QWidget | None = self
        while around := around and around.parentWidget():
            if isinstance(around, QScrollArea) and (page := around.widget()):
                cell = self.viewport().mapTo(page, self.visualRect(self.currentIndex()).center())
                around.ensureVisible(cell.x(), cell.y(), 0, 50)

    def _select_current(self) -> None:
        self.selectionModel().select(self.currentIndex(), Select.ClearAndSelect | Select.Rows)

    def _drop_draft(self) -> None:
        """Close a draft that was left, but not mid-click: the page would move under the pointer."""
        on_it = self._start is not None and self.currentIndex().row() == len(self.rows.rows)
        if self.rows.draft is None or on_it:
            return
        if QApplication.mouseButtons():
            self._later.start(50)
            return
        if self.currentIndex().row() == len(self.rows.rows):
            above: QModelIndex = self.currentIndex().siblingAtRow(len(self.rows.rows) - 1)
            self.selectionModel().setCurrentIndex(above, Select.NoUpdate)
        self.rows.close_draft()
