"""Painted dice: a throw, the faces that pass, and a duel's pool."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.core.journal import Face, Throw
from sheetapp.state.ref import Ref
from sheetapp.ui.labels import one_line
from sheetapp.ui.theme import colours, font, px

_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0))


def paint_d6(
    painter: QPainter, place: QRectF, value: int, ink: str, solid: bool, pips: bool = True
) -> None:
    """Pips for 1 to 6, a figure for any other number, and a dashed blank for 0."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(ink), 1.4, Qt.PenStyle.SolidLine if value else Qt.PenStyle.DotLine))
    painter.setBrush(QColor(ink) if solid else Qt.BrushStyle.NoBrush)
    side = place.width()
    painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), side / 5, side / 5)
    mark = QColor(colours().card if solid else ink)
    if not (pips and 0 <= value <= 6):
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

    def __init__(self, name: str, pips: bool = True) -> None:
        super().__init__()
        self._name, self._pips = name, pips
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
                    if x + step + (px(34) if left > 1 else 0) > self.width():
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
        return px(14) if any(throw.label for throw in self._throws) else 0

    def _paint_face(self, painter: QPainter, face: Face, cell: QRectF) -> None:
        c = colours()
        ink = c.muted if face.tone == "plain" else c.of(face.tone)
        place = QRectF(cell.center().x() - px(15), cell.top(), px(30), px(30))
        paint_d6(painter, place, face.value, ink, face.tone == "good", self._pips)
        painter.setFont(font(10))
        painter.setPen(QColor(ink))
        below = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
        painter.drawText(cell, below, face.note)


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
        return QSize(px(300), px(24) * len(self._lines))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, step = colours(), px(24)
        left = self.width() - 6 * step
        with QPainter(self) as painter:
            painter.setFont(font(bold=True))
            for i, (text, need) in enumerate(self._lines.items()):
                painter.setPen(QColor(c.text))
                line = QRectF(0, i * step, left, step)
                painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, text)
                for face in range(1, 7):
                    place = QRectF(left + (face - 1) * step + 2, line.top() + 1, step - 2, step - 2)
                    ink = c.of("good") if face >= min(6, need) else c.muted
                    paint_d6(painter, place, face, ink, face >= need)


def _need_text(need: int) -> str:
    if need > 6:
        return f"{need - 5} sixes running"
    return f"{need}+" if need < 6 else "a 6"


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
                paint_d6(painter, place, (6 if held else 0), c.accent if held else c.muted, held)

    def _show(self, pool: tuple[int, int]) -> None:
        self._pool = pool
        self.setAccessibleName(f"Duel pool: {pool[0]} of {pool[1]} left")
        self.update()
