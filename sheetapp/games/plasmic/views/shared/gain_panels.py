"""The panels for drawing a spell in: steal, catch, learn and discover."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.odds import Odds
from sheetapp.games.plasmic.model import MAX_RATING, Listing, Plasmic, Spell, Wizard
from sheetapp.games.plasmic.odds import Test, contest_odds, kept
from sheetapp.games.plasmic.rules import advancement, mind, stealing
from sheetapp.games.plasmic.rules.derived import (
    capacity,
    in_mind,
    is_exposed,
    room_used,
    unread_thefts,
)
from sheetapp.games.plasmic.rules.dice import Method
from sheetapp.games.plasmic.rules.mind import spell_of
from sheetapp.games.plasmic.rules.stealing import Target, Unseen
from sheetapp.games.plasmic.rules.wording import research_state, theft_name
from sheetapp.games.plasmic.text import title_with_tag
from sheetapp.games.plasmic.views.shared.listing_view import ListingView
from sheetapp.games.plasmic.views.shared.notices import notices
from sheetapp.games.plasmic.views.shared.panels import Panel, Picker
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.resolver import Plan
from sheetapp.games.plasmic.views.shared.sending import into_spellbook, source_items
from sheetapp.games.plasmic.views.shared.spell_menu import theft_menu
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.inputs import Check, Line, Segments, Stepper
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Flow, Part, box, labelled, row, set_shown, shown_when


def _odds(
    doc: Plasmic, test: Test, ours: int, theirs: int, rolled: int | None = None
) -> Callable[[int | None], Odds]:
    sides = doc.rules.sides
    return lambda called: contest_odds(test, kept(sides, ours, rolled), kept(sides, theirs, called))


def _make_room(wizard: WizardRef) -> QWidget:
    def releases() -> Iterator[MenuItem]:
        yield "Release a spell"
        for spell in in_mind(wizard.get()):
            yield title_with_tag(spell), partial(wizard.act, mind.release, spell.id)

    full = wizard.view(lambda w: bool(in_mind(w)) and room_used(w) >= capacity(w))
    line = row(Label("The mind is full.", "strong"), STRETCH, MenuButton("Make room", releases))
    return shown_when(full, box(line))


class _Race(Panel):
    """Aimed at a spell in the scene, or at one elsewhere. Neither is read before it is won."""

    def set_up(self, name: str, *parts: Part) -> None:
        wizard = self.wizard
        self._spell: Picker[Target | None] = Picker(name)
        self._heard = Line("Its name", "Its name, if you heard it")
        unread = notices(
            wizard.view(unread_thefts),
            lambda theft: f"Won: {theft_name(theft)}",
            lambda ref: MenuButton(
                "Read it", lambda: theft_menu(self, wizard, ref.get().id), "quiet"
            ),
        )
        wizard.view(lambda w: len(w.thefts)).watch(self, lambda _: self._heard.set_value(""))
        self.lay_out(self._spell, self._heard, *parts, _make_room(wizard), unread)

    def target(self, elsewhere: str, wanted: Callable[[Spell], bool]) -> Target | None:
        """The spell that is chosen in the scene, or None for one that is not in this file."""
        nearby: dict[Target | None, str] = {
            Target(other.id, spell.id): f"{spell.title}, from {other.title}"
            for other in self.wizard.doc.cast
            for spell in other.spells
            if other.id != self.wizard.id and wanted(spell)
        }
        target = self._spell.pick(nearby | {None: elsewhere}, "")
        set_shown(self._spell, bool(nearby))
        set_shown(self._heard, target is None)
        return target


class Steal(_Race):
    about = (
        "Take a spell that a rival has just cast. If it was resettled, you race for it. You learn "
        "its listing once you have won."
    )

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__(wizard)
        self._resettled = Check("Its caster resettled it", True)
        self._flexibility = Stepper("The caster's Flexibility", 2, most=MAX_RATING)
        self._rating = labelled("Their Flexibility", self._flexibility)
        self._elsewhere = box(Flow(self._resettled, self._rating, gap=12))
        self.set_up("Spell to steal", self._elsewhere)

    def follow_call(self, rolled_here: bool) -> None:
        set_shown(self._rating, rolled_here and self._resettled.value())

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        nearby = self.target("A rival who is not in this file", is_exposed)
        set_shown(self._elsewhere, nearby is None)
        theirs = self._flexibility.value() if self._resettled.value() else None
        target = nearby or Unseen(self._heard.value(), theirs)
        stealing.check_can_take(doc, wizard, target)

        def run(doc: Plasmic, method: Method, dice: Dice) -> Outcome[Plasmic]:
            return stealing.steal(doc, wizard.id, target, method, dice)

        if not (rival := stealing.rival_of(doc, target)):
            return Plan("Take it", run, note="It was not resettled, so it is yours without a roll.")
        odds = _odds(doc, "steal", wizard.flexibility, rival.rating, wizard.race_roll)
        if wizard.race_roll:
            give_up = partial(self.wizard.act, stealing.give_up_race)
            return Plan(f"Finish with {wizard.race_roll}", run, odds, back_down=give_up)
        return Plan(
            f"Roll Flexibility {wizard.flexibility}",
            run,
            odds,
            first=lambda doc, dice: stealing.roll_first(doc, wizard.id, dice),
        )


class Catch(_Race):
    about = "Catch a stray before it goes home. The longer it has been loose, the harder."

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__(wizard)
        self._lateness = Segments("Against", {1: "1: just now", 2: "2: a while", 3: "3: fading"})
        self.set_up("Spell to catch", self._lateness)

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        nearby = self.target("A stray from elsewhere", lambda spell: spell.place == "loose")
        target, lateness = nearby or Unseen(self._heard.value()), self._lateness.value()
        stealing.check_can_catch(doc, wizard, target)
        return Plan(
            f"Roll Flexibility {wizard.flexibility}",
            lambda doc, method, dice: stealing.catch(
                doc, wizard.id, target, lateness, method, dice
            ),
            _odds(doc, "catch", wizard.flexibility, lateness),
        )


class _Study(Panel):
    """Aimed at a listing of one's own whose spell is not in the mind."""

    def set_up(self, name: str, adder: str, *parts: Part, written: bool = False) -> None:
        def take(listing: Listing) -> None:
            if spell_id := into_spellbook(self, self.wizard, listing, written):
                self.aim(spell_id)
                self.changed.emit()

        def unlisted(spell: Spell) -> bool:
            return spell.place != "mind" and written and not spell.written

        self._spell: Picker[str] = Picker(name)
        self._listing = ListingView(brief=True)
        add_button = MenuButton(adder, lambda: source_items(self, self.wizard, take, unlisted))
        chooser = row((self._spell, 1), add_button)
        self.lay_out(chooser, _make_room(self.wizard), *parts, self._listing)

    def aim(self, spell_id: str) -> None:
        if spell_of(self.wizard.get(), spell_id).place == "mind":
            self.wizard.session.refused.emit("That spell is in this mind already.")
        self._spell.choose(spell_id)

    def chosen(self, spells: Iterable[Spell], none: str) -> Spell:
        offered = {s.id: s.title for s in sorted(spells, key=_order) if s.place != "mind"}
        if not offered:
            self._listing.show_spell(None)
        spell = spell_of(self.wizard.get(), self._spell.pick(offered, none))
        self._listing.show_spell(spell)
        return spell


