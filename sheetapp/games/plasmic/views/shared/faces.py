"""A thrown die: ours is kept in the game's colour, and theirs in red."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from sheetapp.core.journal import Face
from sheetapp.ui.controls.dice import paint_die
from sheetapp.ui.theme import colours, mix

_PAIRS = ((1, -1), (1, 1), (1, 0))  # where a pip and the one opposite it are


def paint_thrown(painter: QPainter, place: QRectF, face: Face) -> None:
    c = colours()
    fill = {"good": c.accent, "bad": c.bad}.get(face.tone, "")
    ink = c.on_accent if fill else c.muted
    if face.sides != 6:
        paint_die(painter, place, face.sides, str(face.value), ink, fill)
        return
    side = place.width()
    glow = QLinearGradient(place.topLeft(), place.bottomRight())
    glow.setColorAt(0, QColor(mix(fill, "#ffffff", 0.28) if fill else c.card))
    glow.setColorAt(1, QColor(fill or c.card))
    pips = [QPointF(x, y) * way for x, y in _PAIRS[: face.value // 2] for way in (1, -1)]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(fill or c.edge), 1.4))
    painter.setBrush(glow)
    edge = side * 0.05
    painter.drawRoundedRect(place.adjusted(edge, edge, -edge, -edge), side / 5, side / 5)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ink))
    for pip in (*pips, QPointF()) if face.value % 2 else pips:
        painter.drawEllipse(place.center() + pip * side * 0.23, side * 0.085, side * 0.085)
    painter.restore()
