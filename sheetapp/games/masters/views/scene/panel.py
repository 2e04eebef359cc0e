"""What the selected one suffers and does."""

from PySide6.QtWidgets import QWidget

from sheetapp.games.masters.rules import damage
from sheetapp.games.masters.rules.derived import damage_dealt
from sheetapp.games.masters.views.shared.actions import Actions
from sheetapp.games.masters.views.shared.attack import attack_row
from sheetapp.games.masters.views.shared.conviction import conviction_roll, roll_again_button
from sheetapp.games.masters.views.shared.damage import questions, witnesses
from sheetapp.games.masters.views.shared.hand import Hand, rest_button
from sheetapp.games.masters.views.shared.lazy import built_when
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.damage import Damage
from sheetapp.ui.layout import STRETCH, box, column, row, shown_when


def panel(sheet: MasterRef) -> QWidget:
    witnessed = witnesses(sheet)
    amount = Damage(
        sheet,
        lambda doc, each, amount, _: damage.hurt(doc, each, amount, witnessed.value()),
        witnessed,
        heal=lambda doc, each, amount, _: damage.heal(doc, each, amount),
    )
    has_dice = sheet.view(lambda m: bool(m.dice))
    also_attacks = sheet.view(lambda m: bool(m.dice and damage_dealt(m)))
    hand = Hand(sheet, small=True)
    dice = shown_when(has_dice, box(row(hand, rest_button(sheet))))
    return box(
        column(
            questions(sheet),
            row((column(amount, STRETCH), 1), dice),
            built_when(has_dice.view(lambda yes: not yes), lambda: _npc(sheet)),
            built_when(also_attacks, lambda: attack_row(sheet, main=False)),
            built_when(has_dice, lambda: Actions(sheet, hand, roll_first=True)),
        )
    )


def _npc(npc: MasterRef) -> QWidget:
    return box(row((conviction_roll(npc), 1), attack_row(npc), STRETCH, roll_again_button(npc)))
