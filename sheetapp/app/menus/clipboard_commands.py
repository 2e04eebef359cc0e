"""Cut, Copy, Paste and Select All for macOS, whose own dialogs take those keys from the menu."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from sheetapp.app.menus.bar import Command, Key

# Qt gives an entry its part in native dialogs by these very words.
_KEYS = {"Cut": Key.Cut, "Copy": Key.Copy, "Paste": Key.Paste, "Select All": Key.SelectAll}


def clipboard_commands() -> list[Command]:
    """Each presses its key on the control in use, so a table copies and pastes in its own way."""
    return [Command(text, partial(_press, key), [key], binds=False) for text, key in _KEYS.items()]


def _press(key: Key) -> None:
    if control := QApplication.focusWidget():
        keys = QKeySequence(key)[0]  # type: ignore[index]
        press = QKeyEvent(QEvent.Type.KeyPress, keys.key(), keys.keyboardModifiers())
        QApplication.sendEvent(control, press)
