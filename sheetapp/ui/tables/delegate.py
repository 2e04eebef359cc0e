"""Draws the cells of a `RowsModel`, and opens their editors."""

from collections.abc import Callable, Hashable
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QPen
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QApplication,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from sheetapp.ui.controls.meters import paint_meter
from sheetapp.ui.controls.search_list import is_in_open_list
from sheetapp.ui.tables.cell_editors import CellEdit, CellEditor, ChoiceCell, TextCell
from sheetapp.ui.tables.models import Index, ListModel, RowsModel
from sheetapp.ui.theme import colours, px

Key, Hint = Qt.Key, QAbstractItemDelegate.EndEditHint
DUPLICATE = "Ctrl+Shift+D"
_LEAVING = (Key.Key_Tab, Key.Key_Backtab, Key.Key_Return, Key.Key_Enter)


class CellDelegate(QStyledItemDelegate):
    """A key that leaves a refused cell leaves it open instead.

    If the cell is left in another way, it is outlined, and opens next with what was typed.
    """

    left = Signal(object)  # the key event that closed an editor

    def __init__(self, view: QAbstractItemView, model: RowsModel[Any]) -> None:
        super().__init__(view)
        self._view, self._model = view, model
        self.paste_rows: Callable[[], bool] = bool  # says whether a paste was taken as rows
        self._refused: dict[tuple[Hashable, int], tuple[str, str]] = {}  # stored, and typed

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        column, cell = self._model.columns[index.column()], QRectF(option.rect)
        if column.kind == "meter" and column.value and index.row() < len(self._model.rows):
            bar = QRectF(cell.x() + px(68), cell.center().y() - 4, cell.width() - px(76), 8)
            paint_meter(painter, bar, *column.value(self._model.rows[index.row()]))
        if self._refused and self._typed_in(index):
            painter.save()
            painter.setPen(QPen(QColor(colours().bad), 2, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), 5, 5)
            painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        assert isinstance(self._model, ListModel)
        edit = CellEdit(self._model, self._model.index(index.row(), index.column()))
        editor: CellEditor
        if edit.column.kind == "choice":
            editor = ChoiceCell(edit)
            editor.picked.connect(self._close_picked)
        else:
            editor = TextCell(edit)
            if typed := self._typed_in(index):
                del self._refused[self._place(index)]
                editor.set_value(typed)
                editor.write(typed)
        editor.setParent(parent)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, CellEditor) and editor.edit.changed_elsewhere():
            editor.show_stored()

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        """Set aside what a cell that is closing refused. All else is in the document already."""
        if isinstance(editor, CellEditor) and editor.edit.reason:
            self._refuse(editor)
            if isinstance(editor, TextCell) and editor.edit.index.isValid():
                stored = editor.edit.column.text(editor.edit.row)
                self._refused[self._place(editor.edit.index)] = stored, editor.text()
            editor.edit.reason = ""

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        editor.setGeometry(option.rect)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take the keys that leave a cell. Qt would act on Enter late, after keys typed ahead."""
        if event.type() == QEvent.Type.FocusOut and is_in_open_list(QApplication.focusWidget()):
            return False
        pressed = event.type() == QEvent.Type.KeyPress
        if not (pressed and isinstance(event, QKeyEvent) and isinstance(watched, CellEditor)):
            return super().eventFilter(watched, event)
        arrow = isinstance(watched, TextCell) and event.key() in (Key.Key_Up, Key.Key_Down)
        if QKeySequence(event.keyCombination()) == QKeySequence(DUPLICATE):
            self.commitData.emit(watched)
        elif event.key() == Key.Key_Escape:
            watched.edit.reason = ""
            watched.edit.revert()
        elif event.matches(QKeySequence.StandardKey.Paste) and self.paste_rows():
            return True
        elif event.key() not in _LEAVING and not arrow:
            return False
        elif watched.edit.reason:
            self._refuse(watched)
            return True
        if watched.edit.index.isValid():
            self.closeEditor.emit(watched, Hint.NoHint)
        self.left.emit(event)
        return True

    def _refuse(self, editor: CellEditor) -> None:
        edit = editor.edit
        edit.revert()
        if isinstance(editor, ChoiceCell):
            editor.typed = ""
            editor.show_stored()
        edit.model.items.session.refused.emit(edit.reason)

    def _close_picked(self) -> None:
        if (editor := self._view.indexWidget(self._view.currentIndex())) is self.sender():
            self.commitData.emit(editor)
            self.closeEditor.emit(editor, Hint.NoHint)

    def _place(self, index: Index) -> tuple[Hashable, int]:
        return getattr(self._model.row_at(index.row()), "id", index.row()), index.column()

    def _typed_in(self, index: Index) -> str:
        """What this cell last refused, unless it has changed since."""
        stored, typed = self._refused.get(self._place(index), ("", ""))
        return typed if typed and stored == index.data(Qt.ItemDataRole.EditRole) else ""
