"""Declaring an action: what it is aimed at. Each panel gives the resolver a plan."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.odds import Odds
from sheetapp.core.record import Refused
from sheetapp.games.plasmic.model import STATS, Challenge, Plasmic, Spell, Wizard
from sheetapp.games.plasmic.odds import cast_odds, kept, lone_odds
from sheetapp.games.plasmic.rules import casting, mind
from sheetapp.games.plasmic.rules.derived import (
    being_cast,
    capacity,
    is_left_to_gm,
    room_used,
    slots,
)
from sheetapp.games.plasmic.rules.dice import Method, Side, roll_alone, side_of
from sheetapp.games.plasmic.rules.mind import spell_of
from sheetapp.games.plasmic.text import stage
from sheetapp.games.plasmic.views.shared.listing_view import ListingView
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.resolver import Plan
from sheetapp.games.plasmic.views.shared.sending import source_items
from sheetapp.games.plasmic.views.shared.spell_menu import spell_menu
from sheetapp.ui.controls.buttons import MenuButton
from sheetapp.ui.controls.inputs import Choice
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Part, add, box, column, row, set_shown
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

    def follow_call(self, rolled_here: bool) -> None:
        """Learn whether the other side's dice are rolled here, so that its rating matters."""


class Cast(Panel):
    """Where the mind's slots are on view they choose the spell, and otherwise a list does."""

    def __init__(self, wizard: WizardRef, compact: bool) -> None:
        super().__init__(wizard)
        self.chosen = ""
        self._spell: Picker[str] = Picker("Spell to cast")
        self._listing = ListingView(brief=compact)
        menu = MenuButton("This spell", lambda: spell_menu(self, wizard, self.chosen))
        give = MenuButton(
            "+ Spell",
            lambda: source_items(self, wizard, lambda new: wizard.act(mind.grant, new)),
            name="Give a spell",
        )
        chooser = box(row((self._spell, 1), menu, give))
        set_shown(chooser, compact)
        self.lay_out(chooser, self._listing)

    def aim(self, spell_id: str) -> None:
        self._spell.choose(spell_id)

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        busy = being_cast(wizard)
        offered = [busy] if busy else [held for held in slots(wizard) if isinstance(held, Spell)]
        if not offered:
            self.chosen = ""
            self._listing.show_spell(None)
        self.chosen = self._spell.pick(
            {spell.id: spell.title for spell in offered},
            "This mind is empty. Give it spells in Build, or steal, catch or learn one.",
        )
        spell = spell_of(wizard, self.chosen)
        self._listing.show_spell(spell)
        if is_left_to_gm(spell):
            return Plan(
                "Spend it here instead",
                lambda doc, *_: casting.take_back(doc, wizard.id, spell.id),
                note=f"It has {stage(spell)}, in the campaign's copy of this sheet.",
            )
        return self._challenge(doc, wizard, casting.castable(wizard, spell.id))

    def _challenge(self, doc: Plasmic, wizard: Wizard, spell: Spell) -> Plan:
        roll = spell.casting.roll if isinstance(spell.casting, Challenge) else None

        def run(doc: Plasmic, method: Method, dice: Dice) -> Outcome[Plasmic]:
            if method.margin is not None:
                return casting.end_challenge(doc, wizard.id, spell.id, method.margin)
            if roll is None:
                return casting.challenge(doc, wizard.id, spell.id, dice)
            return casting.go_on(doc, wizard.id, spell.id, method.called, dice)

        def odds(called: int | None) -> Odds:
            ours = kept(doc.rules.sides, wizard.discipline, roll)
            theirs = kept(doc.rules.sides, mind.magnitude_of(spell.listing), called)
            return cast_odds(ours, theirs, rolled=roll is not None)

        if roll is None:
            text = f"Roll Discipline {wizard.discipline}"
            return Plan(text, run, odds, opposed=False, flinch=True)
        back_down = partial(self.wizard.act, casting.end_challenge, spell.id, casting.BACK_DOWN)
        return Plan(f"Go on with {roll}", run, odds, flinch=True, back_down=back_down)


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
        sides += [Side(f"A spell or a stray, at {rating}", rating) for rating in (1, 2, 3)]
        side = sides[self._side.pick({i: each.label for i, each in enumerate(sides)}, "")]
        return Plan(
            "Roll",
            lambda doc, _, dice: roll_alone(doc, side, dice),
            lambda _: lone_odds(kept(doc.rules.sides, side.rating)),
            opposed=False,
            contest=False,
        )
