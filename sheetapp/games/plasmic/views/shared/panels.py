"""Declaring an action: what it is aimed at. Each panel gives a plan to settle."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sheetapp.core.odds import Odds
from sheetapp.core.record import Refused
from sheetapp.games.plasmic.model import Plasmic, Wizard
from sheetapp.games.plasmic.odds import Test, contest_odds, kept
from sheetapp.games.plasmic.rules import mind
from sheetapp.games.plasmic.rules.derived import capacity, in_mind, room_used
from sheetapp.games.plasmic.text import title_with_tag
from sheetapp.games.plasmic.views.shared.listing_view import Room
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.settling import Plan
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.inputs import on_edited
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Part, box, column, row, shown_when
from sheetapp.ui.steady import height_at
from sheetapp.ui.theme import px

T = TypeVar("T")


class Picker(Choice[T]):
    """A choice whose options follow the document, and may run out."""

    def __init__(self, name: str) -> None:
        super().__init__(name, {})
        self.setPlaceholderText("None")
        self.setMinimumWidth(px(70))
        self._offered: list[tuple[T, str]] = []

    def pick(self, options: Mapping[T, str], none: str) -> T:
        """Offer these, and return the one chosen. With none it refuses, saying `none`."""
        if list(options.items()) != self._offered:
            alone = len(self._offered) == 1 and self.isHidden()  # so that nobody chose it
            self._offered = list(options.items())
            self.set_options(options)
            if alone or self.currentIndex() < 0:
                self.setCurrentIndex(0)
        self.setEnabled(bool(options))
        if not options:
            raise Refused(none)
        return self.value()

    def choose(self, value: T) -> None:
        """Choose it, if it is on offer."""
        if value in dict(self._offered):
            self.set_value(value)


class Panel(QWidget):
    """Its `head` goes on the line above it. What is only read must fit its `room`."""

    changed = Signal()

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__()
        self.wizard = wizard
        self.room = Room()

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        """Bring the panel up to date. Raises `Refused` if the action cannot be taken."""
        raise NotImplementedError

    def lay_out(self, head: QWidget, *parts: Part) -> None:
        self.head = head
        self.setLayout(column(*parts))
        on_edited(self.changed, head, self)

    def room_after(self, *parts: QWidget) -> Room:
        """What these parts leave of the room."""
        taken = sum(height_at(each, self.room.width) + 6 for each in parts if not each.isHidden())
        return self.room._replace(height=self.room.height - taken)

    def aim(self, spell_id: str) -> None:
        """Choose this spell of the sheet's."""

    def forget_target(self) -> None:
        """Clear what served only the roll that has just been made."""

    def follow_call(self, rolled_here: bool) -> None:
        """Learn whether the other side's dice are rolled here, so that its rating matters."""


def odds_by_call(
    doc: Plasmic, test: Test, ours: int, theirs: int, rolled: int | None = None
) -> Callable[[int | None], Odds]:
    sides = doc.rules.sides
    return lambda called: contest_odds(test, kept(sides, ours, rolled), kept(sides, theirs, called))


def make_room(wizard: WizardRef) -> QWidget:
    def releases() -> Iterator[MenuItem]:
        yield "Release a spell"
        for spell in in_mind(wizard.get()):
            yield title_with_tag(spell), partial(wizard.act, mind.release, spell.id)

    full = wizard.view(lambda w: bool(in_mind(w)) and room_used(w) >= capacity(w))
    line = row(Label("The mind is full.", "strong"), STRETCH, MenuButton("Make room", releases))
    return shown_when(full, box(line))
