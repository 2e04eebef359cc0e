"""The controls that award CP and confirm purchases."""

from sheetapp.core.text import signed
from sheetapp.games.plasticine.model.character import Purchase
from sheetapp.games.plasticine.rules import advancement
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.meters import Amount
from sheetapp.ui.labels import set_tip
from sheetapp.ui.layout import shown_when


def award_field(sheet: CharacterRef) -> Amount:
    return Amount(sheet.session, "CP awarded", ("Award", lambda n: sheet.act(advancement.award, n)))


def confirm_button(sheet: CharacterRef) -> Button:
    """Shown while purchases made since an award are not yet in the journal."""
    changes = sheet.with_doc(advancement.unrecorded)
    button = Button("", lambda: sheet.act(advancement.record_purchases), "primary")
    button.setAccessibleName("Confirm purchases")

    def show(bought: list[Purchase]) -> None:
        button.setText(f"Confirm {signed(-sum(each.points for each in bought))} CP")
        lines = (f"{each.name}: {signed(each.points)} CP" for each in bought)
        set_tip(button, "\n".join(("Write these purchases in the journal.", *lines)))

    changes.watch(button, show)
    return shown_when(changes, button)
