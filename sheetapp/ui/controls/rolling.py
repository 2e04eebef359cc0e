"""The Roll button, with the switches for real dice and, in a campaign, for secret rolls."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.keys import ROLL, keyed
from sheetapp.ui.labels import caption, set_tip
from sheetapp.ui.layout import row, set_shown


class RollBar(QWidget):
    """`roll` should call `Session.roll`."""

    def __init__(self, session: Session[Any], roll: Callable[[], object], text: str = "Roll"):
        super().__init__()
        self._preferences = session.preferences
        self.button = keyed(ROLL, Button(text, roll, "primary"))
        self._typed = Button("Type my dice", self._switch)
        self._typed.setCheckable(True)
        set_tip(self._typed, "Roll real dice, and type what they show.")
        self._secret = Button("Secret", self._switch_secret, name="Roll in secret")
        self._secret.setCheckable(True)
        set_tip(self._secret, "Keep your rolls off the players' screen, until you press it again.")
        set_shown(self._secret, session.doc.kind == "campaign")
        self._preferences.changed.connect(self._follow)
        self._follow()
        self.setLayout(row((self.button, 1), self._typed, self._secret))

    def set_text(self, text: str) -> None:
        self.button.setText(caption(text))

    def _switch(self) -> None:
        self._preferences.set("typed_dice", self._typed.isChecked())

    def _switch_secret(self) -> None:
        self._preferences.set("secret_rolls", self._secret.isChecked())

    def _follow(self) -> None:
        secret = self._preferences.secret_rolls
        self._secret.setChecked(secret)
        self._secret.setText("✓ Secret" if secret else "Secret")
        typed = self._preferences.typed_dice
        self._typed.setChecked(typed)
        self._typed.setText("✓ Type my dice" if typed else "Type my dice")
