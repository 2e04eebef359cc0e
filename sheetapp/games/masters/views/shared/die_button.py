"""A Master's dice, as things to pick up."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from sheetapp.core.journal import Face
from sheetapp.games.masters.model import SIDES, Die, Element
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.dice import paint_die, paint_plain_face
from sheetapp.ui.theme import colours, font, px

FILLS: dict[Element, str] = {
    "fire": "#c23f26",
    "earth": "#4c7a38",
    "air": "#946d0c",
    "self": "#7a4fa3",
    "water": "#2a6cb0",
}


class DieButton(Button):
    """A die over its element. `word` is its state, which shows if the die alone does not."""

    def __init__(self, die: Die, word: str = "", size: int = 56) -> None:
        super().__init__("")
        self._size = size
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_die(die, word)

    def show_die(self, die: Die, word: str) -> None:
        self._die, self._word = die, word
        self.setAccessibleName(f"{die.name}, {word}" if word else die.name)
        self.update()

    def set_size(self, size: int) -> None:
        self._size = size
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(px(self._size + 30), px(self._size + self._size // 6 + 19))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(40), self.sizeHint().height())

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
            place = QRectF(area.center().x() - side / 2, px(self._size // 9), side, px(self._size))
            if die.state == "live":
                paint_die(painter, place, die.sides, f"d{die.sides}", "#fff", FILLS[die.element])
            else:
                text = f"d{die.sides}" if die.state == "dead" else "✕"
                paint_die(painter, place, die.sides, text, c.muted, dashed=True)
            name = f"✓ {die.element.title()}" if self.isChecked() else die.element.title()
            painter.setFont(font(13 if self._size > 40 else 11))
            longer = name if self._word in ("", "live", "chosen") else f"{name} · {self._word}"
            fits = painter.fontMetrics().horizontalAdvance(longer) < area.width()
            painter.setPen(QColor(c.text if die.state == "live" else c.muted))
            line = QRectF(0, place.bottom(), self.width(), area.bottom() - place.bottom() - 1)
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter, longer if fits else name)


def paint_thrown(painter: QPainter, place: QRectF, face: Face) -> None:
    """A die in its element's colour, unless it has died."""
    fill = next((FILLS[element] for element, sides in SIDES.items() if sides == face.sides), "")
    if fill and face.tone != "bad":
        paint_die(painter, place, face.sides, str(face.value), "#fff", fill)
    elif fill:
        paint_die(painter, place, face.sides, str(face.value), colours().bad, dashed=True)
    else:
        paint_plain_face(painter, place, face)
