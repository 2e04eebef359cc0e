"""The Roll button, with the switch between the app's dice and real ones."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.keys import ROLL, keyed
from sheetapp.ui.labels import caption, set_tip
from sheetapp.ui.layout import row


class RollBar(QWidget):
    """`roll` should call `Session.roll`."""

    def __init__(self, session: Session[Any], roll: Callable[[], object], text: str = "Roll"):
        super().__init__()
        self._preferences = session.preferences
        self.button = keyed(ROLL, Button(text, roll, "primary"))
        self._typed = Button("Type my dice", self._switch)
        self._typed.setCheckable(True)
        set_tip(self._typed, "Roll real dice, and type what they show.")
        self._preferences.changed.connect(self._follow)
        self._follow()
        self.setLayout(row((self.button, 1), self._typed))

    def set_text(self, text: str) -> None:
        self.button.setText(caption(text))

    def _switch(self) -> None:
        self._preferences.set("typed_dice", self._typed.isChecked())

    def _follow(self) -> None:
        typed = self._preferences.typed_dice
        self._typed.setChecked(typed)
        self._typed.setText("✓ Type my dice" if typed else "Type my dice")
