"""A column of cards that goes on in a second and a third where there is room."""

from itertools import accumulate

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QLayout

from sheetapp.ui.reflow import Cell, Row, even_widths
from sheetapp.ui.theme import px


class Newspaper(Row):
    """Columns from `least` to `most` wide. A card keeps its column while others grow or shrink."""

    def __init__(self, least: int, most: int, gap: int = 10) -> None:
        self._least, self._most = px(least), px(most)
        self._breaks: dict[tuple[int, int], list[int]] = {}
        super().__init__(gap)

    def wanted_width(self) -> int:
        return self._least

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            bottoms = (place.bottom() + 1 for _, place in self._places(width))
            self._heights[width] = max(bottoms, default=0)
        return self._heights[width]

    def _place(self, rect: QRect) -> None:
        QLayout.setGeometry(self, rect)
        places = self._places(rect.width())
        for cell, place in places:
            if cell.item:
                cell.item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[Cell, QRect]]:
        cells, gap = self._cells(), self.spacing()
        across = max(1, min(len(cells), (width + gap) // (self._least + gap)))
        widths = even_widths(min(width, across * self._most), across, gap)
        if (key := (across, len(cells))) not in self._breaks:
            heights = [cell.height(widths[0]) + gap for cell in cells]
            self._breaks[key] = _even_breaks(heights, across)
        places, x = [], 0
        starts = self._breaks[key]
        for start, end, wide in zip([0, *starts], [*starts, len(cells)], widths, strict=False):
            y = 0
            for cell in cells[start:end]:
                places.append((cell, QRect(x, y, wide, cell.height(wide))))
                y += places[-1][1].height() + gap
            x += wide + gap
        return places


def _even_breaks(heights: list[int], columns: int) -> list[int]:
    """The positions at which each column after the first starts."""
    tops = [0, *accumulate(heights)]
    breaks = [0]
    for left in range(columns, 1, -1):
        aim = tops[breaks[-1]] + (tops[-1] - tops[breaks[-1]]) / left
        choices = range(breaks[-1] + 1, len(heights) - left + 2)
        breaks.append(min((abs(tops[i] - aim), i) for i in choices)[1])
    return breaks[1:]
