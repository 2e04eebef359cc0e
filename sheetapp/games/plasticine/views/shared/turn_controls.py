"""The controls that Play and the Scene share for taking a turn. Each keeps its place."""

from PySide6.QtWidgets import QWidget

from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.rules import edits, turns
from sheetapp.games.plasticine.views.shared.fields import CharacterRef, enabled_when
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import number_field
from sheetapp.ui.controls.inputs import Check
from sheetapp.ui.keys import TURN, keyed
from sheetapp.ui.labels import set_tip
from sheetapp.ui.layout import set_shown
from sheetapp.ui.theme import px


def turn_buttons(sheet: CharacterRef, acted: str) -> tuple[QWidget, QWidget]:
    """Hold, and spend the action without a roll."""
    hold = Button("Hold", lambda: sheet.act(turns.hold), name="Hold the action")
    spend = keyed(TURN, Button(acted, lambda: sheet.act(turns.take_action)))
    can_hold = sheet.with_doc(turns.turn_of).view(lambda t: t.ready and not t.held)
    return enabled_when(can_hold, hold), enabled_when(sheet.with_doc(turns.can_pass), spend)


def bonus_field(sheet: CharacterRef) -> QWidget:
    def put(s: Character, bonus: int) -> Character:
        return edits.with_next_bonus(sheet.doc, s, bonus)

    bonus = sheet.via(lambda s: turns.turn_of(sheet.doc, s).next_bonus, put)
    field = number_field(bonus, "Bonus to the next ACT", most=99)
    return enabled_when(sheet.with_doc(turns.turn_of).view(lambda t: not t.ready), field)


def fate_tick(sheet: CharacterRef) -> Check:
    """It comes with the first fate point, and stays when the last is spent."""

    def show(points: int) -> None:
        tick.setText(f"Fate ({points})")
        tick.setEnabled(bool(points))
        if points:
            set_shown(tick, True)
        else:
            tick.set_value(False)

    tick = Check("")
    tick.setAccessibleName("Fate point")
    tick.setMinimumWidth(px(80))
    set_tip(tick, "Spend a fate point. It doubles the pips, for both an attack and its effect.")
    points = sheet.with_doc(lambda doc, s: s.fate_points if doc.rules.fate_points else 0)
    set_shown(tick, bool(points.get()))
    points.watch(tick, show)
    return tick
