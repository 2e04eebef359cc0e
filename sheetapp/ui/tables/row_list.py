"""A list whose rows have a title over a line of detail, under headings."""

from collections.abc import Hashable
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from sheetapp.core.tables.columns import Column
from sheetapp.ui.labels import one_line
from sheetapp.ui.tables.models import Index, RowsModel
from sheetapp.ui.theme import colours, font, px

K = TypeVar("K", bound=Hashable)


class Row(NamedTuple, Generic[K]):
    """A title and its detail. A row without a `key` is a heading."""

    key: K | None
    title: str
    detail: str = ""
    tip: str = ""
    bad: bool = False
    tail: str = ""  # follows the detail, which is cut short to make room for it
    shown: bool = False  # it is the one on view
    margin: int = 0  # pixels left clear on the right


class _Model(RowsModel[Row[K]]):
    def flags(self, index: Index) -> Qt.ItemFlag:
        heading = index.isValid() and self.rows[index.row()].key is None
        return Qt.ItemFlag.NoItemFlags if heading else super().flags(index)


class RowList(QListView, Generic[K]):
    """A list of `Row`s. With `cursor_shown`, the row under the cursor stands out."""

    entered_key = Signal(object)
    delete_wanted = Signal(object)

    def __init__(self, name: str, cursor_shown: bool = False) -> None:
        super().__init__()
        self.cursor_shown = cursor_shown
        spoken: Column[Row[K]] = Column(
            "",
            lambda row: f"{row.title}, {row.detail}{row.tail}".rstrip(", "),
            tip=lambda row: row.tip,
        )
        self.rows: _Model[K] = _Model(self, [spoken], lambda row: row.key or row.title)
        self.setAccessibleName(name)
        self.setModel(self.rows)
        self.setItemDelegate(_Delegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def key_at(self, index: QModelIndex) -> K | None:
        return self.rows.rows[index.row()].key if index.isValid() else None

    def chosen(self) -> K | None:
        return self.key_at(self.currentIndex())

    def choose(self, key: K | None = None) -> None:
        """Move the cursor to this row, or to the first."""
        for i, row in enumerate(self.rows.rows):
            if row.key is not None and key in (None, row.key):
                self.setCurrentIndex(self.rows.index(i, 0))
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = self.chosen()
        if key is not None and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered_key.emit(key)
        elif key is not None and _is_delete(event):
            self.delete_wanted.emit(key)
        else:
            super().keyPressEvent(event)


def _is_delete(event: QKeyEvent) -> bool:
    """A Mac laptop has no Delete key, and uses Command+Backspace."""
    command = event.modifiers() == Qt.KeyboardModifier.ControlModifier
    return event.key() == Qt.Key.Key_Delete or (command and event.key() == Qt.Key.Key_Backspace)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: RowList[Any]) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        heading = self._view.rows.rows[index.row()].key is None
        return QSize(px(60), px(41 if not heading else 32 if index.row() else 22))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, row, state = colours(), self._view.rows.rows[index.row()], QStyle.StateFlag
        place = option.rect

        def write(
            text: str, size: int, ink: str, top: int, left: int, bold: bool, tail: str = ""
        ) -> None:
            lettering = font(size, bold)
            room = QRect(
                place.x() + left, top, place.width() - left - 2 - px(row.margin), px(size + 5)
            )
            painter.setFont(lettering)
            painter.setPen(QColor(ink))
            mode = Qt.TextElideMode.ElideRight
            metrics = QFontMetrics(lettering)
            width = room.width() - metrics.horizontalAdvance(tail)
            line = metrics.elidedText(one_line(text), mode, width) + tail
            painter.drawText(
                room, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute, line
            )

        painter.save()
        if row.key is None:
            write(row.title.upper(), 11, c.muted, place.bottom() - px(17), 0, True)
        else:
            shown = row.shown or (self._view.cursor_shown and index == self._view.currentIndex())
            focused = option.state & state.State_HasFocus
            fill = c.card if shown else c.line if option.state & state.State_MouseOver else ""
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(c.accent if focused else c.line if shown else "transparent"))
            painter.setBrush(QColor(fill or "transparent"))
            painter.drawRoundedRect(QRectF(place).adjusted(0.5, 0.5, -0.5, -1.5), 6, 6)
            write(row.title, 13, c.text, place.y() + px(4), 8, bool(shown))
            write(
                row.detail,
                11,
                c.bad if row.bad else c.muted,
                place.y() + px(20),
                8,
                False,
                row.tail,
            )
        painter.restore()
