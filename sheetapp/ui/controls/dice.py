"""The shapes of dice, and how a thrown one looks."""

from collections.abc import Callable
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from sheetapp.core.journal import Face
from sheetapp.ui.theme import colours, font

# Corners, the angle of the first, the radius and the drop of the centre, as shares of the box.
_OUTLINES = {
    4: (3, -pi / 2, 0.57, 0.13),
    6: (4, pi / 4, 0.58, 0.0),
    8: (4, 0.0, 0.52, 0.0),
    12: (5, -pi / 2, 0.51, 0.04),
    20: (6, -pi / 2, 0.51, 0.0),
}
_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0))

FacePainter = Callable[[QPainter, QRectF, Face], None]
"""Paints one thrown die in a square. Its note is written under it by the caller."""


def paint_plain_face(painter: QPainter, place: QRectF, face: Face) -> None:
    """Solid for a good die, and otherwise an outline. A d6 has pips."""
    c, text = colours(), str(face.value)
    if face.sides == 6:
        ink = c.muted if face.tone == "plain" else c.of(face.tone)
        paint_d6(painter, place, face.value, ink, face.tone == "good")
    elif face.tone == "good":
        paint_die(painter, place, face.sides, text, c.card, c.good)
    else:
        paint_die(painter, place, face.sides, text, c.of(face.tone), dashed=face.tone == "bad")


_games_painter: FacePainter = paint_plain_face


def use_face_painter(paint: FacePainter | None) -> None:
    """Paint thrown dice as the open game does."""
    global _games_painter
    _games_painter = paint or paint_plain_face


def paint_face(painter: QPainter, place: QRectF, face: Face) -> None:
    """Paint a thrown die in the open game's way. A typed total is a circle in every game."""
    (_games_painter if face.sides else paint_plain_face)(painter, place, face)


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


def paint_die(
    painter: QPainter,
    place: QRectF,
    sides: int,
    text: str,
    ink: str,
    fill: str = "",
    dashed: bool = False,
) -> None:
    """Paint a die with `text` on it, in `ink`: solid with a `fill`, and otherwise an outline.

    With no `sides` it is a circle.
    """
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
    if sides:
        painter.drawPolygon(outline)
    else:
        painter.drawEllipse(centre, size * 0.48, size * 0.48)
    lettering = font(bold=True)
    share = (0.46 if size < 32 else 0.38) * min(1, 2.2 / max(1, len(text)))
    lettering.setPixelSize(max(1, round(size * share * (0.8 if text[:1] == "d" else 1))))
    painter.setFont(lettering)
    painter.setPen(QColor(ink))
    painter.drawText(place.translated(0, drop * size), Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()
