"""Tab follows the layout. Left alone, Qt goes by the order in which widgets were made."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QSplitter, QWidget


def tab_on(root: QWidget, forwards: bool) -> bool:
    """Move the focus to the next control. False if the focus is on none that is laid out."""
    stops, focus = list(_stops(root)), QApplication.focusWidget()
    if focus not in stops:
        return False
    reason = Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason
    stops[(stops.index(focus) + (1 if forwards else -1)) % len(stops)].setFocus(reason)
    return True


def _stops(widget: QWidget | None) -> Iterator[QWidget]:
    if widget is None or not widget.isVisible() or not widget.isEnabled():
        return
    if isinstance(widget, QScrollArea):
        yield from _stops(widget.widget())
    elif isinstance(widget, QSplitter):
        for i in range(widget.count()):
            yield from _stops(widget.widget(i))
    elif widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
    elif layout := widget.layout():
        yield from _stops_in(layout)


def _stops_in(layout: QLayout) -> Iterator[QWidget]:
    for item in map(layout.itemAt, range(layout.count())):
        yield from _stops_in(item.layout()) if item.layout() else _stops(item.widget())
