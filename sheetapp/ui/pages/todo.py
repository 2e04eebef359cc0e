"""The list of hints beside a form."""

from PySide6.QtCore import QModelIndex, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from sheetapp.core.game import Hint
from sheetapp.core.tables.columns import Column
from sheetapp.state.ref import Ref
from sheetapp.ui.tables.models import Index, ListModel
from sheetapp.ui.theme import colours, px

_WRAPPED = int(Qt.TextFlag.TextWordWrap)


class ToDo(QListView):
    followed = Signal(str)  # a hint's field

    def __init__(self, hints: Ref[tuple[Hint, ...]]) -> None:
        super().__init__()
        self._hints = ListModel(self, hints, [Column("", lambda hint: hint.text)])
        self.setAccessibleName("To do")
        self.setModel(self._hints)
        self.setItemDelegate(_HintDelegate(self))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setMouseTracking(True)
        self.clicked.connect(self._follow)
        self.activated.connect(self._follow)
        self._hints.dataChanged.connect(self.doItemsLayout)

    def _follow(self, index: QModelIndex) -> None:
        self.followed.emit(self._hints.rows[index.row()].field)


class _HintDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        width = self._view.viewport().width()
        room = QRect(0, 0, width - px(18), 0)
        return QSize(
            width, option.fontMetrics.boundingRect(room, _WRAPPED, index.data()).height() + 8
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, state = colours(), QStyle.StateFlag
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & (state.State_MouseOver | state.State_HasFocus):
            focused = option.state & state.State_HasFocus
            painter.setPen(QColor(c.accent if focused else c.tint))
            painter.setBrush(QColor(c.tint))
            painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        painter.setPen(QPen(QColor(c.accent), 1.4))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        middle = option.rect.top() + 4 + option.fontMetrics.height() / 2
        painter.drawEllipse(QPointF(px(8), middle), px(4), px(4))
        painter.setPen(QColor(c.text))
        painter.drawText(option.rect.adjusted(px(18), 4, 0, 0), _WRAPPED, index.data())
        painter.restore()
