"""What Platemail draws by hand: dice with pips, a duel's pool, and the shield of armour class."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.core.journal import Face, Throw
from sheetapp.widgets.ref import Ref
from sheetapp.widgets.text import Derived, one_line
from sheetapp.widgets.theme import colours, font, px

_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0))


def paint_d6(painter: QPainter, place: QRectF, value: int, ink: str, solid: bool) -> None:
    """Pips for 1 to 6, a figure for any other number, and a dashed blank for 0."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(ink), 1.4, Qt.PenStyle.SolidLine if value else Qt.PenStyle.DotLine))
    painter.setBrush(QColor(ink) if solid else Qt.BrushStyle.NoBrush)
    side = place.width()
    painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), side / 5, side / 5)
    mark = QColor(colours().card if solid else ink)
    if not 0 <= value <= 6:
        painter.setPen(mark)
        painter.setFont(font(15, bold=True))
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter, str(value))
        return
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(mark)
    for x, y in (*_CORNERS[: value // 2 * 2], *[(0, 0)] * (value % 2)):
        painter.drawEllipse(place.center() + QPointF(x, y) * side * 0.23, side / 12, side / 12)


class DiceStrip(QWidget):
    """Throws in a line, each die over its note. Those past the edge are only counted."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self._throws: Sequence[Throw] = ()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_throws(self, throws: Sequence[Throw]) -> None:
        self._throws = throws
        dice = (f"{face.value} {face.note}".strip() for throw in throws for face in throw.faces)
        self.setAccessibleName(f"{self._name}: {', '.join(dice)}")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(120), px(44) + self._top())

    def paintEvent(self, event: QPaintEvent) -> None:
        c, x = colours(), 0.0
        left = sum(len(throw.faces) for throw in self._throws)
        with QPainter(self) as painter:
            for throw in self._throws:
                start = x
                painter.setFont(font(10))
                widths = (painter.fontMetrics().horizontalAdvance(f.note) for f in throw.faces)
                step = max([px(29), *widths]) + px(6)
                for face in throw.faces:
                    if x + step + px(34) * (left > 1) > self.width():
                        painter.setPen(QColor(c.muted))
                        painter.drawText(int(x) + 2, self._top() + px(18), f"+{left}…")
                        return
                    self._paint_face(painter, face, QRectF(x, self._top(), step, px(44)))
                    x, left = x + step, left - 1
                painter.setPen(QColor(c.muted))
                room = int(x - start if left else self.width() - start)
                elide = Qt.TextElideMode.ElideMiddle
                label = painter.fontMetrics().elidedText(one_line(throw.label), elide, room)
                painter.drawText(int(start) + 2, px(10), label)
                x += px(10)

    def _top(self) -> int:
        return px(14) * any(throw.label for throw in self._throws)

    def _paint_face(self, painter: QPainter, face: Face, cell: QRectF) -> None:
        c = colours()
        ink = c.muted if face.tone == "plain" else c.of(face.tone)
        place = QRectF(cell.center().x() - px(15), cell.top(), px(30), px(30))
        paint_d6(painter, place, face.value, ink, face.tone == "good")
        painter.setFont(font(10))
        painter.setPen(QColor(ink))
        below = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
        painter.drawText(cell, below, face.note)


class PoolDice(QWidget):
    """The dice of a duel's pool: solid while in hand, and an outline once spent."""

    def __init__(self, pool: Ref[tuple[int, int]]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        pool.watch(self, self._show)

    def sizeHint(self) -> QSize:
        return QSize(px(90), px(28))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, (left, full) = colours(), self._pool
        step = min(px(30), self.width() / full)
        with QPainter(self) as painter:
            if step < px(13):
                painter.setFont(font(bold=True))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, f"{left} of {full}")
                return
            for i in range(full):
                place = QRectF(i * step, (self.height() - step + 2) / 2, step - 2, step - 2)
                held = i < left
                paint_d6(painter, place, 6 * held, c.accent if held else c.muted, held)

    def _show(self, pool: tuple[int, int]) -> None:
        self._pool = pool
        self.setAccessibleName(f"Duel pool: {pool[0]} of {pool[1]} left")
        self.update()


class Shield(Derived):
    """A derived number on a heater shield."""

    def __init__(self, ref: Ref[tuple[str, str]], name: str) -> None:
        super().__init__(ref, name)
        self.setFixedSize(px(46), px(50))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, w, h = colours(), self.width() - 2, self.height() - 2
        outline = QPainterPath(QPointF(2, 4))
        outline.quadTo(w / 2 + 1, -1, w, 4)
        outline.cubicTo(w + 1, h * 0.6, w * 0.85, h * 0.82, w / 2 + 1, h)
        outline.cubicTo(w * 0.15 + 2, h * 0.82, 1, h * 0.6, 2, 4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(c.text if self.hasFocus() else c.accent), 2))
            painter.setBrush(QColor(c.accent))
            painter.drawPath(outline)
            painter.setPen(QColor(c.on_accent))
            painter.setFont(font(28, serif=True))
            painter.drawText(QRectF(1, 0, w, h - 2), Qt.AlignmentFlag.AlignCenter, self.text())
