"""Drawing and editing the cells of a `RowsModel`."""

from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractProxyModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QTimer,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from sheetapp.core.record import Refused
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.controls.meters import paint_meter
from sheetapp.ui.tables.models import Index, ListModel, RowsModel
from sheetapp.ui.theme import px


def source_index(index: Index) -> QModelIndex:
    """Map an index to the model behind any proxy."""
    model = index.model()
    plain = model.index(index.row(), index.column())
    return model.mapToSource(plain) if isinstance(model, QAbstractProxyModel) else plain


class _CellText(Line):
    """Writes each keystroke to the document, and takes them back on Escape or on nonsense."""

    def __init__(self, model: ListModel[Any], index: QModelIndex) -> None:
        super().__init__(model.columns[index.column()].title)
        self.typing = False
        self.reason = ""
        self._model = model
        self._index = QPersistentModelIndex(index)
        self._before = model.rows[index.row()]
        self._seen: object = None
        self._ref = model.items.at(lambda rows: rows)
        self.textEdited.connect(self._typed)

    def follow(self, text: str) -> None:
        """Show `text` if the row was changed from elsewhere. A redraw leaves what was typed."""
        row = self._model.rows[self._index.row()]
        if not self.typing and row != self._seen:
            self.set_value(text)
            self._before = self._seen = row

    def revert(self) -> None:
        if self._index.isValid():
            self._model.put_row(self._index, self._before, self._ref)
        if self.reason:
            self._ref.session.refused.emit(self.reason)
        self.reason = ""

    def _typed(self, text: str) -> None:
        """Apply the text to the row as it was before the typing, so half a word has no effects."""
        put = self._model.columns[self._index.column()].put
        if not self._index.isValid() or put is None:
            return
        self.typing, self.reason = True, ""
        try:
            self._model.put_row(self._index, put(self._before, text), self._ref)
        except Refused as refusal:
            self.reason = str(refusal)
        self.typing = False
        if self._index.isValid():
            self._seen = self._model.rows[self._index.row()]
        self.set_invalid(self.reason)


class CellDelegate(QStyledItemDelegate):
    def __init__(self, parent: QWidget, model: RowsModel[Any]) -> None:
        super().__init__(parent)
        self._model = model
        self.closeEditor.connect(self._closed)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        column = self._model.columns[index.column()]
        if column.kind == "meter" and column.value:
            cell = QRectF(option.rect)
            bar = QRectF(cell.x() + px(68), cell.center().y() - 4, cell.width() - px(76), 8)
            paint_meter(painter, bar, *column.value(self._model.rows[source_index(index).row()]))

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        assert isinstance(self._model, ListModel)
        column = self._model.columns[index.column()]
        editor: QWidget
        if column.kind == "choice":
            editor = choice = Choice(column.title, column.options())
            choice.edited.connect(self._chosen)
            QTimer.singleShot(0, choice, choice.showPopup)
        else:
            editor = _CellText(self._model, source_index(index))
        editor.setParent(parent)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        row, column = (
            self._model.rows[source_index(index).row()],
            self._model.columns[index.column()],
        )
        if isinstance(editor, _CellText):
            editor.follow(column.text(row))
        elif isinstance(editor, Choice) and column.value:
            editor.set_value(column.value(row))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, Choice) and editor.currentIndex() >= 0:
            self._model.setData(source_index(index), editor.value())
        elif isinstance(editor, _CellText) and editor.reason:
            editor.revert()

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        editor.setGeometry(option.rect)

    def _chosen(self) -> None:
        self.commitData.emit(editor := self.sender())
        self.closeEditor.emit(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def _closed(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        escaped = hint == QAbstractItemDelegate.EndEditHint.RevertModelCache
        if escaped and isinstance(editor, _CellText):
            editor.revert()
