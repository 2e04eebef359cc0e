"""The controls that Play and the Scene share for taking a turn."""

from PySide6.QtWidgets import QWidget

from sheetapp.games.plasticine.rules import turns
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.keys import TURN, keyed
from sheetapp.ui.layout import shown_when


def turn_buttons(sheet: CharacterRef, acted: str) -> tuple[QWidget, QWidget]:
    """Hold, and spend the action without a roll."""
    turn = sheet.with_doc(turns.turn_of)
    hold = Button("Hold", lambda: sheet.act(turns.hold), name="Hold the action")
    spend = keyed(TURN, Button(acted, lambda: sheet.act(turns.take_action)))
    can_hold = turn.view(lambda t: t.ready and not t.held)
    return shown_when(can_hold, hold), shown_when(sheet.with_doc(turns.can_pass), spend)
