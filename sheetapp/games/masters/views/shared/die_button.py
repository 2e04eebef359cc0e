"""A Master's dice, as things to pick up."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from sheetapp.games.masters.model import Die, Element
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.dice import paint_die
from sheetapp.ui.theme import colours, font, px

FILLS: dict[Element, str] = {
    "fire": "#c23f26",
    "earth": "#4c7a38",
    "air": "#946d0c",
    "self": "#7a4fa3",
    "water": "#2a6cb0",
}


class DieButton(Button):
    """A die over its element and a word on its state."""

    def __init__(self, die: Die, word: str = "", size: int = 62) -> None:
        super().__init__("")
        self._size = size
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_die(die, word)

    def show_die(self, die: Die, word: str) -> None:
        self._die, self._word = die, word
        self.setAccessibleName(f"{die.name}, {word}" if word else die.name)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._size + 30), px(self._size + 46))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(44), px(self._size + 46))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, die = colours(), self._die
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = c.text if self.hasFocus() else c.accent if self.isChecked() else ""
            painter.setPen(QPen(QColor(edge), 2) if edge else Qt.PenStyle.NoPen)
            lit = self.isChecked() or self.underMouse()
            painter.setBrush(QColor(c.tint) if lit else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(area, 8, 8)

            side = min(px(self._size), area.width() - 6)
            place = QRectF(area.center().x() - side / 2, px(7), side, px(self._size))
            if die.state == "live":
                paint_die(painter, place, die.sides, f"d{die.sides}", "#fff", FILLS[die.element])
            else:
                text = f"d{die.sides}" if die.state == "dead" else "✕"
                paint_die(painter, place, die.sides, text, c.muted, dashed=True)
            top = place.bottom() + px(3)
            for text, size, ink in ((die.element.title(), 13, c.text), (self._word, 11, c.muted)):
                painter.setFont(font(size))
                painter.setPen(QColor(ink))
                line = QRectF(0, top, self.width(), px(size + 3))
                painter.drawText(line, Qt.AlignmentFlag.AlignCenter, text)
                top = line.bottom()
