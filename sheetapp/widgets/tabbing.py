"""Tab follows the layout. Left alone, Qt goes by the order in which widgets were made."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLayout,
    QScrollArea,
    QSplitter,
    QWidget,
)


def tab_on(root: QWidget, forwards: bool) -> bool:
    """Move the focus to the next control. False if the focus is on none that is laid out."""
    focus = QApplication.focusWidget()
    stops = list(_stops(root)) if focus and focus.isVisible() else []
    here = next((i for i, stop in enumerate(stops) if focus.isAncestorOf(stop)), None)
    if here is None:
        return False
    step = int(stops[here] is focus) if forwards else -1  # a whole page can have the focus
    reason = Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason
    stops[(here + step) % len(stops)].setFocus(reason)
    return True


def _stops(widget: QWidget | None) -> Iterator[QWidget]:
    if widget is None or not widget.isVisible() or not widget.isEnabled():
        return
    if isinstance(widget, QScrollArea):
        yield from _stops(widget.widget())
    elif isinstance(widget, QSplitter):
        for i in range(widget.count()):
            yield from _stops(widget.widget(i))
    elif isinstance(widget, QAbstractButton) and (down := _down_in_group(widget)):
        if widget is down:  # the arrow keys move within the group
            yield widget
    elif widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
    elif layout := widget.layout():
        yield from _stops_in(layout, [c for c in widget.children() if isinstance(c, QWidget)])


def _down_in_group(button: QAbstractButton) -> QAbstractButton | None:
    group = button.group()
    if not group or not group.exclusive():
        return None
    standing = (each for each in group.buttons() if each.isVisible() and each.isEnabled())
    return max(standing, key=lambda each: (each.hasFocus(), each.isChecked()))


def _stops_in(layout: QLayout, widgets: list[QWidget]) -> Iterator[QWidget]:
    # Never `itemAt`: PySide keeps its wrapper after Qt deletes the item, and later corrupts the
    # heap when another object gets that address.
    inner = [child for child in layout.children() if isinstance(child, QLayout)]
    parts: dict[int, QWidget | QLayout] = {layout.indexOf(each): each for each in widgets}
    parts |= {layout.indexOf(each): each for each in inner}
    for part in (parts[i] for i in sorted(parts) if i >= 0):
        yield from _stops_in(part, widgets) if isinstance(part, QLayout) else _stops(part)
