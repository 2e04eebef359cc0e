"""The dice of a skirmish throw that wait to be placed."""

from collections.abc import Callable

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.core.journal import Throw
from sheetapp.core.odds import Odds
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.document import Platemail, Volley
from sheetapp.games.platemail.model.tables import MAX_TARGET, USUAL_TARGET
from sheetapp.games.platemail.rules.volley import (
    armour_classes,
    drop_volley,
    labelled_strikes,
    next_called_ac,
    weakest_to_reach,
)
from sheetapp.games.platemail.views.shared.panel import CharacterRef, beside
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.dice_tray import fit_dice, paint_tray
from sheetapp.ui.controls.inputs import Stepper
from sheetapp.ui.layout import STRETCH, column, row
from sheetapp.ui.theme import px


class Placing(QWidget):
    def __init__(self, c: CharacterRef, changed: Callable[[], object]) -> None:
        super().__init__()
        self.dice, self.aim = WaitingDice(), NextAc()
        self.aim.edited.connect(lambda _: changed())
        self.aim_row = beside("Next hit on AC", self.aim)
        drop = Button("Drop the rest", lambda: c.session.act(drop_volley))
        self.setLayout(column(self.dice, row(self.aim_row, STRETCH, drop)))


class WaitingDice(QWidget):
    """Each die's total, over the best armour that it reaches."""

    def __init__(self) -> None:
        super().__init__()
        self._throw = Throw(())
        self.setFixedHeight(px(48))

    def show_volley(self, doc: Platemail, volley: Volley, *chosen_acs: int) -> Odds:
        """Go by the armour of the foes here, of those called, and any chosen. Gives a summary."""
        acs = armour_classes(doc, volley.side, (*volley.called_acs, *chosen_acs))
        self._throw = labelled_strikes(volley, acs)
        dice = (f"{face.value} {face.note}" for face in self._throw.faces)
        self.setAccessibleName(f"Dice to place: {', '.join(dice)}")
        self.update()
        counts = {ac: sum(each.total >= ac for each in volley.strikes) for ac in acs}
        reach = (f"{plural(count, 'reaches', 'reach')} AC {ac}" for ac, count in counts.items())
        return Odds(note=f"To place: {', '.join(reach)}. A hit uses the lowest die that will do.")

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_tray(painter, fit_dice([self._throw], self.width(), self.height(), px(34)))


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
