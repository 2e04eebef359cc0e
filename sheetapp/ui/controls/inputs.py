"""Controls that hold a value of their own, such as the choices of a roll.

Each has an accessible name, `value()`, a silent `set_value()`, and `edited` for the user's changes.
"""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal, SignalInstance
from PySide6.QtGui import QDragEnterEvent, QKeyEvent, QKeySequence, QValidator
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from sheetapp.core.record import MAX_NUMBER
from sheetapp.core.text import joined_lines
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.drops import dragged_paths
from sheetapp.ui.keys import DAMAGE, FIND
from sheetapp.ui.labels import caption, set_tip
from sheetapp.ui.reflow import Grid
from sheetapp.ui.settling import inside_out
from sheetapp.ui.theme import px

T = TypeVar("T")
_KEPT = (DAMAGE, FIND, "Ctrl+E")


class Check(QCheckBox):
    edited = Signal(bool)

    def __init__(self, text: str, value: bool = False) -> None:
        super().__init__(caption(text))
        self.setChecked(value)
        self.clicked[bool].connect(self.edited)  # type: ignore[index]

    def value(self) -> bool:
        return self.isChecked()

    def set_value(self, value: bool) -> None:
        self.setChecked(value)


def on_edited(slot: Callable[..., object] | SignalInstance, *widgets: QWidget) -> None:
    """Connect `edited` of each control that is, or is in, one of the widgets."""
    for widget in widgets:
        for control in inside_out(widget):
            if hasattr(control, "edited"):
                control.edited.connect(slot)


def is_window_key(event: QEvent) -> bool:
    """Whether this is a window's key that a text box would keep, such as Undo."""
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    keys, pressed = QKeySequence.StandardKey, QKeySequence(event.keyCombination()).toString()
    return event.matches(keys.Undo) or event.matches(keys.Redo) or pressed in _KEPT


class _OneLine(QValidator):
    """Joins the lines of what is pasted or dropped, before any signal tells of the text."""

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        joined = joined_lines(text)
        return QValidator.State.Acceptable, joined, max(0, position + len(joined) - len(text))


class Line(QLineEdit):
    edited = Signal(str)

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setMaxLength(1 << 30)  # the default would cut a long text short
        self.setProperty("invalid", "false")
        self.setValidator(_OneLine(self))
        self.textEdited.connect(self.edited)

    def value(self) -> str:
        return self.text()

    def set_value(self, value: str) -> None:
        if value != self.text():
            self.setText(value)
            self.setCursorPosition(len(value) if self.hasFocus() else 0)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Leave a file for the window, rather than type its address."""
        if not dragged_paths(event):
            super().dragEnterEvent(event)

    def set_invalid(self, reason: str) -> None:
        """Mark the text as not understood, or clear the mark."""
        self.setProperty("invalid", "true" if reason else "false")
        self.style().polish(self)
        set_tip(self, reason)

    def event(self, event: QEvent) -> bool:
        return False if is_window_key(event) else super().event(event)


class _Spin(QSpinBox):
    def validate(self, text: str, position: int) -> object:
        """Take a number past a limit as that limit. Qt would drop a digit, making 150 into 15."""
        number, readable = self.locale().toInt(text)
        if readable and not min(0, self.minimum()) <= number <= max(0, self.maximum()):
            text = self.textFromValue(max(self.minimum(), min(number, self.maximum())))
            position = len(text)
        return super().validate(text, position)

    def event(self, event: QEvent) -> bool:
        if is_window_key(event):
            return False
        if event.type() == QEvent.Type.Wheel and not self.hasFocus():
            event.ignore()
            return False
        return super().event(event)


class Stepper(QFrame):
    """A whole number between − and +. It can also be typed, or stepped with the arrow keys."""

    edited = Signal(int)

    def __init__(self, name: str, value: int = 0, least: int = 0, most: int = MAX_NUMBER) -> None:
        super().__init__()
        self.setObjectName("stepper")
        self._least, self._most = least, most
        self.spin = _Spin()
        self.spin.setAccessibleName(name)
        self.spin.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.spin.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.spin.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.spin.setFixedWidth(px(32 if max(most, -least) < 100 else 46))
        self.set_value(value)
        self.spin.valueChanged.connect(self.edited)
        less = Button("−", lambda: self.spin.setValue(self.value() - 1), name=f"{name}: less")
        more = Button("+", lambda: self.spin.setValue(self.value() + 1), name=f"{name}: more")
        for each in (less, more):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            each.setAutoRepeat(True)
        layout = QHBoxLayout(self)  # far cheaper than a row that can wrap
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for part in (less, self.spin, more):
            layout.addWidget(part)
        self.setFocusProxy(self.spin)
        self.setFixedWidth(self.spin.width() + 2 * px(22) + 2)

    def value(self) -> int:
        return self.spin.value()

    def set_value(self, value: int) -> None:
        """A stored value outside the range is shown as it is."""
        with QSignalBlocker(self.spin):
            limits = (min(self._least, value), max(self._most, value))
            if limits != (self.spin.minimum(), self.spin.maximum()):
                self.spin.setRange(*limits)
            if value != self.spin.value():
                self.spin.setValue(value)


class Segments(QWidget, Generic[T]):
    """A row of buttons of which one is down. With too little room, it is a grid."""

    edited = Signal(object)

    def __init__(self, name: str, options: Mapping[T, str]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons = {value: Button(text, look="segment") for value, text in options.items()}
        self._group = QButtonGroup(self)
        for each in self.buttons.values():
            each.setCheckable(True)
            self._group.addButton(each)
        self.set_value(next(iter(options)))
        self._group.buttonClicked.connect(self._chosen)
        self.setLayout(Grid(*self.buttons.values(), gap=4))

    def value(self) -> T:
        return next(value for value, each in self.buttons.items() if each.isChecked())

    def set_value(self, value: T) -> None:
        if value in self.buttons:
            self.buttons[value].setChecked(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Left and Right come here from the ends of the row, and go round."""
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            shown = [
                each for each in self.buttons.values() if each.isVisible() and each.isEnabled()
            ]
            end = shown[-1 if event.key() == Qt.Key.Key_Left else 0]
            end.setFocus()
            end.click()
        else:
            super().keyPressEvent(event)

    def _chosen(self) -> None:
        self.edited.emit(self.value())
