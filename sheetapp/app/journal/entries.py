"""Drawing a journal entry as a card."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from sheetapp.core.direction import isolated, starts_rtl
from sheetapp.core.journal import Entry, Face
from sheetapp.core.text import signed
from sheetapp.ui.controls.dice import paint_die
from sheetapp.ui.direction import directed
from sheetapp.ui.tables.models import Index, RowsModel
from sheetapp.ui.theme import colours, current, font, px

_PAD, _GAP = 9, 8
_WRAPPED = int(Qt.TextFlag.TextWordWrap)


class Row(NamedTuple):
    number: int
    entry: Entry
    points: str  # what the game calls them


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
    faces: list[tuple[QRect, Face]]


def entry_text(row: Row) -> str:
    """All that an entry says, for searching, copying and screen readers."""
    entry = row.entry
    throws = (
        " ".join(
            [throw.label, *(f"d{f.sides} {f.value} {f.note}".strip() + "," for f in throw.faces)]
        )
        for throw in entry.throws
    )
    parts = (entry.title, *(t.strip(" ,") for t in throws), *entry.lines, entry.say, _footer(row))
    return "\n".join(filter(None, parts))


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
    entry, words, faces = row.entry, [], []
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
    for throw in entry.throws:
        write(throw.label, 11, "muted")
        notes = QFontMetrics(font(10))
        step = max([px(28), *(notes.horizontalAdvance(face.note) for face in throw.faces)]) + 4
        tall = px(28) + 2 + (px(13) if any(face.note for face in throw.faces) else 0)
        across = max(1, inner // step)
        for i, face in enumerate(throw.faces):
            faces.append(
                (QRect(_PAD + i % across * step, y + i // across * tall, step, px(28)), face)
            )
        y += -(-len(throw.faces) // across) * tall
    write("\n".join(entry.lines), 12, "muted")
    write(entry.say and f"Say: “{entry.say}”", 12, "accent", bold=True)
    write(_footer(row), 10, "muted")
    return _Layout(y + _PAD - 3 + _GAP, words, faces)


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
        painter.setFont(font(10))
        for place, face in layout.faces:
            ink = c.of(face.tone)
            solid = face.tone == "good"
            paint_die(
                painter,
                QRectF(place),
                face.sides,
                str(face.value),
                c.card if solid else ink,
                ink if solid else "",
                face.tone == "bad",
            )
            painter.setPen(QColor(c.muted if face.tone == "plain" else ink))
            painter.drawText(place.translated(0, px(28)), Qt.AlignmentFlag.AlignHCenter, face.note)
        painter.restore()

    def _layout(self, index: Index) -> _Layout:
        return _lay_out(self._model.rows[index.row()], self._width(), current().scale)

    def _width(self) -> int:
        """The same with or without the scroll bar, whose coming does not remeasure the rows."""
        return self._view.width() - self._view.verticalScrollBar().sizeHint().width()
