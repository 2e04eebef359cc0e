"""Rolling conviction, which is done once."""

from PySide6.QtWidgets import QWidget

from sheetapp.games.masters.odds import plan_conviction
from sheetapp.games.masters.rules.creation import roll_conviction
from sheetapp.games.masters.text import conviction_range
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.roll_controller import RollController
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import row, shown_when


def conviction_roll(master: MasterRef) -> QWidget:
    """The Roll button with the range that it gives, for as long as conviction is unrolled."""
    holder = QWidget()
    roll = RollController(holder, master.session, lambda: plan_conviction(master.get()))
    roll.bar.set_text("Roll conviction")
    holder.setLayout(
        row(roll.bar, (Label(master.view(conviction_range), "muted", True), 1), gap=10)
    )
    holder.setFocusProxy(roll.bar.button)
    return shown_when(master.view(lambda m: not m.full_conviction), holder)


def roll_again_button(master: MasterRef, text: str = "Roll again") -> MenuButton:
    """Behind a menu, so that no stray click changes a conviction that has been rolled."""

    def roll() -> None:
        master.session.roll(lambda doc, dice: roll_conviction(doc, master.id, dice, again=True))

    items: list[MenuItem] = [
        "Conviction already lost stays lost",
        ("Roll a new full conviction", roll),
    ]
    button = MenuButton(text, lambda: items, "quiet")
    return shown_when(master.at(lambda m: m.full_conviction), button)
