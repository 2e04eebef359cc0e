"""What the selected one suffers and does."""

from PySide6.QtWidgets import QWidget

from sheetapp.games.masters.rules import damage
from sheetapp.games.masters.views.shared.actions import Actions
from sheetapp.games.masters.views.shared.attack import attack_row
from sheetapp.games.masters.views.shared.conviction import conviction_roll, roll_again_button
from sheetapp.games.masters.views.shared.damage import questions, witnesses
from sheetapp.games.masters.views.shared.hand import Hand, rest_button
from sheetapp.games.masters.views.shared.lazy import built_when
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.damage import Damage
from sheetapp.ui.layout import STRETCH, box, column, row


def panel(sheet: MasterRef) -> QWidget:
    witnessed = witnesses(sheet)
    amount = Damage(
        sheet,
        lambda doc, each, amount, _: damage.hurt(doc, each, amount, witnessed.value()),
        witnessed,
        heal=lambda doc, each, amount, _: damage.heal(doc, each, amount),
    )
    has_dice = sheet.view(lambda m: bool(m.dice))
    return box(
        column(
            questions(sheet),
            amount,
            built_when(has_dice.view(lambda yes: not yes), lambda: _npc(sheet)),
            built_when(has_dice, lambda: _master(sheet)),
        )
    )


def _npc(npc: MasterRef) -> QWidget:
    return box(
        row((conviction_roll(npc), 1), (attack_row(npc), 1), STRETCH, roll_again_button(npc))
    )


def _master(master: MasterRef) -> QWidget:
    hand = Hand(master, small=True)
    return box(column(row(hand, STRETCH, rest_button(master)), Actions(master, hand)))
