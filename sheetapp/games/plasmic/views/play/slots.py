"""The mind: a row of slots holding spell cards."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from sheetapp.games.plasmic.model import Spell, Wizard
from sheetapp.games.plasmic.rules.derived import capacity, in_mind
from sheetapp.games.plasmic.text import room_in_mind
from sheetapp.games.plasmic.views.shared.sending import WizardRef
from sheetapp.games.plasmic.views.shared.spell_menu import spell_menu
from sheetapp.games.plasmic.views.shared.tiles import Slot, in_rows
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import MenuButton, fill_menu
from sheetapp.ui.keys import digit_keys
from sheetapp.ui.labels import Derived, Elided
from sheetapp.ui.layout import Card, Repeated, add, row, shown_when

_ACROSS = 7
Held = tuple[int, Spell] | None


class Mind(Card):
    picked = Signal(int)  # the position of a spell on the sheet
    room_picked = Signal()

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__("Mind")
        self._wizard = wizard
        self._chosen: int | None = None
        self._menu = QMenu(self)
        self.head.insertWidget(1, Derived(wizard.view(room_in_mind), "Spells in the mind"))
        menu = MenuButton("This spell", lambda: spell_menu(self, wizard, self._chosen), "quiet")
        add(self.head, Elided(wizard.view(_stats), "muted"))
        add(self.head, shown_when(wizard.view(lambda w: bool(in_mind(w))), menu))
        add(self.body, Repeated(wizard.view(lambda w: in_rows(_slots(w), _ACROSS)), self._row))
        digit_keys(self, 9, self._press)

    def mark(self, index: int | None) -> None:
        self._chosen = index
        hosted = dict(enumerate(in_mind(self._wizard.get()), 1))
        for slot in self.findChildren(Slot):
            slot.setChecked(index is not None and hosted.get(slot.number) == index)

    def _press(self, place: int) -> None:
        for index in in_mind(self._wizard.get())[place : place + 1]:
            self.picked.emit(index)

    def _row(self, held: Ref[tuple[Held, ...]], line: int) -> QWidget:
        return Repeated(held, lambda ref, i: self._slot(ref, line * _ACROSS + i + 1), row())

    def _slot(self, ref: Ref[Held], number: int) -> Slot:
        def click() -> None:
            if held := ref.get():
                self.picked.emit(held[0])
            else:
                self.room_picked.emit()

        def offer() -> None:
            if held := ref.get():
                fill_menu(self._menu, spell_menu(self, self._wizard, held[0]))
                self._menu.popup(slot.mapToGlobal(slot.rect().center()))

        slot = Slot(number, click)
        ref.watch(slot, lambda held: slot.show_spell(held[1] if held else None))
        slot.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        slot.customContextMenuRequested.connect(offer)
        return slot


def _slots(wizard: Wizard) -> list[Held]:
    held: list[Held] = [(i, wizard.spells[i]) for i in in_mind(wizard)]
    return held + [None] * (capacity(wizard) - len(held))


def _stats(wizard: Wizard) -> str:
    return (
        f"Discipline {wizard.discipline} · Flexibility {wizard.flexibility} · "
        f"Determination {wizard.determination}"
    )
