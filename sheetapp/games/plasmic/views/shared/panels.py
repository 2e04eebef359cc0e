"""Declaring an action: what it is aimed at. Each panel gives the resolver a plan."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import ClassVar, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sheetapp.core.odds import Odds
from sheetapp.core.record import Refused
from sheetapp.games.plasmic.model import STATS, Plasmic, Wizard
from sheetapp.games.plasmic.odds import Test, contest_odds, kept, lone_odds
from sheetapp.games.plasmic.rules import mind
from sheetapp.games.plasmic.rules.derived import capacity, in_mind, room_used
from sheetapp.games.plasmic.rules.dice import Side, roll_alone, side_of
from sheetapp.games.plasmic.text import title_with_tag
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.resolver import Plan
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Part, add, box, column, row, shown_when
from sheetapp.ui.theme import px

T = TypeVar("T")


class Picker(Choice[T]):
    """A choice whose options follow the document, and may run out."""

    def __init__(self, name: str) -> None:
        super().__init__(name, {})
        self.setPlaceholderText("None")
        self.setMinimumWidth(px(90))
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
    changed = Signal()
    about: ClassVar[str] = ""

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__()
        self.wizard = wizard

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        """Bring the panel up to date. Raises `Refused` if the action cannot be taken."""
        raise NotImplementedError

    def lay_out(self, *parts: Part) -> None:
        layout = column()
        add(layout, *([Label(self.about, "muted", True)] if self.about else []), *parts, STRETCH)
        self.setLayout(layout)
        for control in self.findChildren(QWidget):
            if edited := getattr(control, "edited", None):
                edited.connect(self.changed)

    def aim(self, spell_id: str) -> None:
        """Choose this spell of the sheet's."""

    def forget_target(self) -> None:
        """Clear what served only the roll that has just been made."""

    def follow_call(self, rolled_here: bool) -> None:
        """Learn whether the other side's dice are rolled here, so that its rating matters."""


class Move(Panel):
    about = "The GM's word: a spell goes from this mind to another, with no roll and no tag."

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__(wizard)
        self._spell: Picker[str] = Picker("Spell to move")
        self._to: Picker[str] = Picker("Into the mind of")
        self.lay_out(self._spell, row(Label("Into the mind of"), (self._to, 1)))

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        held = {s.id: s.title for s in wizard.spells if s.place in ("mind", "loose")}
        others = {
            other.id: f"{other.title} ({room_used(other)} of {capacity(other)})"
            for other in doc.cast
            if other.id != wizard.id
        }
        spell_id = self._spell.pick(held, f"{wizard.title} has no spell to move.")
        to_id = self._to.pick(others, "Nobody else is in the scene.")
        entry = mind.move(doc, wizard.id, spell_id, to_id).entry
        return Plan(
            "Move it",
            lambda doc, *_: mind.move(doc, wizard.id, spell_id, to_id),
            note=f"{entry.title}. {entry.lines[-1]}",
        )


class Call(Panel):
    about = (
        "Roll one side of a contest, and call the number across the table: Flexibility when a "
        "rival races for your spell, or a Magnitude for someone else's."
    )

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__(wizard)
        self._side: Picker[int] = Picker("What to roll")
        self.lay_out(self._side)

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        sides = [side_of(wizard, stat) for stat in sorted(STATS, key="flexibility".__ne__)]
        sides += [Side("A spell or a stray", "Magnitude", rating) for rating in (1, 2, 3)]
        side = sides[self._side.pick({i: each.label for i, each in enumerate(sides)}, "")]
        return Plan(
            "Roll",
            lambda doc, _, dice: roll_alone(doc, wizard.id, side, dice),
            lambda _: lone_odds(kept(doc.rules.sides, side.rating)),
            opposed=False,
            contest=False,
        )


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
