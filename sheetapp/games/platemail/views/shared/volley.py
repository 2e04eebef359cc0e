"""The dice of a skirmish throw that wait to be placed."""

from PySide6.QtWidgets import QWidget

from sheetapp.games.platemail.model.document import Platemail, Volley
from sheetapp.games.platemail.model.tables import MAX_TARGET, USUAL_TARGET
from sheetapp.games.platemail.rules.volley import (
    armour_classes,
    labelled_strikes,
    next_called_ac,
    weakest_to_reach,
)
from sheetapp.games.platemail.views.shared.dice_displays import DiceStrip
from sheetapp.ui.controls.inputs import Stepper
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import column


class WaitingDice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._summary = Label(look="strong", wrap=True)
        self._strip = DiceStrip("Dice to place", pips=False)
        self.setLayout(column(self._summary, self._strip))

    def show_volley(self, doc: Platemail, volley: Volley, chosen_ac: int) -> None:
        """Label each die by the armour of the foes here, of those called, and `chosen_ac`."""
        acs = armour_classes(doc, volley.side, (*volley.called_acs, chosen_ac))
        reach = (f"{sum(each.total >= ac for each in volley.strikes)} reach AC {ac}" for ac in acs)
        self._summary.setText(f"Totals to place: {', '.join(reach)}")
        self._strip.show_throws([labelled_strikes(volley, acs)])


class NextAc(Stepper):
    """The armour class of the next hit to call. It moves on when no die reaches it any more."""

    def __init__(self) -> None:
        super().__init__("AC of the one hit", USUAL_TARGET, 1, MAX_TARGET)
        self._volley: Volley | None = None

    def follow(self, volley: Volley | None) -> None:
        before, self._volley = self._volley, volley
        if (
            volley
            and volley != before
            and not (before and weakest_to_reach(volley.strikes, self.value()))
        ):
            self.set_value(next_called_ac(volley))
