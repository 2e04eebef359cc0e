"""Templates and their aspects, as things to pick."""

from collections.abc import Callable, Iterable

from msgspec import Struct
from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from sheetapp.core.resources import resource
from sheetapp.games.elementals.model import Creature, Elementals, Template
from sheetapp.games.elementals.rules.edits import parse_names
from sheetapp.games.elementals.text import HOUSE_MARK, emblem_name
from sheetapp.state.ref import Ref, SheetRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import ParsedField
from sheetapp.ui.labels import Label, caption, house_badge
from sheetapp.ui.layout import box, discard, row
from sheetapp.ui.reflow import Flow
from sheetapp.ui.theme import px

CreatureRef = SheetRef[Elementals, Creature]

_TICK = " ✓"


class Chip(Struct, frozen=True):
    id: str
    name: str
    chosen: bool = False
    house: bool = False
    emblem: Template | None = None


class _ChipButton(Button):
    def sizeHint(self) -> QSize:
        """As wide without its tick as with it, so that a click moves nothing."""
        room = 0 if self.text().startswith(_TICK) else self.fontMetrics().horizontalAdvance(_TICK)
        return super().sizeHint() + QSize(room, 0)


class Chips(QWidget):
    """Buttons that wrap like words. `picked` gets the id of the one that is clicked."""

    def __init__(self, picked: Callable[[str], object]) -> None:
        super().__init__()
        self._picked = picked
        self._chips: list[Chip] = []
        self._buttons: list[Button] = []
        self._flow = Flow(gap=5)
        self.setLayout(self._flow)

    def show_chips(self, chips: Iterable[Chip]) -> None:
        self._chips = list(chips)
        while len(self._buttons) > len(self._chips):
            self._flow.removeWidget(self._buttons[-1])
            discard(self._buttons.pop())
        while len(self._buttons) < len(self._chips):
            self._buttons.append(self._button(len(self._buttons)))
            self._flow.addWidget(self._buttons[-1])
        for button, chip in zip(self._buttons, self._chips, strict=True):
            text = caption(chip.name, 28) + (f" {HOUSE_MARK}" if chip.house else "")
            button.setIcon(emblem(chip.emblem) if chip.emblem else QIcon())
            button.setText(f"{_TICK} {text}" if chip.chosen else f" {text}")
            button.setAccessibleName(chip.name)
            button.setChecked(chip.chosen)
        self.setFocusProxy(self._buttons[0] if self._buttons else None)  # type: ignore[arg-type]

    def _button(self, index: int) -> Button:
        def clicked() -> None:
            button.setChecked(self._chips[index].chosen)
            self._picked(self._chips[index].id)

        button = _ChipButton("", clicked)
        button.setCheckable(True)
        button.setIconSize(QSize(px(22), px(22)))
        return button


def emblem(template: Template) -> QIcon:
    return QIcon(str(resource("games", "elementals", "emblems", f"{emblem_name(template)}.svg")))


def house_legend() -> QWidget:
    return box(row(house_badge(), (Label(f"{HOUSE_MARK} is not in the book.", "small"), 1)))


def names_field(names: Ref[tuple[str, ...]], name: str) -> ParsedField[tuple[str, ...]]:
    field = ParsedField(names, name, parse_names, ", ".join)
    field.setPlaceholderText("Aspects, with commas between them")
    return field
