"""The Scene's panel for the one who is selected: effects on them, and their rolls."""

from sheetapp.games.plasticine.views.shared.effect_controls import (
    effect_controls,
    end_adjustment_button,
)
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.habits import Habits
from sheetapp.games.plasticine.views.shared.roller import Roller
from sheetapp.games.plasticine.views.shared.turn_controls import turn_buttons
from sheetapp.ui.layout import STRETCH, row
from sheetapp.ui.pages.selected import SheetPanel


def panel(habits: Habits, sheet: CharacterRef) -> SheetPanel:
    typed, called = effect_controls(sheet, habits)
    roller = Roller(sheet, habits)
    roll = roller.parts((roller.drop_down(), 1), after=turn_buttons(sheet, "Done"))
    return SheetPanel(typed, row(called, STRETCH, end_adjustment_button(sheet)), roll=roll)
