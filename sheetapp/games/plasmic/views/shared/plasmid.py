"""A spell's likeness. Its name gives it a shape and a colour, and its Magnitude gives it eyes."""

from math import cos, sin, tau
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF, QRadialGradient
from PySide6.QtWidgets import QWidget

from sheetapp.games.plasmic.model import Spell
from sheetapp.ui.theme import colours, px

_STEPS = 96
_INK = "#25211c"


def colour_of(spell: Spell) -> QColor:
    return QColor.fromHslF(Random(spell.title).random(), 0.65, 0.6)


def paint_plasmid(painter: QPainter, place: QRectF, spell: Spell) -> None:
    """An unsettled spell bristles, and an accommodating one dozes. A draft is only an outline."""
    rng = Random(spell.title)
    hue, lobes, turn, lean = rng.random(), rng.randint(3, 7), rng.random() * tau, rng.random() * tau
    depth, glance = rng.uniform(0.07, 0.15), QPointF(rng.uniform(-1, 1), rng.uniform(-0.6, 1))
    size, centre = min(place.width(), place.height()) * 0.41, place.center()

    def edge(angle: float) -> QPointF:
        reach = 1 + depth * sin(lobes * angle + turn) + 0.07 * sin(2 * angle + lean)
        if spell.tag == "unsettled":
            reach += 0.07 * sin(24 * angle)
        return centre + QPointF(cos(angle) * 1.12, sin(angle)) * reach * size

    outline = QPolygonF([edge(tau * i / _STEPS) for i in range(_STEPS)])
    glow = QRadialGradient(centre - QPointF(size, size) * 0.3, size * 1.6)
    glow.setColorAt(0, QColor.fromHslF(hue, 0.75, 0.84))
    glow.setColorAt(1, QColor.fromHslF(hue, 0.5, 0.56))
    eyes = spell.listing.magnitude or 0
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if eyes:
        painter.setPen(QPen(QColor.fromHslF(hue, 0.45, 0.4), 1.2))
        painter.setBrush(glow)
    else:
        painter.setPen(QPen(QColor(colours().muted), 1.2, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPolygon(outline)
    radius = size * (0.42 - 0.06 * eyes)
    for i in range(eyes):
        eye = centre + QPointF((i - (eyes - 1) / 2) * radius * 2.2, -size * 0.08)
        if spell.tag == "accommodating":
            painter.setPen(QPen(QColor(_INK), 1.6))
            lid = QRectF(eye.x() - radius, eye.y() - radius, 2 * radius, 1.6 * radius)
            painter.drawArc(lid, 200 * 16, 140 * 16)
            continue
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("white"))
        painter.drawEllipse(eye, radius, radius)
        painter.setBrush(QColor(_INK))
        painter.drawEllipse(eye + glance * radius * 0.35, radius * 0.48, radius * 0.48)
    painter.restore()


class Plasmid(QWidget):
    def __init__(self, side: int) -> None:
        super().__init__()
        self._spell = Spell()
        self.setFixedSize(px(side * 1.15), px(side))

    def show_spell(self, spell: Spell) -> None:
        self._spell = spell
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_plasmid(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), self._spell)
