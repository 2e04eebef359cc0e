"""The board's strip of rolls: the newest large with its dice, and the ones before it in words."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF

from sheetapp.core.public import PublicRoll
from sheetapp.ui.controls.dice import paint_die
from sheetapp.ui.public.brush import LEFT, RIGHT, Brush

_DIE = 40  # the size at which a die is painted, and from which it is scaled
_BESIDE = 32  # the width in units from which the earlier rolls go beside the newest


def paint_rolls(brush: Brush, room: QRectF, unit: float, rolls: Sequence[PublicRoll]) -> None:
    (newest, *earlier), c = rolls, brush.colours
    brush.fill(QRectF(room.left(), room.top(), room.width(), max(1, unit / 20)), c.line)
    room = room.adjusted(0, unit * 0.3, 0, 0)
    own = QRectF(room.left(), room.top(), room.width(), unit * 4.1)
    older, side = room.adjusted(0, own.height(), 0, 0), LEFT
    if earlier and room.width() > _BESIDE * unit:
        own.setWidth(room.width() * 0.56)
        older, side = room.adjusted(own.width() + unit, unit * 0.3, 0, 0), RIGHT
    words = QRectF(own.left(), own.top(), own.width(), unit * 2)
    brush.write_to_fit(words, newest.text, unit * 1.8, c.accent, serif=True)
    _paint_dice(brush, own.adjusted(0, words.height(), 0, 0), newest)
    for i, roll in enumerate(earlier[: int(older.height() / (unit * 1.15))]):
        line = QRectF(older.left(), older.top() + i * unit * 1.15, older.width(), unit * 1.15)
        brush.write(line, roll.text, unit * 0.8, c.muted, side)


def _paint_dice(brush: Brush, room: QRectF, roll: PublicRoll) -> None:
    count, c, painter = len(roll.dice) + 2 * bool(roll.more_dice), brush.colours, brush.painter
    if not count:
        return
    size, across = max(
        (min(room.height() / rows, room.width() / ceil(count / rows)), ceil(count / rows))
        for rows in (1, 2, 3)
    )

    def place(i: int) -> QRectF:
        return QRectF(room.left() + i % across * size, room.top() + i // across * size, size, size)

    for i, die in enumerate(roll.dice):
        ink, solid = c.of(die.tone), die.tone == "good"
        painter.save()
        painter.translate(place(i).topLeft())
        painter.scale(size / _DIE, size / _DIE)
        shape = QRectF(0, 1, _DIE - 2, _DIE - 2)
        face, fill = (c.window, ink) if solid else (ink, "")
        paint_die(painter, shape, die.sides, str(die.value), face, fill, die.tone == "bad")
        painter.restore()
    if roll.more_dice:
        rest = place(len(roll.dice)).adjusted(0, 0, size * 2, 0)
        brush.write(rest, f"+{roll.more_dice}", size * 0.55, c.muted)
