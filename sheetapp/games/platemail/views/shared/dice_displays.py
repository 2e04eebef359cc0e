"""Painted dice: one that was thrown, and the faces that pass."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.core.journal import Face
from sheetapp.ui.controls.dice import paint_plain_face
from sheetapp.ui.theme import colours, font, px

_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0))


def paint_d6(painter: QPainter, place: QRectF, value: int, ink: str, solid: bool) -> None:
    """Pips for 1 to 6, a figure for a run of sixes, and a dotted blank for 0."""
    side, mark = place.width(), QColor(colours().card if solid else ink)
    line = Qt.PenStyle.SolidLine if value else Qt.PenStyle.DotLine
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(ink), 1.4, line))
    painter.setBrush(QColor(ink if solid else colours().card))
    painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), side / 5, side / 5)
    if 0 <= value <= 6:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(mark)
        for x, y in (*_CORNERS[: value // 2 * 2], *[(0, 0)] * (value % 2)):
            painter.drawEllipse(place.center() + QPointF(x, y) * side * 0.23, side / 12, side / 12)
    else:
        lettering = font(bold=True)
        lettering.setPixelSize(max(1, round(side * 0.55)))
        painter.setFont(lettering)
        painter.setPen(mark)
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter, str(value))
    painter.restore()


def paint_thrown(painter: QPainter, place: QRectF, face: Face) -> None:
    """A d6 with pips, solid if it passed."""
    if face.sides == 6:
        ink = colours().muted if face.tone == "plain" else colours().of(face.tone)
        paint_d6(painter, place, face.value, ink, face.tone == "good")
    else:
        paint_plain_face(painter, place, face)


class Needs(QWidget):
    """A line for each pool: what its dice must show, with the faces that pass drawn solid."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: dict[str, int] = {}
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_needs(self, needs: Mapping[str, int]) -> None:
        lines = {f"{name} needs {_need_text(need)}": need for name, need in needs.items()}
        if lines != self._lines:
            self._lines = lines
            self.setAccessibleName(". ".join(lines))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(240), px(22) * len(self._lines))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, step = colours(), px(22)
        with QPainter(self) as painter:
            painter.setFont(font(bold=True))
            painter.setPen(QColor(c.text))
            words = max(map(painter.fontMetrics().horizontalAdvance, ("", *self._lines))) + px(8)
            for i, (text, need) in enumerate(self._lines.items()):
                line = QRectF(0, i * step, self.width(), step)
                painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, text)
                for face in range(1, 7) if words + 6 * step <= self.width() else ():
                    place = QRectF(words + (face - 1) * step, line.top() + 1, step - 2, step - 2)
                    ink = c.of("good") if face >= min(6, need) else c.muted
                    paint_d6(painter, place, face, ink, face >= need)


def _need_text(need: int) -> str:
    if need > 6:
        return f"{need - 5} sixes running"
    return f"{need}+" if need < 6 else "a 6"
