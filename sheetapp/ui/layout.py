"""Rows, columns, cards and scrolling, for laying out a view by hand."""

from collections.abc import Callable
from typing import Generic, Literal, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QScrollArea, QWidget

from sheetapp.state.ref import Ref
from sheetapp.ui.labels import Label
from sheetapp.ui.reflow import WANTED, Box, Row
from sheetapp.ui.theme import px

T = TypeVar("T")
W = TypeVar("W", bound=QWidget)

_RESTYLED = QEvent.Type.StyleChange

STRETCH = None
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or a layout, alone or with its share of the spare room, or `STRETCH`."""


def row(*parts: Part, gap: int = 6, wraps: bool = True) -> Row:
    """Parts side by side. Those that do not fit go on to another line."""
    add(layout := Row(gap, wraps), *parts)
    return layout


def column(*parts: Part, gap: int = 6) -> Box:
    add(layout := Box(QBoxLayout.Direction.TopToBottom, gap), *parts)
    return layout


def add(layout: Box, *parts: Part) -> None:
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, int(part is STRETCH))
        layout.insert(-1, item, share)


def wants(width: int, widget: W) -> W:
    """Keep the widget beside others only while it gets this width, at normal text size."""
    widget.setProperty(WANTED, px(width))
    return widget


def size_dialog(dialog: QWidget, width: int, height: int) -> None:
    """Open a dialog at this size, grown with the text, but no larger than its window."""
    room = dialog.parentWidget().window().size() - QSize(20, 40)
    dialog.resize(QSize(px(width), px(height)).boundedTo(room))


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


def built_when(ref: Ref[T], make: Callable[[], QWidget]) -> QWidget:
    """As `shown_when`, but nothing is made until it is first wanted."""
    return shown_when(ref, OnDemand(make))


class OnDemand(QFrame, Generic[W]):
    """Holds a control that is made when `set_shown` first shows it, or it is asked for."""

    def __init__(self, make: Callable[[], W], lay_out: Callable[[W], QLayout] | None = None):
        super().__init__()
        self._make, self._lay_out = make, lay_out or column
        self.if_made: W | None = None

    def made(self) -> W:
        if self.if_made is None:
            self.if_made = self._make()
            self.setLayout(self._lay_out(self.if_made))
        return self.if_made


def set_shown(widget: QWidget, shown: bool) -> None:
    """`setVisible`, except that a widget not yet in a window does not become one."""
    if shown and isinstance(widget, OnDemand):
        widget.made()
    if not shown or (widget.isHidden() and widget.parentWidget() is not None):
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
        self._head_parts: list[QWidget] = [Label(title.upper(), "heading")] if title else []
        add(self.head, *self._head_parts, *([STRETCH] if title else []))
        if aside:
            self._head_parts.append(holder := box(row(aside)))
            add(self.head, holder)
        self.body = column(self.head, *parts)
        self.body.setContentsMargins(13, 10, 13, 11)
        self.setLayout(self.body)

    def level_heading(self) -> None:
        """Make the heading as tall as one with a control in it, to line up with such a card."""
        for each in self._head_parts[:1]:
            each.setMinimumHeight(px(16) + 12)
        self.body.setContentsMargins(13, 5, 13, 11)

    def set_compact(self, compact: bool) -> None:
        """Do without the heading and some margin, where height is scarce."""
        for each in self._head_parts:
            set_shown(each, not compact)
        self.body.setContentsMargins(*((10, 5, 10, 5) if compact else (13, 10, 13, 11)))


class Scrolled(QScrollArea):
    """Fills its room, and scrolls rather than clips when there is too little.

    A `steady` one keeps room for its scroll bar, whose coming then moves nothing. At the right of
    a page, that room is the page's margin.
    """

    def __init__(self, layout: QLayout, steady: bool = False) -> None:
        super().__init__()
        self.setViewport(QWidget())  # to wrap Qt's own, PySide would load every kind of widget
        if steady:
            self.setObjectName("steady")
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
            self.verticalScrollBar().setEnabled(False)
            self.verticalScrollBar().rangeChanged.connect(self._show_handle)
        content = QFrame()
        content.setObjectName("scrolled")
        self.setWidget(content)
        self.setWidgetResizable(True)
        content.setLayout(layout)  # last, or Qt would measure it all before it has its style
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def event(self, event: QEvent) -> bool:
        if event.type() == _RESTYLED and not self.isVisible():  # it is measured when it is shown
            return QFrame.event(self, event)
        return super().event(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        """Leave any scrolling to `ui.focus`. Qt would also scroll when a control vanishes."""
        return QWidget.focusNextPrevChild(self, next)

    def _show_handle(self, _: int, most: int) -> None:
        self.verticalScrollBar().setEnabled(most > 0)


class Repeated(QWidget):
    """A widget for each item of a list. `make` gets the item's ref and its position.

    Widgets stay with their positions, so only the last are ever added or removed.
    """

    def __init__(
        self,
        items: Ref[tuple[T, ...]],
        make: Callable[[Ref[T], int], QWidget],
        layout: Box | None = None,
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
