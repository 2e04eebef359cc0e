"""The armour class, painted on a shield."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen

from sheetapp.state.ref import Ref
from sheetapp.ui.labels import Derived
from sheetapp.ui.theme import colours, font, px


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