class Learn(_Study):
    about = "Follow a written text, in many days' seclusion. Even a lost roll brings the spell."

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__(wizard)
        self.set_up("Text to learn from", "Add a text", written=True)

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        none = "You have no text of a spell that you lack. When you find one, “Add a text”."
        spell = self.chosen((each for each in wizard.spells if each.written), none)
        magnitude = mind.magnitude_of(advancement.text_listing(wizard, spell.id))
        return Plan(
            f"Roll Determination {wizard.determination}",
            lambda doc, method, dice: advancement.learn(doc, wizard.id, spell.id, method, dice),
            _odds(doc, "learn", wizard.determination, magnitude),
        )


class Discover(_Study):
    about = "Draft a spell, have the GM finish it, and give it a year of costly research."

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__(wizard)
        self._write = Check("Write it down when it is found", True)
        self.set_up("Spell to discover", "Another spell", self._write)

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        none = "Draft a spell in the Spellbook, or choose one under “Another spell”."
        spell, write = self.chosen(wizard.spells, none), self._write.value()
        listing = advancement.research_listing(wizard, spell.id)
        if spell.research is None or spell.research.margin is None:
            return Plan(
                "A year passes: roll",
                lambda doc, method, dice: advancement.discover(
                    doc, wizard.id, spell.id, write, method, dice
                ),
                _odds(doc, "discover", wizard.determination, mind.magnitude_of(listing)),
            )
        return Plan(
            "Draw it in" if advancement.is_discovered(spell) else "Six more months",
            lambda doc, *_: advancement.research_on(doc, wizard.id, spell.id, write),
            note=f"{research_state(spell.research)}.",
        )


GAINS = {"Steal": Steal, "Catch": Catch, "Learn": Learn, "Discover": Discover}


def _order(spell: Spell) -> tuple[bool, ...]:
    """Sort research under way first, and drafts last."""
    return spell.listing.magnitude is None, spell.research is None
