"""Rows, columns, cards and scrolling, for laying out a view by hand."""

from collections.abc import Callable
from typing import Literal, TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from sheetapp.state.ref import Ref
from sheetapp.ui.labels import Label

T = TypeVar("T")
W = TypeVar("W", bound=QWidget)

STRETCH = None
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or a layout, alone or with its share of the spare room, or `STRETCH`."""


def row(*parts: Part, gap: int = 6) -> QHBoxLayout:
    layout = QHBoxLayout()
    add(layout, *parts)
    layout.setSpacing(gap)
    layout.setContentsMargins(0, 0, 0, 0)
    return layout


def column(*parts: Part, gap: int = 6) -> QVBoxLayout:
    layout = QVBoxLayout()
    add(layout, *parts)
    layout.setSpacing(gap)
    layout.setContentsMargins(0, 0, 0, 0)
    return layout


def add(layout: QBoxLayout, *parts: Part) -> None:
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item, share)
        else:
            layout.addLayout(item, share)


def box(layout: QLayout, look: Literal["", "inset", "notice"] = "") -> QFrame:
    """A layout as one widget, to show and hide. An inset or a notice has a frame."""
    frame = QFrame()
    frame.setLayout(layout)
    if look:
        frame.setProperty("look", look)
        layout.setContentsMargins(10, 8, 10, 8)
    return frame


def labelled(text: str, widget: QWidget) -> QFrame:
    """A name on the left, and its control on the right."""
    return box(row(Label(text), STRETCH, widget))


def stacked(text: str, widget: QWidget) -> QFrame:
    """A small name over its control."""
    return box(column(Label(text, "small"), widget, gap=2))


def shown_when(ref: Ref[T], widget: W) -> W:
    """Show the widget only while the ref's value is true."""
    ref.watch(widget, lambda value: set_shown(widget, bool(value)))
    return widget


def set_shown(widget: QWidget, shown: bool) -> None:
    """`setVisible`, except that a widget not yet in a window does not become one."""
    if not shown or widget.parentWidget() is not None:
        widget.setVisible(shown)


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


class Card(QFrame):
    """A white panel. `head` is the row of its heading; `body` is the column under that."""

    def __init__(self, title: str = "", *parts: Part, aside: QWidget | None = None) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self.setAccessibleName(title)
        self.head = row()
        if title:
            add(self.head, Label(title.upper(), "heading"), STRETCH)
        if aside:
            add(self.head, aside)
        self.body = column(self.head, *parts)
        self.body.setContentsMargins(13, 10, 13, 11)
        self.setLayout(self.body)


class Scrolled(QScrollArea):
    """Fills its room, and scrolls rather than clips when there is too little."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        content = box(layout)
        content.setObjectName("scrolled")
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def focusNextPrevChild(self, next: bool) -> bool:
        """Leave any scrolling to `ui.focus`. Qt would also scroll when a control vanishes."""
        return QWidget.focusNextPrevChild(self, next)


class Repeated(QWidget):
    """A widget for each item of a list. `make` gets the item's ref and its position.

    Widgets stay with their positions, so only the last are ever added or removed.
    """

    def __init__(
        self,
        items: Ref[tuple[T, ...]],
        make: Callable[[Ref[T], int], QWidget],
        layout: QLayout | None = None,
    ) -> None:
        super().__init__()
        self.widgets: list[QWidget] = []
        holder = column() if layout is None else layout
        self.setLayout(holder)

        def resize(count: int) -> None:
            while len(self.widgets) > count:
                holder.removeWidget(self.widgets[-1])
                discard(self.widgets.pop())
            while (i := len(self.widgets)) < count:
                self.widgets.append(make(items.at(lambda each: each[i]), i))
                holder.addWidget(self.widgets[-1])

        items.view(len).watch(self, resize)


class Flow(QLayout):
    """Left to right, wrapping like words."""

    def __init__(self, *widgets: QWidget, gap: int = 6) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setSpacing(gap)
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:  # type: ignore[override]
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:  # type: ignore[override]
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places = []
        x = y = height = 0
        for item in self._items:
            if item.isEmpty():
                continue
            size = item.sizeHint().boundedTo(QSize(width, 1 << 20))
            if x and x + size.width() > width:
                x, y, height = 0, y + height + self.spacing(), 0
            places.append((item, QRect(QPoint(x, y), size)))
            x += size.width() + self.spacing()
            height = max(height, size.height())
        return places
