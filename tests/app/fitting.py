"""Finds what does not fit a window, and what has moved in it."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QSpinBox,
)

from sheetapp.ui.labels import Elided
from sheetapp.ui.layout import Scrolled
from sheetapp.ui.settling import settle_layouts
from tests.app.walking import visible
from tests.player import settle

CONTROLS = (QAbstractButton, QLineEdit, QPlainTextEdit, QSpinBox, QComboBox, QAbstractItemView)


def resize(player, size):
    player.window.resize(*size)
    for _ in range(5):  # a new height passes up one widget at a time
        settle()
    assert player.window.size().toTuple() == size


def name_of(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return widget.accessibleName() or text[:40] or type(widget).__name__


def misfits(root):
    """A line for each thing that is clipped, lies on another, or makes a page scroll sideways."""
    settle()
    settle_layouts()  # for what a timer has just brought
    found = []
    for area in visible(root, Scrolled):
        if area.horizontalScrollBar().maximum():
            found.append(f"scrolls sideways, by {_widest(area)}")
    parts = [
        each
        for each in visible(root, QLabel, *CONTROLS)
        if each.window() is root.window()
        and not isinstance(each.parent(), (*CONTROLS, QHeaderView))
    ]
    for widget in parts:
        if _is_squeezed(widget) or _sticks_out(widget):
            found.append(f"clipped: {name_of(widget)}")
        for other in parts:
            sibling = other.parent() is widget.parent() and id(other) < id(widget)
            if sibling and other.geometry().intersects(widget.geometry()):
                found.append(f"overlap: {name_of(widget)} and {name_of(other)}")
    return found


def place_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def is_in_view(widget):
    """Whether all of it can be seen without scrolling."""
    return widget.isVisible() and widget.visibleRegion().boundingRect() == widget.rect()


def scrolls(root):
    return any(area.verticalScrollBar().maximum() for area in visible(root, Scrolled))


def _widest(area):
    room = area.viewport().width() - 40
    wide = (w for w in visible(area, object) if w.minimumWidth() > room or _least(w) > room)
    return [name_of(each) for each in wide if not each.layout() or each.minimumWidth() > room]


def _least(widget):
    return 0 if widget.minimumWidth() else widget.minimumSizeHint().width()


def _is_squeezed(widget):
    if isinstance(widget, Elided) or not isinstance(widget, QLabel | QAbstractButton):
        return False
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.height() < widget.heightForWidth(widget.width())
    needed = widget.minimumSizeHint()
    short = widget.width() < needed.width() - 2 or widget.height() < needed.height() - 2
    return short and bool(widget.text())


def _sticks_out(widget):
    """Whether it passes the edge of anything that holds it, other than by scrolling."""
    place = widget.rect()
    while not widget.isWindow() and not isinstance(widget.parent().parent(), QScrollArea):
        place, widget = place.translated(widget.pos()), widget.parentWidget()
        if not place.isEmpty() and not widget.rect().adjusted(-2, -2, 2, 2).contains(place):
            return True
    return False
