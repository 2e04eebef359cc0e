"""A casting's motivity, as orbs that go dark as they are spent."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.ui.labels import set_tip
from sheetapp.ui.theme import colours, font, mix, px

_MOST_ORBS = 14


class MotivityMeter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._spent = self._motivity = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_spent(self, spent: int, motivity: int) -> None:
        self._spent, self._motivity = spent, motivity
        self.setAccessibleName(f"{spent} of {motivity} spent")
        excess = ". Any excess is the GM's call." if spent < motivity else ""
        set_tip(self, self._words() + excess)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(84), px(30))

    def _words(self) -> str:
        left = self._motivity - self._spent
        if left < 0:
            return f"{-left} too many"
        return f"{left} of {self._motivity} left" if left else f"All {self._motivity} spent"

    def paintEvent(self, event: QPaintEvent) -> None:
        c, left = colours(), self._motivity - self._spent
        count, tall = max(self._spent, self._motivity), self.height() >= px(60)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font(24 if tall and self.width() >= px(140) else 17, serif=True))
            painter.setPen(QColor(c.bad if left < 0 else c.text))
            painter.drawText(2, self.height() - px(7 if tall else 3), self._words())
            if count > _MOST_ORBS:
                return
            step = min(px(32 if tall else 17), self.width() / max(1, count))
            y = self.height() - px(32 if tall else 19) - step / 2
            for i in range(count):
                centre, radius = QPointF(step * (i + 0.5), y), step * 0.4
                glow = QRadialGradient(centre - QPointF(radius / 3, radius / 3), radius * 1.4)
                glow.setColorAt(0, QColor(mix(c.accent, "#ffffff", 0.7)))
                glow.setColorAt(1, QColor(c.accent))
                ink = c.bad if i >= self._motivity else c.accent if i < left else c.edge
                painter.setPen(QPen(QColor(ink), 1.3))
                painter.setBrush(glow if i < left else Qt.BrushStyle.NoBrush)
                painter.drawEllipse(centre, radius, radius)
