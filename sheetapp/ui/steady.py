"""Ways to show what comes and goes without moving any control."""

from typing import TypeVar

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.state.ref import Ref
from sheetapp.ui.layout import STRETCH, Part, Scrolled, column, shown_when
from sheetapp.ui.theme import px

T = TypeVar("T")
W = TypeVar("W", bound=QWidget)


class _Slot(Scrolled):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave the arrow keys to the page."""
        event.ignore()


def slot(*parts: Part, height: int = 0) -> Scrolled:
    """Holds parts in this height, or else in whatever it is given. Beyond that, they scroll."""
    scrolled = _Slot(column(*parts, STRETCH))
    scrolled.widget().setObjectName("slot")  # which is no card for F6
    scrolled.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    if height:
        scrolled.setFixedHeight(px(height))
    return scrolled


def in_place_when(ref: Ref[T], widget: W) -> W:
    """As `shown_when`, but the widget's place is kept while it is hidden."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)
    return shown_when(ref, widget)


def height_at(widget: QWidget | None, width: int) -> int:
    if widget is None or widget.isHidden():
        return 0
    wraps = widget.hasHeightForWidth()
    return widget.heightForWidth(width) if wraps else widget.sizeHint().height()


def height_to_foot(widget: QWidget) -> int:
    """From a widget's top to the foot of the window. No banner changes it, so none moves a page."""
    window = widget.window()
    return window.height() - widget.mapTo(window, widget.rect().topLeft()).y() - 10
