"""Gets a new page laid out in about one pass, and wholly before its first frame.

Left alone, Qt starts each layout as it shows its widget, from the outside in, and each start makes
those around it measure again. So does each button, when it is polished.
"""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from sheetapp.ui.reflow import Box

_DEEPEST = 8
_UNSIZED = Qt.WidgetAttribute.WA_PendingResizeEvent


def inside_out(widget: QWidget) -> Iterator[QWidget]:
    """All that is laid out in the widget, each before what holds it, and then the widget.

    With `findChildren`, PySide would also wrap the insides of each control, and load their classes.
    """
    if isinstance(widget, QScrollArea):
        yield from inside_out(widget.widget())
    elif widget.layout() is not None:
        for child in widget.children():
            if isinstance(child, QWidget):
                yield from inside_out(child)
    yield widget


def prepare_to_show(widget: QWidget) -> None:
    """Start the layouts of a widget that has its parent, and is about to be shown."""
    QApplication.sendPostedEvents(None, QEvent.Type.PolishRequest)
    Box.places = False  # the resize event that is still to come will place the parts
    try:
        for each in inside_out(widget):
            if (layout := each.layout()) is not None and each.testAttribute(_UNSIZED):
                layout.activate()
    finally:
        Box.places = True


def settle_layouts() -> None:
    """Lay out now what Qt would get to over its next few rounds of events."""
    for _ in range(_DEEPEST):  # a new size passes up one layout at a time
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
