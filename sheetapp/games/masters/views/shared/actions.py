"""An elemental action: its choices, its odds and its Roll button."""

from PySide6.QtWidgets import QWidget

from sheetapp.games.masters.odds import plan_action
from sheetapp.games.masters.views.shared.action_choices import ActionChoices
from sheetapp.games.masters.views.shared.hand import Hand
from sheetapp.games.masters.views.shared.measures import Measures
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.roll_controller import RollController
from sheetapp.ui.layout import STRETCH, box, column, row
from sheetapp.ui.theme import px


class Actions(QWidget):
    """With `roll_first` the button is over the choices, for a panel whose foot may be off view."""

    def __init__(self, master: MasterRef, hand: Hand, roll_first: bool = False) -> None:
        super().__init__()
        choices = ActionChoices(master)
        roll = RollController(
            self,
            master.session,
            lambda: plan_action(master.doc, master.get(), choices.attempt(hand.chosen())),
        )
        roll.odds.setMinimumWidth(px(160))
        parts = (roll.bar, choices, STRETCH) if roll_first else (choices, STRETCH, roll.bar)
        left = box(column(*parts, gap=4))
        left.setFixedWidth(px(268))
        measures = Measures(master, roll.bar.button)
        self.setLayout(column(choices.action, measures, (row(left, roll.odds, gap=20), 1)))
        choices.entered.connect(roll.bar.button.setFocus)  # so that digits choose dice again
        roll.rolled.connect(choices.clear_subject)
        roll.follow(choices, choices.action, hand, master.with_doc(lambda doc, m: (m, doc.cast)))
