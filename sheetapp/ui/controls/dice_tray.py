"""Thrown dice, laid out as large as their room allows."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from sheetapp.core.journal import Face, Throw
from sheetapp.ui.controls.dice import paint_face
from sheetapp.ui.labels import one_line
from sheetapp.ui.theme import colours, font, px

_SMALLEST = 22
_CENTRED = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


class Tray(NamedTuple):
    """Where each die and each throw's label goes. `left_out` counts the dice with no room."""

    side: int
    height: int
    faces: list[tuple[QRectF, Face]]
    labels: list[tuple[QRectF, str]]
    left_out: int = 0


def lay_out_dice(throws: Sequence[Throw], width: int, side: int) -> Tray:
    """Dice of this side, in as many lines as they need. Short throws share a line."""
    metrics, gap = QFontMetrics(_lettering(side)), max(4, side // 6)
    over = metrics.height() + gap // 2 if any(throw.label for throw in throws) else 0
    under = metrics.height() if any(f.note for throw in throws for f in throw.faces) else 0
    faces, labels = [], []
    x = y = 0
    for throw in throws:
        notes = {face.note for face in throw.faces}
        step = min(width, max([side, *map(metrics.horizontalAdvance, notes)])) + gap
        label = min(metrics.horizontalAdvance(one_line(throw.label)) + gap, width + gap)
        if x and x + max(label, step * len(throw.faces)) - gap > width:
            x, y = 0, y + over + side + under + gap
        labels.append((QRectF(x, y, label, over), throw.label))
        end = x + label
        for face in throw.faces:
            if x and x + step - gap > width:
                x, y, end = 0, y + side + under + gap // 2, 0
            faces.append((QRectF(x, y + over, step - gap, side + under), face))
            x += step
        x = max(x, end) + 2 * gap
    return Tray(side, y + over + side + under if faces else 0, faces, labels)


def fit_dice(throws: Sequence[Throw], width: int, height: int, largest: int) -> Tray:
    """The largest dice that fit. If not even the smallest do, the last are left out."""
    side = max(largest, px(_SMALLEST))
    while (tray := lay_out_dice(throws, width, side)).height > height and side > px(_SMALLEST):
        side = max(px(_SMALLEST), min(side * 7 // 8, height))
    if tray.height <= height:
        return tray
    faces = [each for each in tray.faces if each[0].bottom() <= height]
    if not faces:
        return Tray(side, 0, [], [])
    bottom = faces[-1][0].bottom()
    labels = [each for each in tray.labels if each[0].bottom() <= faces[-1][0].top()]
    return Tray(side, round(bottom), faces, labels, len(tray.faces) - len(faces) + 1)


def paint_tray(painter: QPainter, tray: Tray, tumble: float = 0) -> None:
    """Paint from the painter's origin. `tumble` goes from 1 to 0 as the dice come to rest."""
    c = colours()
    painter.setFont(_lettering(tray.side))
    painter.setPen(QColor(c.muted))
    for place, label in tray.labels:
        elide, room = Qt.TextElideMode.ElideRight, round(place.width())
        painter.drawText(place, 0, painter.fontMetrics().elidedText(one_line(label), elide, room))
    if tray.left_out:
        place = tray.faces[-1][0].adjusted(0, 0, tray.side, 0)
        painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, f"+{tray.left_out}")
    for i, (cell, face) in enumerate(tray.faces[:-1] if tray.left_out else tray.faces):
        painter.save()
        painter.translate(cell.center().x(), cell.top() + tray.side / 2)
        painter.rotate(tumble * (50 if i % 2 else -70))
        half = tray.side / 2
        paint_face(painter, QRectF(-half, -half, tray.side, tray.side), face)
        painter.restore()
        painter.setPen(QColor(c.muted if face.tone == "plain" else c.of(face.tone)))
        painter.drawText(cell.adjusted(0, tray.side, 0, 0), _CENTRED, face.note)


def _lettering(side: int) -> QFont:
    made = font(bold=side >= px(40))
    made.setPixelSize(max(px(10), min(side // 4, px(17))))
    return made
