"""Layouts that wrap by themselves, so that one page fits any width and text size.

A row stays on one line while each part has the width that it wants. A part wants the width at
which nothing inside it wraps, so the outermost row gives way first.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QLayout, QLayoutItem, QWidget, QWidgetItem
from shiboken6 import Shiboken

from sheetapp.ui.theme import px

WANTED = "wanted_width"
"""The property of a widget that says for itself how wide it wants to be."""

_LEAST_CONTROL, _LEAST_FLOW = 90, 240
_UNBOUNDED = 1 << 20
_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical


class Cell(Struct, frozen=True):
    """A part that is on view, measured. A stretch has no `item`."""

    item: QLayoutItem | None
    share: int
    least: int = 0
    wanted: int = 0
    hint: int = 0
    most: int = _UNBOUNDED
    holds_parts: bool = False
    grows_across: bool = False
    grows_down: bool = False
    wraps: bool = False  # its height depends on its width
    least_height: int = 0

    def height(self, width: int) -> int:
        if self.item and self.wraps:
            return max(self.least_height, self.item.heightForWidth(width))
        return self.least_height


Line = list[tuple[Cell, int]]
"""Cells with their widths, from left to right."""


class Box(QBoxLayout):
    """A layout that knows its parts, since `itemAt` is not safe to call."""

    places = True  # but not while `ui.settling` starts the layouts of a new page

    def __init__(self, direction: QBoxLayout.Direction, gap: int) -> None:
        self._parts: list[tuple[QWidget | QLayout | None, int]] = []
        self._wanted: int | None = None
        super().__init__(direction)
        self.setSpacing(gap)
        self.setContentsMargins(0, 0, 0, 0)

    def insert(self, index: int, part: QWidget | QLayout | None, share: int = 0) -> None:
        """Put in a widget, a layout or a stretch. An index of -1 is the end."""
        self._parts.insert(len(self._parts) if index < 0 else index, (part, share))
        if part is None:
            self.insertStretch(index, share)
        elif isinstance(part, QWidget):
            self.insertWidget(index, part, share)
        else:
            self.insertLayout(index, part, share)

    def addWidget(self, widget: QWidget, share: int = 0) -> None:  # type: ignore[override]
        self.insert(-1, widget, share)

    def removeWidget(self, widget: QWidget) -> None:
        self._parts = [each for each in self._parts if each[0] is not widget]
        super().removeWidget(widget)

    def invalidate(self) -> None:
        self._wanted = None
        super().invalidate()

    def setGeometry(self, rect: QRect) -> None:
        if Box.places:
            self._place(rect)

    def wanted_width(self) -> int:
        if self._wanted is None:
            widths = (_wanted(part, item) for part, item, _ in self._shown() if part and item)
            self._wanted = max(widths, default=0) + self._margins().width()
        return self._wanted

    def _place(self, rect: QRect) -> None:
        super().setGeometry(rect)

    def _shown(self) -> Iterator[tuple[QWidget | QLayout | None, QLayoutItem | None, int]]:
        if len(self._parts) != self.count():  # a widget was deleted, or went to another layout
            self._parts = [
                (part, share)
                for part, share in self._parts
                if part is None or (Shiboken.isValid(part) and self.indexOf(part) >= 0)
            ]
        for part, share in self._parts:
            if part is None:
                yield None, None, share
            elif Shiboken.isValid(part):
                item = QWidgetItem(part) if isinstance(part, QWidget) else part
                if not item.isEmpty():
                    yield part, item, share

    def _margins(self) -> QSize:
        return QSize(0, 0).grownBy(self.contentsMargins())


class Row(Box):
    """Left to right, on as many lines as it takes. Parts with a share get the spare width."""

    def __init__(self, gap: int = 6, wraps: bool = True) -> None:
        self._wraps = wraps
        self._measured: list[Cell] | None = None
        self._heights: dict[int, int] = {}
        self._lines_at: dict[int, list[Line]] = {}
        self._sizes: tuple[QSize, QSize] | None = None
        super().__init__(QBoxLayout.Direction.LeftToRight, gap)

    def invalidate(self) -> None:
        self._measured, self._sizes, self._heights, self._lines_at = None, None, {}, {}
        super().invalidate()

    def wanted_width(self) -> int:
        return self._span([cell.wanted for cell in self._cells() if cell.item])

    def minimumSize(self) -> QSize:
        return self._least_and_hint()[0]

    def sizeHint(self) -> QSize:
        return self._least_and_hint()[1]

    def hasHeightForWidth(self) -> bool:
        return self._wraps or super().hasHeightForWidth()

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            margins = self._margins()
            heights = [line_height(line) for line in self._known_lines(width - margins.width())]
            gaps = self._line_gap() * max(0, len(heights) - 1)
            self._heights[width] = sum(heights) + gaps + margins.height()
        return self._heights[width]

    def minimumHeightForWidth(self, width: int) -> int:
        return self.heightForWidth(width)

    def _place(self, rect: QRect) -> None:
        QLayout.setGeometry(self, rect)
        room = self.contentsRect()
        lines, gap, y = self._known_lines(room.width()), self.spacing(), room.top()
        spare = rect.height() - self.heightForWidth(rect.width())
        tall = [self._takes_spare_height(line, len(lines)) for line in lines]
        for line, grows in zip(lines, tall, strict=True):
            x, height = room.left(), line_height(line) + (spare // sum(tall) if grows else 0)
            for cell, width in line:
                if cell.item:
                    cell.item.setGeometry(QRect(x, y, width, height))
                x += width + (gap if cell.item else 0)
            y += height + self._line_gap()

    def _least_and_hint(self) -> tuple[QSize, QSize]:
        if self._sizes is None:
            parts = [cell for cell in self._cells() if cell.item]
            least = [cell.least for cell in parts]
            narrowest = self._span([max(least, default=0)] if self._wraps else least)
            self._sizes = (
                QSize(narrowest, super().minimumSize().height()),
                QSize(self._span([cell.hint for cell in parts]), super().sizeHint().height()),
            )
        return self._sizes

    def _known_lines(self, width: int) -> list[Line]:
        if (lines := self._lines_at.get(width)) is None:
            lines = self._lines_at[width] = self._lines(width)
        return lines

    def _lines(self, width: int) -> list[Line]:
        cells = self._cells()
        runs = self._wrapped(cells, [cell.wanted for cell in cells], width)
        return [self._shared_out(run, width) for run in runs]

    def _wrapped(self, cells: list[Cell], widths: list[int], room: int) -> list[list[Cell]]:
        runs: list[list[Cell]] = [[]]
        x, gap = 0, self.spacing()
        for cell, width in zip(cells, widths, strict=True):
            if cell.item:
                if x and x + width > room and self._wraps:
                    runs.append([])
                    x = 0
                x += width + gap
            runs[-1].append(cell)
        return runs

    def _shared_out(self, run: list[Cell], width: int) -> Line:
        """Give each cell of a line its width."""
        parts = [cell for cell in run if cell.item]
        room = width - self.spacing() * (len(parts) - 1)
        if len(parts) == 1 and parts[0].holds_parts and len(run) < len(self._cells()):
            return [(parts[0], min(room, parts[0].most))]
        starts = [cell.wanted if cell.share else cell.hint for cell in run]
        if sum(starts) <= room:
            return list(zip(run, _grown(run, starts, self._weights(run), room), strict=True))
        floors = [cell.wanted for cell in run]
        if sum(floors) > room:
            starts, floors = floors, [min(cell.least, room) for cell in run]
        kept = max(0, room - sum(floors)) / max(1, sum(starts) - sum(floors))
        widths = (low + int((high - low) * kept) for low, high in zip(floors, starts, strict=True))
        return list(zip(run, widths, strict=True))

    def _weights(self, run: list[Cell]) -> list[int]:
        """Spare width goes by shares, or else to what expands, or else to all alike."""
        for weights in ([c.share for c in run], [int(c.grows_across) for c in run]):
            if any(weights):
                return weights
        alike = not any(cell.share for cell in self._cells())
        return [int(alike or cell.holds_parts) for cell in run]

    def _takes_spare_height(self, line: Line, lines: int) -> bool:
        return lines == 1 or any(cell.grows_down for cell, _ in line)

    def _cells(self) -> list[Cell]:
        if self._measured is None:
            self._measured = [_measure(*each) for each in self._shown()]
        return self._measured

    def _span(self, widths: Sequence[int]) -> int:
        return sum(widths) + self.spacing() * max(0, len(widths) - 1) + self._margins().width()

    def _line_gap(self) -> int:
        return min(self.spacing(), 10)


class Flow(Row):
    """Left to right, wrapping like words. Nothing in it is stretched."""

    def __init__(self, *widgets: QWidget, gap: int = 6) -> None:
        super().__init__(gap)
        for widget in widgets:
            self.addWidget(widget)

    def wanted_width(self) -> int:
        return min(super().wanted_width(), max(self.minimumSize().width(), px(_LEAST_FLOW)))

    def _lines(self, width: int) -> list[Line]:
        cells = self._cells()
        runs = self._wrapped(cells, [cell.hint for cell in cells], width)
        return [[(cell, min(cell.hint, width)) for cell in run] for run in runs]

    def _takes_spare_height(self, line: Line, lines: int) -> bool:
        return False


class Grid(Row):
    """Equal columns, as many as fit, with the lines about equally full.

    A column is at least `least` wide. Without that, parts that fit on one line stay a plain row.
    If it `fills`, a short last line is shared out among what it has.
    """

    def __init__(
        self, *widgets: QWidget, least: int = 0, gap: int = 6, fills: bool = False
    ) -> None:
        self._least, self._fills = px(least), fills
        super().__init__(gap)
        for widget in widgets:
            self.addWidget(widget)

    def wanted_width(self) -> int:
        return self._span([self._least]) if self._least else super().wanted_width()

    def across(self, cells: list[Cell], width: int) -> int:
        needed = max(1, self._least, *(c.least if self._least else c.wanted for c in cells))
        return columns_across(len(cells), width, needed, self.spacing())

    def _lines(self, width: int) -> list[Line]:
        cells, gap = self._cells(), self.spacing()
        if not cells or (not self._least and len(super()._lines(width)) == 1):
            return super()._lines(width)
        across = self.across(cells, width)
        runs = (cells[i : i + across] for i in range(0, len(cells), across))
        shared = ((run, len(run) if self._fills else across) for run in runs)
        return [list(zip(run, even_widths(width, n, gap), strict=False)) for run, n in shared]

    def _takes_spare_height(self, line: Line, lines: int) -> bool:
        return bool(self._least) or lines == 1


def columns_across(count: int, width: int, least: int, gap: int) -> int:
    """How many of these parts a grid has on a line."""
    lines = -(-count // max(1, (width + gap) // (least + gap)))
    return -(-count // lines)


def even_widths(width: int, count: int, gap: int) -> list[int]:
    edges = [(width + gap) * i // count for i in range(count + 1)]
    return [edges[i + 1] - edges[i] - gap for i in range(count)]


def line_height(line: Line) -> int:
    return max((cell.height(width) for cell, width in line), default=0)


def _measure(part: QWidget | QLayout | None, item: QLayoutItem | None, share: int) -> Cell:
    if part is None or item is None:
        return Cell(None, share)
    least, hint, grows = item.minimumSize(), item.sizeHint(), item.expandingDirections()
    wanted, wraps = _wanted(part, item, least, hint), item.hasHeightForWidth()
    return Cell(
        item,
        share,
        least.width(),
        wanted,
        max(wanted, hint.width()),
        item.maximumSize().width(),
        isinstance(part, QLayout) or part.layout() is not None,
        _ACROSS in grows,
        _DOWN in grows,
        wraps,
        least.height() if wraps or _DOWN in grows else max(least.height(), hint.height()),
    )


def _wanted(
    part: QWidget | QLayout,
    item: QLayoutItem,
    least: QSize | None = None,
    hint: QSize | None = None,
) -> int:
    """`least` and `hint` are the item's sizes, if they are known already."""
    if isinstance(part, Box):
        return part.wanted_width()
    if isinstance(part, QLayout):
        return item.minimumSize().width()
    if own := part.property(WANTED):
        wanted = int(own)
    elif isinstance(layout := part.layout(), Box):
        wanted = layout.wanted_width() + QSize(0, 0).grownBy(part.contentsMargins()).width()
    else:
        prose = item.hasHeightForWidth()
        wanted = min((hint or item.sizeHint()).width(), px(_LEAST_CONTROL * (2 if prose else 1)))
    return max((least or item.minimumSize()).width(), min(wanted, part.maximumWidth()))


def _grown(run: list[Cell], starts: list[int], weights: list[int], room: int) -> list[int]:
    """Widths in proportion to the weights, but none under its start or over its most."""
    widths = list(starts)
    free = [i for i, weight in enumerate(weights) if weight]
    while free:
        left = room - sum(width for i, width in enumerate(widths) if i not in free)
        unit = left / sum(weights[i] for i in free)
        held = {i: starts[i] for i in free if unit * weights[i] < starts[i]} or {
            i: max(starts[i], run[i].most) for i in free if unit * weights[i] > run[i].most
        }
        if not held:
            held = {i: int(unit * weights[i]) for i in free}
            held[free[-1]] += left - sum(held.values())
        widths = [held.get(i, width) for i, width in enumerate(widths)]
        free = [i for i in free if i not in held]
    return widths
