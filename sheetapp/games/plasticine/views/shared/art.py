"""Plasticine's look on screen: comic bursts, and dice and signs in the colours of clay."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from sheetapp.core.journal import Face
from sheetapp.games.plasticine.model.power import PartKind
from sheetapp.games.plasticine.model.units import Attribute
from sheetapp.ui.controls.dice import paint_plain_face
from sheetapp.ui.theme import colours, current

ORANGE, RED, BLUE, GREEN, PURPLE = "#b85c00", "#c23a2e", "#2466b3", "#2b7d46", "#7a4fa3"
"""White can be read on each."""
CLAY: dict[Attribute, str] = {"ACT": ORANGE, "ACC": RED, "DEF": BLUE, "PER": GREEN}

_YELLOW, _INK = "#f7c531", "#25211c"
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # on a grid of 3 by 3

# The corners of each sign, as the digits x and y on a grid of 0 to 8.
_SHIELD, _PLUS = "40 81 85 48 05 01", "30 50 53 83 85 55 58 38 35 05 03 33"
_ARROW, _EYE = "03 43 40 84 48 45 05", "04 22 41 62 84 66 47 26"
_SIGNS: dict[PartKind | None, tuple[str, str]] = {
    "reduce": (RED, "40 53 81 64 87 55 48 35 07 24 01 33"),
    "improve": (GREEN, _PLUS),
    "resist": (BLUE, _SHIELD),
    "move": (ORANGE, _ARROW),
    "push": (ORANGE, _ARROW),
    "detect": (GREEN, _EYE),
    "signal": (GREEN, "01 81 86 46 18 26 06"),
    "pool": (PURPLE, "40 87 07"),
    "attribute": (PURPLE, "40 87 07"),
    None: (PURPLE, "41 74 47 14"),
}


def paint_burst(painter: QPainter, place: QRectF, fill: str, seed: int, points: int = 13) -> None:
    """An uneven star with a shadow. `seed` gives each its own points."""
    drop = max(1.0, place.height() / 24)
    room = place.adjusted(0, 0, -drop, -drop)

    def corner(i: int) -> QPointF:
        reach = 0.76 if i % 2 else 1 - (i * 7 + seed * 3) % 5 * 0.03
        angle = pi * (i + seed * 0.7) / points
        away = QPointF(cos(angle) * room.width(), sin(angle) * room.height())
        return room.center() + away * (reach / 2)

    star = QPolygonF([corner(i) for i in range(2 * points)])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#000" if current().dark else _INK))
    painter.drawPolygon(star.translated(drop, drop))
    painter.setBrush(QColor(fill))
    painter.drawPolygon(star)


def paint_sign(painter: QPainter, place: QRectF, kind: PartKind | None) -> None:
    """The small sign for a kind of power. None is a skill."""
    (clay, corners), unit = _SIGNS[kind], place.width() / 8
    points = (QPointF(int(x), int(y)) * unit for x, y in map(list, corners.split()))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(clay).lighter(135 if current().dark else 100))
    painter.drawPolygon(QPolygonF([place.topLeft() + point for point in points]))
    if corners == _EYE:
        painter.setBrush(QColor(colours().card))
        painter.drawEllipse(place.center(), place.width() / 6, place.width() / 6)


def paint_thrown(painter: QPainter, place: QRectF, face: Face) -> None:
    """A die with pips. The wild die is a yellow burst, and what it takes off is hollow."""
    if face.sides != 6 or face.value not in _PIPS:
        paint_plain_face(painter, place, face)
        return
    side, wild = place.width(), face.note == "wild"
    block = place.adjusted(side * 0.05, side * 0.05, -side * 0.05, -side * 0.05)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    if wild:
        out = side * 0.08
        paint_burst(painter, place.adjusted(-out, -out, out, out), _YELLOW, face.value, 10)
    elif face.tone == "bad":
        painter.setPen(QPen(QColor(colours().bad), 1.4, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(block, side * 0.22, side * 0.22)
    else:
        for clay, lift in ((QColor(BLUE).darker(150), 0), (QColor(BLUE), side * 0.07)):
            painter.setBrush(clay)
            painter.drawRoundedRect(block.adjusted(0, 0, 0, -lift), side * 0.22, side * 0.22)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_INK if wild else colours().bad if face.tone == "bad" else "#fff"))
    middle, step = place.center() - QPointF(0, side * 0.03), side * (0.2 if wild else 0.225)
    for spot in map(int, _PIPS[face.value]):
        centre = middle + QPointF(spot % 3 - 1, spot // 3 - 1) * step
        painter.drawEllipse(centre, side * 0.082, side * 0.082)
    painter.restore()
