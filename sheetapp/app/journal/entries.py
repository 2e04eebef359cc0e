"""Drawing a journal entry as a card."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from sheetapp.core.direction import isolated, starts_rtl
from sheetapp.core.journal import Entry, entry_lines, steps_in_a_line
from sheetapp.core.text import signed
from sheetapp.ui.controls.dice_tray import Tray, lay_out_dice, paint_tray
from sheetapp.ui.direction import directed
from sheetapp.ui.tables.models import Index, RowsModel
from sheetapp.ui.theme import colours, current, font, px

_PAD, _GAP = 9, 8
_MOST_THROWS, _MOST_LINES, _SHORT_LINES = 3, 7, 3
_WRAPPED = int(Qt.TextFlag.TextWordWrap)


class Row(NamedTuple):
    number: int
    entry: Entry
    points: str  # what the game calls them
    opened: bool = False  # for an entry that folds


class _Words(NamedTuple):
    place: QRect
    text: str
    size: int
    bold: bool
    ink: str
    flags: int


class _Layout(NamedTuple):
    height: int
    words: list[_Words]
    tray: Tray
    tray_top: int


def folds(entry: Entry) -> bool:
    """Whether it is so long that it shows in short until it is opened."""
    return bool(entry.steps) or len(entry.throws) > _MOST_THROWS or len(entry.lines) > _MOST_LINES


def entry_text(row: Row) -> str:
    """All that an entry says, for searching, copying and screen readers."""
    return "\n".join(filter(None, (*entry_lines(row.entry), _footer(row))))


def _footer(row: Row) -> str:
    entry = row.entry
    points = f"{signed(entry.points)} {row.points}" if entry.points else ""
    parts = (
        points,
        "typed dice" if entry.typed else "",
        "note, click to edit" if entry.note else "",
        "for players" if entry.note and entry.public else "",
        "secret" if entry.shown and not entry.public else "",
        entry.time[:16].replace("T", " "),
    )
    return " · ".join(filter(None, parts))


@lru_cache(maxsize=512)  # a list view measures every row again whenever one is added
def _lay_out(row: Row, width: int, scale: float) -> _Layout:
    entry, words, short = row.entry, [], folds(row.entry) and not row.opened
    inner, y = width - 2 * _PAD, _PAD - 2

    def write(text: str, size: int, ink: str, bold: bool = False, own: bool = False) -> None:
        nonlocal y
        if text:
            text = isolated(text, text.splitlines()) if own else directed(text)
            metrics, room = QFontMetrics(font(size, bold)), QRect(_PAD, y, inner, 0)
            too_wide = metrics.boundingRect(room, _WRAPPED, text).width() > inner
            flags = int(Qt.TextFlag.TextWrapAnywhere) if too_wide else _WRAPPED
            if own and starts_rtl(text):
                flags |= int(Qt.AlignmentFlag.AlignRight)
            room.setHeight(metrics.boundingRect(room, flags, text).height())
            words.append(_Words(room, text, size, bold, ink, flags))
            y += room.height() + 2

    write(entry.title, 13, "text", bold=not entry.note, own=entry.note)
    tray, tray_top = lay_out_dice(() if short else entry.throws, inner, px(28)), y
    y += tray.height + (2 if tray.height else 0)
    lines = "\n".join(entry.lines[:_SHORT_LINES] if short else entry.lines)
    write(steps_in_a_line(entry) if short and entry.steps else lines, 12, "muted")
    write(entry.say and f"Say: “{entry.say}”", 12, "accent", bold=True)
    if folds(entry):
        write("Show all" if short else "Show less", 11, "accent")
    write(_footer(row), 10, "muted")
    return _Layout(y + _PAD - 3 + _GAP, words, tray, tray_top)


class EntryDelegate(QStyledItemDelegate):
    def __init__(self, view: QListView, model: RowsModel[Row]) -> None:
        super().__init__(view)
        self._view, self._model = view, model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(self._width(), self._layout(index).height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, layout = colours(), self._layout(index)
        painter.save()
        painter.translate(option.rect.topLeft())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focused = option.state & QStyle.StateFlag.State_HasFocus
        painter.setPen(QColor(c.text if focused else c.line))
        painter.setBrush(QColor(c.card))
        painter.drawRoundedRect(
            QRectF(0.5, 0.5, option.rect.width() - 1, layout.height - _GAP), 8, 8
        )
        for words in layout.words:
            painter.setFont(font(words.size, words.bold))
            painter.setPen(QColor(getattr(c, words.ink)))
            painter.drawText(words.place, words.flags, words.text)
        painter.translate(_PAD, layout.tray_top)
        paint_tray(painter, layout.tray)
        painter.restore()

    def _layout(self, index: Index) -> _Layout:
        return _lay_out(self._model.rows[index.row()], self._width(), current().scale)

    def _width(self) -> int:
        """The same with or without the scroll bar, whose coming does not remeasure the rows."""
        return self._view.width() - self._view.verticalScrollBar().sizeHint().width()
