"""The mind: a row of slots holding spell cards, which the keys 1 to 9 choose."""

from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.core.late import late_imports
from sheetapp.games.plasmic.model import Spell, Wizard
from sheetapp.games.plasmic.rules.derived import capacity, room_used
from sheetapp.games.plasmic.rules.slots import Held, slots
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.slot_tile import SIDEWAYS, Slot
from sheetapp.games.plasmic.views.shared.spell_menu import KEYS, spell_menu, theft_menu
from sheetapp.ui.keys import digit_keys
from sheetapp.ui.layout import discard
from sheetapp.ui.reflow import Grid
from sheetapp.ui.theme import px

with late_imports():
    from sheetapp.ui.controls.search_list import SearchList

_NARROWEST = 42


class Heights(NamedTuple):
    """A slot is as high as the row's width divided by the `ratio`, within these limits."""

    least: int
    most: int
    ratio: float


class MindRow(QWidget):
    picked = Signal(str)  # a spell's id
    room_picked = Signal(QWidget)  # the empty slot

    def __init__(self, wizard: WizardRef, vacancy: str, heights: Heights) -> None:
        super().__init__()
        self._wizard, self._vacancy, self._heights = wizard, vacancy, heights
        self._slots: list[Slot] = []
        self._chosen = ""
        self._grid = Grid(least=_NARROWEST, gap=4)
        self.setLayout(self._grid)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        wizard.view(_contents).watch(self, self._show)
        digit_keys(self, KEYS, self._press)

    def mark(self, spell_id: str) -> None:
        self._chosen = spell_id
        for slot in self._slots:
            slot.setChecked(isinstance(slot.held, Spell) and slot.held.id == spell_id)
        self._make_stop(max(self._usable(), key=Slot.isChecked, default=None))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Left and Right go along the slots, of which Tab stops at only one."""
        usable = self._usable()
        at = next((i for i, slot in enumerate(usable) if slot.hasFocus()), None)
        if at is None or event.key() not in SIDEWAYS:
            super().keyPressEvent(event)
            return
        slot = usable[(at + (1 if event.key() == Qt.Key.Key_Right else -1)) % len(usable)]
        slot.setFocus()
        self._make_stop(slot)

    def _usable(self) -> list[Slot]:
        return [slot for slot in self._slots if slot.isEnabled()]

    def _make_stop(self, wanted: Slot | None) -> None:
        stop = next((slot for slot in self._slots if slot.hasFocus()), wanted)
        for slot in self._slots:
            policies = Qt.FocusPolicy
            slot.setFocusPolicy(policies.StrongFocus if slot is stop else policies.ClickFocus)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_slots()

    def _fit_slots(self) -> None:
        least, most, ratio = self._heights
        for slot in self._slots:
            slot.setFixedHeight(max(px(least), min(int(self.width() / ratio), px(most))))

    def _show(self, contents: tuple[tuple[Held, ...], bool]) -> None:
        lodgers, has_room = contents
        while len(self._slots) > len(lodgers):
            self._grid.removeWidget(self._slots[-1])
            discard(self._slots.pop())
        while len(self._slots) < len(lodgers):
            self._slots.append(self._slot(len(self._slots) + 1))
            self._grid.addWidget(self._slots[-1])
        for slot, held in zip(self._slots, lodgers, strict=True):
            slot.show_held(held, has_room)
        self._fit_slots()
        self.mark(self._chosen)

    def _press(self, position: int) -> None:
        for slot in self._slots[position : position + 1]:
            if isinstance(slot.held, Spell):
                self.picked.emit(slot.held.id)

    def _slot(self, number: int) -> Slot:
        def click() -> None:
            if isinstance(slot.held, Spell):
                self.picked.emit(slot.held.id)
            elif slot.held:
                SearchList(slot, list(theft_menu(self, self._wizard, slot.held.id)))
            else:
                self.room_picked.emit(slot)

        def offer() -> None:
            if isinstance(spell := slot.held, Spell):
                SearchList(slot, [spell.title, *spell_menu(self, self._wizard, spell.id)])

        slot = Slot(number, self._vacancy, click)
        slot.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        slot.customContextMenuRequested.connect(offer)
        return slot


def _contents(wizard: Wizard) -> tuple[tuple[Held, ...], bool]:
    return slots(wizard), room_used(wizard) < capacity(wizard)
