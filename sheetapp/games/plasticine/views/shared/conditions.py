"""The menu of what is sometimes true of a roll, such as an attack from behind."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from PySide6.QtCore import Signal

from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.theme import px

Condition = Literal[
    "behind", "blind", "unseen", "willing", "calls", "defending", "ongoing", "out of turn"
]
_WORDS: dict[Condition, tuple[str, str]] = {
    "behind": ("From behind", "+1d6 ACC"),
    "blind": ("I cannot perceive them", "−6"),
    "unseen": ("They cannot perceive me", "−6 to their DEF"),
    "willing": ("Not resisting", "their DEF is 0"),
    "calls": ("They call their DEF", "type their roll"),
    "defending": ("I defend", "a tie is mine"),
    "ongoing": ("Kept up", "only the effect is rolled"),
    "out of turn": ("Out of turn", "it takes no action"),
}


class Conditions(MenuButton):
    """A condition holds while it is both `ticked` and on offer."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__("", self._entries, name="Conditions")
        self.ticked: set[Condition] = set()
        self._offered: Sequence[Condition] = ()
        self.setMinimumWidth(px(112))

    @property
    def words(self) -> str:
        return " ".join("{}: {}.".format(*_WORDS[each]) for each in self._holding())

    def holds(self, condition: Condition) -> bool:
        return condition in self._holding()

    def offer(self, offered: Sequence[Condition]) -> None:
        self._offered = offered
        count = len(self._holding())
        self.setText(f"✓ {count} set" if count else "Conditions")
        self.setEnabled(bool(offered))

    def _holding(self) -> list[Condition]:
        return [each for each in self._offered if each in self.ticked]

    def _entries(self) -> Iterator[MenuItem]:
        for each in self._offered:
            text = "{}: {}".format(*_WORDS[each])
            yield f"✓ {text}" if each in self.ticked else text, partial(self._switch, each)

    def _switch(self, condition: Condition) -> None:
        self.ticked ^= {condition}
        self.edited.emit()
