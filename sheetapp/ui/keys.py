"""The window's keys for a page's routine steps. Each game says which control answers to which."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from sheetapp.ui.focus import focus_for_roll, focus_on, tab_stops
from sheetapp.ui.labels import set_tip

FIND = "Ctrl+K"
ROLL, DAMAGE, TURN, SURPRISE = "Ctrl+R", "Ctrl+D", "Ctrl+G", "Ctrl+Shift+R"

W = TypeVar("W", bound=QWidget)


def keyed(key: str, control: W) -> W:
    """Give the control one of the window's keys, and name the key in its tooltip."""
    control.setProperty("key", key)
    native, about = native_name(key), control.accessibleDescription()
    set_tip(control, f"{about} ({native})" if about else native)
    return control


def native_name(key: str) -> str:
    """A key as this system writes it: Ctrl+K is ⌘K on a Mac."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def digit_keys(owner: QWidget, count: int, pick: Callable[[int], object]) -> None:
    """While `owner` is on view, the key 1 picks position 0, and so on."""
    for i in range(count):
        shortcut = QShortcut(QKeySequence(str(i + 1)), owner)
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(partial(pick, i))


def first_control_for(page: QWidget, key: str) -> QWidget | None:
    return next((stop for stop in tab_stops(page) if stop.property("key") == key), None)


def controls_for(page: QWidget, key: str) -> list[QWidget]:
    return [stop for stop in tab_stops(page) if stop.property("key") == key]


def press_button(page: QWidget, key: str) -> bool:
    """Press the key's button: of several, the nearest to the focus."""
    buttons = [each for each in controls_for(page, key) if isinstance(each, QAbstractButton)]
    around = QApplication.focusWidget()
    while around and not any(map(around.isAncestorOf, buttons)):
        around = around.parentWidget()
    if buttons:
        button = next(each for each in buttons if (around or page).isAncestorOf(each))
        if key == ROLL:
            focus_for_roll(button)
        button.click()
    return bool(buttons)


def focus_control(page: QWidget, key: str) -> bool:
    """Focus the key's control: of several, the last on the page, and then each one before."""
    if controls := controls_for(page, key):
        here = next((i for i, each in enumerate(controls) if each.hasFocus()), 0)
        focus_on(controls[here - 1])
    return bool(controls)
