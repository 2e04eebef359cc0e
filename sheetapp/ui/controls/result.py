"""Painting what came of an action, as large as its room allows."""

from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from sheetapp.core.journal import Entry, Throw
from sheetapp.ui.controls.dice_tray import fit_dice, paint_tray
from sheetapp.ui.direction import directed
from sheetapp.ui.theme import colours, font, px

_WRAPPED = int(Qt.TextFlag.TextWordWrap)
_USUAL_WIDTH, _USUAL_HEIGHT = 340, 205
_LONGEST = 1500  # letters, which is more than the largest panel shows


class _Words(NamedTuple):
    text: str
    lettering: QFont
    height: int

    def paint(self, painter: QPainter, room: QRect, ink: str) -> None:
        """Paint at the top of the room, and take that much from it."""
        painter.setFont(self.lettering)
        painter.setPen(QColor(ink))
        painter.drawText(QRect(room.x(), room.y(), room.width(), self.height), _WRAPPED, self.text)
        room.setTop(room.top() + self.height)


def paint_result(painter: QPainter, room: QRect, entry: Entry, tumble: float = 0) -> None:
    """The outcome, the dice, the line to say and what changed. The last gives way first."""
    c, room, width = colours(), QRect(room), room.width()
    zoom = max(0.6, min(width / px(_USUAL_WIDTH), room.height() / px(_USUAL_HEIGHT), 1.7))
    gap = round(px(7) * zoom)
    outcome = _headline(entry.result or entry.title, width, room.height(), round(46 * zoom))
    outcome = outcome._replace(height=outcome.height + gap * 2 // 3)
    left = room.height() - outcome.height
    line = f"“{entry.say}”" if entry.say else ""
    say = _fitted(line, font(max(13, round(17 * zoom)), bold=True), width, max(left // 2, px(18)))
    say = say if say.height <= left else _fitted("", say.lettering, width, 0)
    left -= say.height + (gap if say.height else 0)
    small, details = font(max(12, round(12.5 * zoom))), " ".join(entry.lines)
    line_height = QFontMetrics(small).lineSpacing()
    kept = _fitted(details, small, width, min(2 * line_height, left - px(44))).height
    throws = () if entry.steps else entry.throws
    if len(throws) == 1 and throws[0].label in entry.action + entry.title:
        throws = (Throw(throws[0].faces),)
    tray = fit_dice(throws, width, left - kept - gap, round(px(58) * zoom))
    left -= tray.height + (gap if tray.height else 0)
    if not tray.height:
        details = " · ".join(entry.steps) or "\n".join(entry.lines)
        small = font(max(12, round(15 * zoom)))
        if _height(details, small, width) > left:
            small, details = font(12), details.replace("\n", " ")

    outcome.paint(painter, room, c.text)
    if tray.height:
        painter.save()
        painter.translate(room.topLeft())
        paint_tray(painter, tray, tumble)
        painter.restore()
        room.setTop(room.top() + tray.height + gap)
    if say.height:
        say.paint(painter, room, c.accent)
        room.setTop(room.top() + gap // 2)
    _fitted(details, small, width, room.height()).paint(painter, room, c.muted)


def _headline(text: str, width: int, height: int, largest: int) -> _Words:
    """On one line if that leaves it fairly large, and otherwise on two."""
    text = text[:1].upper() + text[1:] if text[1:2].isalpha() else text
    for size in range(largest, 17, -2):
        lettering = font(size, serif=True)
        line = QFontMetrics(lettering).height()
        lines = 1 if size > largest * 0.66 else 2
        if _height(text, lettering, width) <= min(lines * line, max(line, height * 0.45)):
            break
    return _fitted(text, lettering, width, max(line, min(2 * line, height // 2)))


def _fitted(text: str, lettering: QFont, width: int, height: int) -> _Words:
    """As much of the text as fits, ending in … if that is not all."""
    text = text[:_LONGEST]
    if _height(text, lettering, width) > height:
        fits, too_long = 0, len(text)
        while too_long - fits > 1:
            middle = (fits + too_long) // 2
            if _height(f"{text[:middle]}…", lettering, width) <= height:
                fits = middle
            else:
                too_long = middle
        text = f"{text[:fits].rstrip()}…" if fits else ""
    return _Words(directed(text), lettering, _height(text, lettering, width))


def _height(text: str, lettering: QFont, width: int) -> int:
    """The height of the wrapped text. A word too long for a line fits no height."""
    if not text:
        return 0
    bounds = QFontMetrics(lettering).boundingRect(QRect(0, 0, width, 0), _WRAPPED, text)
    return bounds.height() if bounds.width() <= width else 1 << 20
