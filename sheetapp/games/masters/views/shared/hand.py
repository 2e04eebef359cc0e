"""A Master's dice, and which of them are chosen for the next roll."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from sheetapp.core.record import replace
from sheetapp.games.masters.model import MAX_DICE, Die, DieState
from sheetapp.games.masters.rules import rest
from sheetapp.games.masters.rules.changes import with_dice
from sheetapp.games.masters.rules.derived import dead_dice, live_dice
from sheetapp.games.masters.views.shared.die_button import DieButton
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import MenuButton, MenuItem, fill_menu
from sheetapp.ui.keys import digit_keys
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import Repeated, column, shown_when
from sheetapp.ui.reflow import Grid

_LARGE, _COMPACT = 56, 44


class Hand(QWidget):
    """A `small` one is for the scene, where the number keys deal damage and choose no dice."""

    edited = Signal()

    def __init__(self, master: MasterRef, small: bool = False) -> None:
        super().__init__()
        self._master = master
        self._chosen: set[str] = set()
        self._size = 28 if small else _LARGE
        layout = Grid(least=40, gap=2 if small else 6)
        self._dice = Repeated(master.at(lambda m: m.dice), self._die, layout)
        none = Label("No dice yet. Choose five in Build.", "muted")
        self.setLayout(column(self._dice, shown_when(master.view(lambda m: not m.dice), none)))
        if not small:
            digit_keys(self, MAX_DICE, self._press)

    def chosen(self) -> tuple[str, ...]:
        return tuple(die.id for die in live_dice(self._master.get()) if die.id in self._chosen)

    def set_compact(self, compact: bool) -> None:
        self._size = _COMPACT if compact else _LARGE
        for button in self.findChildren(DieButton):
            button.set_size(self._size)

    def _press(self, index: int) -> None:
        for button in self._dice.widgets[index : index + 1]:
            assert isinstance(button, DieButton)
            button.click()

    def _die(self, ref: Ref[Die], _: int) -> DieButton:
        button = DieButton(ref.get(), size=self._size)

        def show(die: Die) -> None:
            if die.state != "live":
                self._chosen.discard(die.id)
            button.setChecked(False)
            button.setCheckable(die.state == "live")
            button.setChecked(die.id in self._chosen)
            button.show_die(die, "chosen" if button.isChecked() else die.state)

        def offer() -> None:
            menu = button.findChild(QMenu) or QMenu(button)
            fill_menu(menu, self._choices(ref.get()))
            menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

        def clicked() -> None:
            if ref.get().state == "live":
                self._chosen ^= {ref.get().id}
                show(ref.get())
                self.edited.emit()
            else:
                offer()

        ref.watch(button, show)
        button.clicked.connect(clicked)
        button.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        button.customContextMenuRequested.connect(offer)
        return button

    def _choices(self, die: Die) -> Iterator[MenuItem]:
        master = self._master
        if die.state == "dead":
            yield "Rest an hour for this die", partial(master.act, rest.rest_for_die, die.id)
            for other in rest.swappable_dice(master.get()):
                swap = partial(master.act, rest.swap_rested, die.id, other.id)
                yield f"Take this back instead of {other.name}", swap
        yield "Set by hand"
        by_hand = master.via(lambda _: die, lambda m, new: with_dice(m, [new]))
        for state in get_args(DieState):
            if state != die.state:
                yield (
                    state.capitalize(),
                    partial(by_hand.set, replace(die, state=state), "Set a die"),
                )


def rest_button(master: MasterRef) -> MenuButton:
    def ask_hours() -> None:
        from sheetapp.ui.pages.rest_dialog import RestDialog

        RestDialog(button, lambda hours: master.act(rest.rest_alone, hours))

    def rests() -> Iterator[MenuItem]:
        dead = dead_dice(master.get())
        yield "An hour brings back one die" if dead else "No die is dead"
        for die in dead:
            yield die.name, partial(master.act, rest.rest_for_die, die.id)
        if len(dead) > 1:
            yield f"All: {len(dead)} hours", partial(master.act, rest.rest_alone, len(dead))
            yield "A number of hours…", ask_hours

    button = MenuButton("Rest", rests)
    return button
