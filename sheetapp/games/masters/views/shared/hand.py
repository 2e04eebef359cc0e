"""The dice on the Play page, and which of them are chosen for the next roll."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu

from sheetapp.games.masters.model import MAX_DICE, Die, DieState, Master
from sheetapp.games.masters.rules import rest
from sheetapp.games.masters.rules.derived import is_exhausted, live_dice
from sheetapp.games.masters.views.shared.die_button import DieButton
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import MenuItem, fill_menu
from sheetapp.ui.keys import digit_keys
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import Card, Repeated, add, row, shown_when


class Hand(Card):
    changed = Signal()

    def __init__(self, master: MasterRef) -> None:
        super().__init__("Dice", aside=Elided(master.view(_count), "small"))
        self._master = master
        self._dice = Repeated(master.at(lambda m: m.dice), self._die, row(gap=6))
        none = Label("No dice yet. Choose five in Build.", "muted")
        add(self.body, self._dice, shown_when(master.view(lambda m: not m.dice), none))
        digit_keys(self, MAX_DICE, self._press)

    def chosen(self) -> tuple[int, ...]:
        buttons = self._buttons()
        return tuple(
            i for i in live_dice(self._master.get()) if i < len(buttons) and buttons[i].isChecked()
        )

    def _buttons(self) -> list[DieButton]:
        return [each for each in self._dice.widgets if isinstance(each, DieButton)]

    def _press(self, index: int) -> None:
        for button in self._buttons()[index : index + 1]:
            button.click()

    def _die(self, ref: Ref[Die], index: int) -> DieButton:
        button = DieButton(ref.get())
        menu = QMenu(button)

        def show(die: Die) -> None:
            if die.state != "live":
                button.setChecked(False)
            button.setCheckable(die.state == "live")
            button.show_die(die, "chosen" if button.isChecked() else die.state)

        def offer() -> None:
            fill_menu(menu, self._choices(ref, index))
            menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

        def clicked() -> None:
            show(ref.get())
            if button.isCheckable():
                self.changed.emit()
            else:
                offer()

        ref.watch(button, show)
        button.clicked.connect(clicked)
        button.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        button.customContextMenuRequested.connect(offer)
        return button

    def _choices(self, die: Ref[Die], index: int) -> Iterator[MenuItem]:
        if die.get().state == "dead":
            yield "Rest an hour for this die", lambda: self._master.act(rest.rest, [index])
        yield "Set by hand"
        for state in get_args(DieState):
            if state != die.get().state:
                yield state.capitalize(), partial(die.at(lambda d: d.state).set, state, "Set a die")


def _count(master: Master) -> str:
    kept = sum(die.state != "given up" for die in master.dice)
    if is_exhausted(master):
        return "Exhausted: no live die"
    return (
        f"{len(live_dice(master))} of {kept} live · keys 1–{len(master.dice)} choose"
        if kept
        else ""
    )
