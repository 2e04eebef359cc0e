"""Shares out the board's room, so that everything is as large as it can be."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF

from sheetapp.ui.theme import font

WRAPPED = int(Qt.TextFlag.TextWordWrap)
ROW = 1.9  # a row's height, in letter sizes
COLUMN_GAP = 0.8
_MOST_COLUMNS = 6
_LARGEST_NAME, _LARGEST_TEXT = 1.5, 1.25  # in units
_SHARES_ABOVE, _SHARES_BESIDE = (0.2, 0.3, 0.42, 0.55, 0.7), (0.4, 0.5, 0.62)


class Grid(NamedTuple):
    size: float
    columns: int
    rows: int


class Body(NamedTuple):
    """Where the read-aloud text and the people go, and the size of each one's letters."""

    text: QRectF
    text_size: float
    people: QRectF
    grid: Grid


def lettering(size: float, bold: bool = False, serif: bool = False) -> QFont:
    made = font(bold=bold, serif=serif)
    made.setPixelSize(max(1, int(size)))
    return made


def width_in_letters(text: str, bold: bool = False, serif: bool = False) -> float:
    return QFontMetricsF(lettering(100, bold, serif)).horizontalAdvance(text) / 100


def body(room: QRectF, unit: float, text: str, people: int, row_width: float) -> Body:
    """The text goes above the people or beside them. `row_width` is in letter sizes."""

    def laid_out(for_text: QRectF, for_people: QRectF) -> Body:
        size = _text_size(text, for_text.width() - unit, for_text.height(), unit) if text else 0
        return Body(for_text, size, for_people, _grid(for_people, people, row_width, unit))

    def above(height: float) -> Body:
        top = QRectF(room.left(), room.top(), room.width(), height)
        return laid_out(top, room.adjusted(0, height + unit * 0.8, 0, 0))

    def beside(width: float) -> Body:
        left = QRectF(room.left(), room.top(), width - unit, room.height())
        return laid_out(left, room.adjusted(width, 0, 0, 0))

    if not text or not people:
        return laid_out(room, room)
    choices = [above(room.height() * share) for share in _SHARES_ABOVE]
    choices += [beside(room.width() * share) for share in _SHARES_BESIDE]
    best = max(choices, key=lambda b: (min(b.text_size, b.grid.size), b.text_size + b.grid.size))
    if best.text.width() < room.width():
        return best
    used = text_height(text, best.text_size, room.width() - unit)
    return above(min(used + 1, best.text.height()))


def text_height(text: str, size: float, width: float) -> float:
    metrics = QFontMetricsF(lettering(size))
    return metrics.boundingRect(QRectF(0, 0, width, 0), WRAPPED, text).height()


@lru_cache(maxsize=64)
def _text_size(text: str, width: float, height: float, unit: float) -> int:
    least, most = 1, max(1, int(unit * _LARGEST_TEXT))
    while least < most:
        size = (least + most + 1) // 2
        least, most = (
            (size, most) if text_height(text, size, width) <= height else (least, size - 1)
        )
    return least


def _grid(room: QRectF, people: int, row_width: float, unit: float) -> Grid:
    """Of the numbers of columns that give the largest letters, the fewest."""

    def with_columns(columns: int) -> Grid:
        rows = max(1, ceil(people / columns))
        across = room.width() / (columns * row_width + (columns - 1) * COLUMN_GAP)
        size = min(unit * _LARGEST_NAME, room.height() / (rows * ROW), across)
        return Grid(max(1.0, size), columns, rows)

    return max(map(with_columns, range(1, _MOST_COLUMNS + 1)), key=lambda grid: grid.size)
