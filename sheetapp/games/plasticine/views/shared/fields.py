"""Fields for dice and exact numbers."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from sheetapp.core.record import Refused
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine, Rules
from sheetapp.games.plasticine.model.units import MAX_PIPS
from sheetapp.games.plasticine.rules.notation import dice_text, parse_pips
from sheetapp.state.ref import Ref, SheetRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import ParsedField
from sheetapp.ui.layout import row
from sheetapp.ui.theme import px

CharacterRef = SheetRef[Plasticine, Character]

_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: 1,
    Qt.Key.Key_Down: -1,
    Qt.Key.Key_PageUp: 3,
    Qt.Key.Key_PageDown: -3,
}
_LOOK = """
QLineEdit { font-weight: 600; padding: 1px 0; }
QLineEdit[invalid="false"]:!focus { border: 2px solid transparent; background: transparent; }
"""


class DiceField(QFrame):
    """Pips, typed as `10` or `3d6+1`. −, + and the arrows step a pip, and the page keys a die.

    `free` gives the pips that it cannot go below.
    """

    def __init__(self, ref: Ref[int], name: str, free: Callable[[], int] = int) -> None:
        super().__init__()
        self.setObjectName("stepper")
        self._ref, self._free, self._label = ref, free, f"Change {name}"
        self.line = ParsedField(ref, name, self._parse, dice_text)
        self.line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.line.setFixedWidth(px(60))
        self.line.setStyleSheet(_LOOK)
        less = Button("−", lambda: self._step(-1), name=f"{name}: a pip less")
        more = Button("+", lambda: self._step(1), name=f"{name}: a pip more")
        for each in (less, more):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            each.setAutoRepeat(True)
        self.setLayout(row(less, self.line, more, gap=0))
        self.setFocusProxy(self.line)
        self.setFixedWidth(px(60) + 2 * px(22) + 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._step(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def _parse(self, text: str) -> int:
        if (pips := parse_pips(text)) < (free := self._free()):
            raise Refused(f"The base package gives {dice_text(free)} already.")
        return pips

    def _step(self, pips: int) -> None:
        self._ref.set(max(self._free(), min(MAX_PIPS, self._ref.get() + pips)), self._label, True)


def exact_field(ref: Ref[str], name: str, parse: Callable[[str], str]) -> QWidget:
    field = ParsedField(ref, name, parse, str)
    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
    field.setFixedWidth(px(64))
    return field


def enabled_when(ref: Ref[Any], widget: QWidget) -> QWidget:
    """Let the control be used only while the ref's value is true."""
    ref.watch(widget, lambda value: widget.setEnabled(bool(value)))
    return widget


def rules_of(ref: Ref[Any]) -> Rules:
    rules: Rules = ref.session.gate.doc.rules
    return rules
