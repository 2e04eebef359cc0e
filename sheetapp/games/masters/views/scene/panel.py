"""What the selected one suffers and does."""

from sheetapp.games.masters.rules import damage
from sheetapp.games.masters.views.shared.actions import Actions
from sheetapp.games.masters.views.shared.conviction import roll_again_button
from sheetapp.games.masters.views.shared.damage import witnesses
from sheetapp.games.masters.views.shared.hand import Hand, rest_button
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.damage import Damage
from sheetapp.ui.layout import box, row, shown_when
from sheetapp.ui.pages.selected import SheetPanel


def panel(sheet: MasterRef) -> SheetPanel:
    witnessed = witnesses(sheet)
    amount = Damage(
        sheet,
        lambda doc, each, amount, _: damage.hurt(doc, each, amount, witnessed.value()),
        witnessed,
        heal=lambda doc, each, amount, _: damage.heal(doc, each, amount),
    )
    hand = Hand(sheet, small=True)
    dice = shown_when(sheet.view(lambda m: bool(m.dice)), box(row((hand, 1), rest_button(sheet))))
    again = box(row(roll_again_button(sheet, "Conviction")))
    aside = shown_when(sheet.view(lambda m: not m.dice), again)
    return SheetPanel(amount, dice, roll=Actions(sheet, hand).parts, aside=aside)
