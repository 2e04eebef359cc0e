"""An aspect, as the control that it is played with."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from sheetapp.core.journal import Tone
from sheetapp.games.elementals.model import PERSONAL, Aspect
from sheetapp.games.elementals.text import HOUSE_MARK
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import one_line, set_tip
from sheetapp.ui.theme import colours, font, mix, px

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_TALL, _LOW = 52, 42


class Tile(Button):
    """Its name, value and pips. A `compact` one is a single line, with numbers for pips."""

    nudged = Signal(int)

    def __init__(self, compact: bool) -> None:
        super().__init__("", repeats=True)
        self._compact = compact
        self._height = _TALL
        self._shown: tuple[Aspect, int, int] | None = None
        self.shifted = False  # during a click with Shift held
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.show_aspect(Aspect())

    def show_aspect(self, aspect: Aspect, stance: int = 0, gain: int = 0) -> None:
        """`stance` is 1 if it helps and −1 if it hinders. `gain` is the healing chosen for it."""
        if (aspect, stance, gain) == self._shown:
            return
        self._shown = (aspect, stance, gain)
        self._aspect, self._gain = aspect, gain
        self._value = f"{'−' if stance < 0 else '+'}{aspect.standing + gain}"
        self._tone: Tone = "plain"
        self._word = ""
        if aspect.marked or stance < 0:
            self._tone, self._word = "bad", f"takes {aspect.marked}" if aspect.marked else "hinders"
        elif gain or stance:
            self._tone, self._word = "good", f"heals {gain}" if gain else "helps"
        state = (f"{aspect.current} of {aspect.maximum}", self._word, "kept" if aspect.kept else "")
        self.setAccessibleName(f"{aspect.title}: {', '.join(filter(None, state))}")
        about = (
            f"{aspect.title}: {aspect.current} of {aspect.maximum}.",
            "A house addition to its template." if aspect.house else "",
            "Right-click, or press + or −, to set it by hand.",
        )
        set_tip(self, " ".join(filter(None, about)))
        self.updateGeometry()
        self.update()

    def set_low(self, low: bool) -> None:
        self._height = _LOW if low else _TALL
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        if not self._compact:
            return QSize(px(170), px(self._height))
        # As wide in any stance and with any damage, so that neither moves it.
        aspect, metrics = self._aspect, QFontMetrics(font(12))
        width = metrics.horizontalAdvance(f"▲{self._name()} {aspect.maximum}/{aspect.maximum}")
        return QSize(min(px(220), width + px(8)), px(28))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() if self._compact else QSize(px(88), px(self._height))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        super().mouseReleaseEvent(event)
        self.shifted = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := {"+": 1, "=": 1, "-": -1}.get(event.text()):
            self.nudged.emit(step)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, lit = colours(), self._tone != "plain"
        ink = c.of(self._tone) if lit or self._aspect.current else c.muted
        fill = mix(c.card, ink, 0.12) if lit else c.tint if self.underMouse() else c.card
        edge = QPen(QColor(c.text if self.hasFocus() else ink if lit else c.edge))
        edge.setWidthF(2 if lit or self.hasFocus() else 1)
        if not self._aspect.current:
            edge.setStyle(Qt.PenStyle.DashLine)
        area = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(edge)
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(area, 8, 8)
            painter.setPen(QColor(ink))
            if self._compact:
                painter.setFont(font(12))
                arrow = {"plain": "", "good": "▲", "bad": "▼"}[self._tone]
                line = _fitted(painter, arrow + self._line(), area.width() - 2)
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, line)
            else:
                self._paint_full(painter, area.adjusted(9, px(2), -9, -px(3)), ink)

    def _name(self) -> str:
        return one_line(self._aspect.title) + (HOUSE_MARK if self._aspect.house else "")

    def _line(self) -> str:
        aspect = self._aspect
        if aspect.lost or aspect.marked:
            return f"{self._name()} {aspect.standing + self._gain}/{aspect.maximum}"
        return f"{self._name()} {self._value}"

    def _paint_full(self, painter: QPainter, area: QRectF, ink: str) -> None:
        c, aspect = colours(), self._aspect
        top = QRectF(area.x(), area.y(), area.width(), area.height() * 0.58)
        bottom = QRectF(top.bottomLeft(), area.bottomRight())
        roomy = self.width() > px(130) and self._height == _TALL
        painter.setFont(font(24 if roomy else 18, serif=True))
        painter.drawText(top, _RIGHT, self._value)
        room = top.width() - painter.fontMetrics().horizontalAdvance(self._value) - 4
        painter.setFont(font(bold=True))
        name = aspect.title + (f" {HOUSE_MARK}" if aspect.house else "")
        painter.drawText(top, _LEFT, _fitted(painter, name, room))

        kind = aspect.kind if aspect.kind in PERSONAL else ""
        word = self._word or " · ".join(filter(None, (kind, "kept" if aspect.kept else "")))
        painter.setFont(font(11, bold=bool(self._word)))
        painter.setPen(QColor(ink if self._word else c.muted))
        painter.drawText(bottom, _RIGHT, word)
        room = bottom.width() - painter.fontMetrics().horizontalAdvance(word) - 6
        step = min(px(14), room / max(1, aspect.maximum))
        if step < px(8):
            painter.drawText(bottom, _LEFT, f"{aspect.current} of {aspect.maximum}")
            return
        for i in range(aspect.maximum):
            centre = QPointF(bottom.x() + step * (i + 0.4), bottom.center().y())
            self._paint_pip(painter, centre, step * 0.33, i)

    def _paint_pip(self, painter: QPainter, centre: QPointF, radius: float, i: int) -> None:
        c, aspect = colours(), self._aspect
        if aspect.standing <= i < aspect.current:
            painter.setPen(QPen(QColor(c.bad), 2))
            for slant in (QPointF(radius, radius), QPointF(radius, -radius)):
                painter.drawLine(centre - slant, centre + slant)
            return
        filled = i < aspect.current + self._gain
        colour = QColor(c.accent if i < aspect.current else c.good if filled else c.muted)
        painter.setPen(QPen(colour, 1.2))
        painter.setBrush(colour if filled else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(centre, radius, radius)


def _fitted(painter: QPainter, text: str, room: float) -> str:
    return painter.fontMetrics().elidedText(one_line(text), Qt.TextElideMode.ElideRight, int(room))
