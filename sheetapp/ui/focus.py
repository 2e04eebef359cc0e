"""Where the focus goes: Tab follows the layout, and no action leaves the keys in a wrong box.

Left alone, Qt goes by the order in which widgets were made, also when the focused one vanishes.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QWidget,
)

from sheetapp.ui.settling import settle_layouts

if TYPE_CHECKING:  # `isinstance` would have PySide build these at every launch
    from PySide6.QtWidgets import QListView, QSplitter

_PANES = ("side", "scrolled")


def focus_next(root: QWidget, forwards: bool) -> bool:
    """Move the focus to the next control. False if the focus is on none that is laid out."""
    focus = QApplication.focusWidget()
    stops = list(tab_stops(root)) if focus and focus.isVisible() else []
    here = next((i for i, stop in enumerate(stops) if focus.isAncestorOf(stop)), None)
    if here is None:
        return False
    step = int(stops[here] is focus) if forwards else -1  # a whole page can have the focus
    focus_on(stops[(here + step) % len(stops)], forwards)
    return True


def park_lost_focus() -> QWidget | None:
    """If the focused control is being hidden or disabled, focus the frame around it.

    Keys do nothing in a frame, and Tab goes on from it. Returns that frame.
    """
    focus = QApplication.focusWidget()
    if focus is None or (focus.isVisible() and focus.isEnabled()):
        return None
    frames = (w for w in _ancestors(focus) if w.isVisible() and w.isEnabled())
    if frame := next((each for each in frames if not each.focusProxy()), None):
        frame.setFocus()
    return frame


def is_typing_box(widget: QWidget | None) -> bool:
    return isinstance(widget, QLineEdit | QAbstractSpinBox | QPlainTextEdit | QComboBox)


def focus_for_roll(button: QWidget) -> None:
    """Take the keys out of any box, so that after the roll a digit picks for the next one."""
    focus = QApplication.focusWidget()
    if focus is None or is_typing_box(focus):
        button.setFocus()


def focus_next_card(root: QWidget, forwards: bool) -> None:
    """Move the focus to the first control of the next card or pane, or back to this one's."""
    cards = [list(run) for _, run in groupby(tab_stops(root), _card_of)]
    focus = QApplication.focusWidget()
    holds = (i for i, card in enumerate(cards) if any(each.isAncestorOf(focus) for each in card))
    here = next(holds, -1)
    step = 1 if forwards else -int(cards[here][0] is focus)
    focus_on(cards[(here + step) % len(cards)][0])


def focus_on(control: QWidget, forwards: bool = True) -> None:
    """Focus the control as Tab would, and scroll to it."""
    reasons = Qt.FocusReason
    control.setFocus(reasons.TabFocusReason if forwards else reasons.BacktabFocusReason)
    for ancestor in _ancestors(control):
        if isinstance(ancestor, QScrollArea):
            ancestor.ensureWidgetVisible(control)


def scroll_to(widget: QWidget) -> None:
    """Bring a widget that has just been added into view."""
    area = next(each for each in _ancestors(widget) if isinstance(each, QScrollArea))
    settle_layouts()
    area.ensureWidgetVisible(widget, 0, 0)


def is_put_away(widget: QWidget) -> bool:
    """Whether it was hidden on purpose. A new widget is also hidden, until its layout shows it."""
    on_purpose = Qt.WidgetAttribute.WA_WState_ExplicitShowHide
    return any(w.isHidden() and w.testAttribute(on_purpose) for w in (widget, *_ancestors(widget)))


def _ancestors(widget: QWidget) -> Iterator[QWidget]:
    while parent := widget.parentWidget():
        yield (widget := parent)


def _card_of(control: QWidget) -> QWidget | None:
    frames = (
        w for w in _ancestors(control) if w.property("look") == "card" or w.objectName() in _PANES
    )
    return next(frames, None)


def tab_stops(widget: QWidget | None) -> Iterator[QWidget]:
    """The controls that Tab stops at, in order. It skips an empty list, which shows no focus."""
    if widget is None or not widget.isVisible() or not widget.isEnabled():
        return
    if widget.inherits("QListView") and _is_empty(cast("QListView", widget)):
        return
    if isinstance(widget, QScrollArea):
        yield from tab_stops(widget.widget())
    elif widget.inherits("QSplitter"):
        splitter = cast("QSplitter", widget)
        for i in range(splitter.count()):
            yield from tab_stops(splitter.widget(i))
    elif isinstance(widget, QAbstractButton) and (stop := _stop_of_group(widget)):
        if widget is stop:  # the arrow keys move within the group
            yield widget
    elif widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
    elif layout := widget.layout():
        yield from _stops_in(layout, [c for c in widget.children() if isinstance(c, QWidget)])


def _is_empty(view: "QListView") -> bool:
    return not view.model().rowCount() and not view.hasFocus()


def _stop_of_group(button: QAbstractButton) -> QAbstractButton | None:
    group = button.group()
    if not group or not group.exclusive():
        return None
    usable = (each for each in group.buttons() if each.isVisible() and each.isEnabled())
    return max(usable, key=lambda each: (each.hasFocus(), each.isChecked()))


def _stops_in(layout: QLayout, widgets: list[QWidget]) -> Iterator[QWidget]:
    # Never `itemAt`: PySide keeps its wrapper after Qt deletes the item, and later corrupts the
    # heap when another object gets that address.
    inner = [child for child in layout.children() if isinstance(child, QLayout)]
    parts: dict[int, QWidget | QLayout] = {layout.indexOf(each): each for each in widgets}
    parts |= {layout.indexOf(each): each for each in inner}
    for part in (parts[i] for i in sorted(parts) if i >= 0):
        yield from _stops_in(part, widgets) if isinstance(part, QLayout) else tab_stops(part)
