"""What a sheet can do: a Master's elemental actions, or an NPC's attack."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.roll_plan import RollPlan
from sheetapp.games.masters.model import Masters
from sheetapp.games.masters.odds import plan_action, plan_attack
from sheetapp.games.masters.rules.derived import damage_dealt, is_master
from sheetapp.games.masters.views.shared.action_choices import ActionChoices
from sheetapp.games.masters.views.shared.attack import attack_row, target_choice
from sheetapp.games.masters.views.shared.damage import questions
from sheetapp.games.masters.views.shared.hand import Hand
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.roll_controller import RollController
from sheetapp.ui.layout import box, built_when, column, labelled


class Actions:
    """Each half is made when it is first wanted. A frame lays out the `parts`."""

    def __init__(self, sheet: MasterRef, hand: Hand) -> None:
        self._sheet, self._hand = sheet, hand
        holder = QWidget()
        roll = self._roll = RollController(holder, sheet.session, self._plan)
        has_dice = sheet.view(is_master)
        also_attacks = sheet.view(lambda m: bool(m.dice and damage_dealt(m)))
        holder.setLayout(
            column(
                built_when(has_dice, self._action_choices),
                built_when(has_dice.view(lambda yes: not yes), self._attack_choices),
                built_when(also_attacks, lambda: attack_row(sheet)),
            )
        )
        kinds = built_when(has_dice, lambda: self._choices.action)
        measures = built_when(sheet.view(lambda m: bool(m.bending)), self._measures)
        self.parts = roll.parts(holder, kinds, box(column(questions(sheet), measures)), room=104)
        roll.follow(hand, sheet.with_doc(lambda doc, m: (m, doc.cast)))

    def _plan(self) -> RollPlan[Masters]:
        doc, sheet = self._sheet.doc, self._sheet.get()
        if is_master(sheet):
            return plan_action(doc, sheet, self._choices.attempt(self._hand.chosen()))
        return plan_attack(doc, sheet, self._whom.value())

    def _action_choices(self) -> QWidget:
        self._choices = choices = ActionChoices(self._sheet)
        choices.entered.connect(self._roll.bar.button.setFocus)  # so that digits choose dice again
        self._roll.rolled.connect(choices.clear_subject)
        self._roll.follow(choices, choices.action)
        return choices

    def _attack_choices(self) -> QWidget:
        self._whom = target_choice(self._sheet)
        self._roll.follow(self._whom)
        return labelled("Target", self._whom)

    def _measures(self) -> QWidget:
        from sheetapp.games.masters.views.shared.measures import Measures

        return Measures(self._sheet, self._roll.bar.button)
