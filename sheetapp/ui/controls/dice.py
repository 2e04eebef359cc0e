"""The shapes of dice."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from sheetapp.ui.theme import font

# Corners, the angle of the first, the radius and the drop of the centre, as shares of the box.
_OUTLINES = {
    4: (3, -pi / 2, 0.57, 0.13),
    6: (4, pi / 4, 0.58, 0.0),
    8: (4, 0.0, 0.52, 0.0),
    12: (5, -pi / 2, 0.51, 0.04),
    20: (6, -pi / 2, 0.51, 0.0),
}


def paint_die(
    painter: QPainter,
    place: QRectF,
    sides: int,
    text: str,
    ink: str,
    fill: str = "",
    dashed: bool = False,
) -> None:
    """Paint a die with `text` on it, in `ink`: solid with a `fill`, and otherwise an outline."""
    corners, first, radius, drop = _OUTLINES.get(sides, _OUTLINES[6])
    size = min(place.width(), place.height())
    centre = place.center() + QPointF(0, drop * size)
    angles = (first + 2 * pi * i / corners for i in range(corners))
    outline = QPolygonF([centre + QPointF(cos(a), sin(a)) * radius * size for a in angles])
    pen = QPen(QColor(fill or ink), 1.4, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawPolygon(outline)
    lettering = font(bold=True)
    lettering.setPixelSize(max(1, round(size * (0.26 if size > 44 else 0.44))))
    painter.setFont(lettering)
    painter.setPen(QColor(ink))
    painter.drawText(place.translated(0, drop * size), Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()
