"""The mind: a row of slots holding spell cards."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from sheetapp.games.plasmic.model import Spell, Theft, Wizard
from sheetapp.games.plasmic.rules.derived import in_mind
from sheetapp.games.plasmic.rules.slots import slots
from sheetapp.games.plasmic.text import room_in_mind
from sheetapp.games.plasmic.views.play.slot_tile import Slot
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.spell_menu import spell_menu, theft_menu
from sheetapp.games.plasmic.views.shared.tiles import in_rows
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import MenuButton, fill_menu
from sheetapp.ui.controls.search_list import SearchList
from sheetapp.ui.keys import digit_keys
from sheetapp.ui.labels import Derived, Elided
from sheetapp.ui.layout import Card, Repeated, add, row, shown_when

_ACROSS = 7
Held = Spell | Theft | None


class Mind(Card):
    picked = Signal(str)  # a spell's id
    room_picked = Signal()

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__("Mind")
        self._wizard = wizard
        self._chosen = ""
        self._menu = QMenu(self)
        self.head.insert(1, Derived(wizard.view(room_in_mind), "Spells in the mind"))
        menu = MenuButton("This spell", lambda: spell_menu(self, wizard, self._chosen), "quiet")
        add(self.head, Elided(wizard.view(_stats), "muted"))
        add(self.head, shown_when(wizard.view(lambda w: bool(in_mind(w))), menu))
        add(self.body, Repeated(wizard.view(lambda w: in_rows(slots(w), _ACROSS)), self._row))
        digit_keys(self, 9, self._press)

    def mark(self, spell_id: str) -> None:
        self._chosen = spell_id
        for slot in self.findChildren(Slot):
            slot.setChecked(isinstance(slot.held, Spell) and slot.held.id == spell_id)

    def _press(self, position: int) -> None:
        for held in slots(self._wizard.get())[position : position + 1]:
            if isinstance(held, Spell):
                self.picked.emit(held.id)

    def _row(self, held: Ref[tuple[Held, ...]], line: int) -> QWidget:
        return Repeated(held, lambda ref, i: self._slot(ref, line * _ACROSS + i + 1), row())

    def _slot(self, ref: Ref[Held], number: int) -> Slot:
        def click() -> None:
            if isinstance(held := ref.get(), Spell):
                self.picked.emit(held.id)
            elif held:
                SearchList(slot, list(theft_menu(self, self._wizard, held.id)))
            else:
                self.room_picked.emit()

        def offer() -> None:
            if isinstance(held := ref.get(), Spell):
                fill_menu(self._menu, spell_menu(self, self._wizard, held.id))
                self._menu.popup(slot.mapToGlobal(slot.rect().center()))

        def show(held: Held) -> None:
            slot.show_held(held)
            slot.setChecked(isinstance(held, Spell) and held.id == self._chosen)

        slot = Slot(number, click)
        ref.watch(slot, show)
        slot.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        slot.customContextMenuRequested.connect(offer)
        return slot


def _stats(wizard: Wizard) -> str:
    return (
        f"Discipline {wizard.discipline} · Flexibility {wizard.flexibility} · "
        f"Determination {wizard.determination}"
    )
