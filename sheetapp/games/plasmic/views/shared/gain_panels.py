"""The panels for drawing a spell in: steal, catch, learn and discover."""

from collections.abc import Callable, Iterator
from functools import partial

from sheetapp.core.odds import Odds
from sheetapp.core.record import Refused
from sheetapp.games.plasmic.model import DISCOVERED, MAX_RATING, Plasmic, Spell, Wizard
from sheetapp.games.plasmic.odds import Test, contest_odds, kept
from sheetapp.games.plasmic.rules import advancement, mind, stealing
from sheetapp.games.plasmic.rules.derived import capacity, in_mind
from sheetapp.games.plasmic.rules.stealing import Target
from sheetapp.games.plasmic.rules.wording import research_state
from sheetapp.games.plasmic.text import title_with_tag
from sheetapp.games.plasmic.views.shared.listing_view import ListingView
from sheetapp.games.plasmic.views.shared.panels import Panel, Picker
from sheetapp.games.plasmic.views.shared.resolver import Plan
from sheetapp.games.plasmic.views.shared.sending import WizardRef
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.inputs import Check, Segments, Stepper
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Flow, Part, box, labelled, row, set_shown, shown_when


def _odds(doc: Plasmic, test: Test, ours: int, theirs: int) -> Callable[[int | None], Odds]:
    sides = doc.rules.sides
    return lambda called: contest_odds(test, kept(sides, ours), kept(sides, theirs, called))


class _Gain(Panel):
    """Aimed at a spell of someone else's in the scene, or at a listing of one's own."""

    def set_up(self, name: str, add_button: str, *parts: Part, written: bool = False) -> None:
        self._spell: Picker[Target] = Picker(name)
        self._listing = ListingView(brief=True)
        full = self.wizard.view(lambda w: len(in_mind(w)) >= max(1, capacity(w)))
        room = row(
            Label("The mind is full.", "strong"), STRETCH, MenuButton("Make room", self._releases)
        )
        self.lay_out(
            row((self._spell, 1), self.add_button(add_button, written)),
            shown_when(full, box(room)),
            *parts,
            self._listing,
        )

    def _releases(self) -> Iterator[MenuItem]:
        wizard = self.wizard.get()
        yield "Release a spell"
        for i in in_mind(wizard):
            yield title_with_tag(wizard.spells[i]), partial(self.wizard.act, mind.release, i)

    def aim(self, index: int) -> None:
        if self.wizard.get().spells[index].place == "mind":
            self.wizard.session.refused.emit("That spell is in this mind already.")
        self._spell.choose(Target(self.wizard.id, index))

    def target(
        self,
        none: str,
        own: Callable[[Spell], bool] = lambda _: True,
        others: Callable[[Spell], bool] = lambda _: False,
    ) -> Target:
        doc, wizard = self.wizard.doc, self.wizard.get()
        nearby = {
            Target(other.id, i): f"{spell.title}, from {other.title}"
            for other in doc.cast
            for i, spell in enumerate(other.spells)
            if other.id != wizard.id and others(spell)
        }
        near = [doc.sheet(each.sheet_id).spells[each.position].listing for each in nearby]
        listed = {
            Target(wizard.id, i): spell.title
            for i, spell in sorted(enumerate(wizard.spells), key=lambda x: _order(x[1]))
            if spell.place != "mind"
            and own(spell)
            and not any(map(spell.listing.is_same_spell, near))
        }
        if not nearby and not listed:
            self._listing.show_spell(None)
        target = self._spell.pick(nearby | listed, none)
        self._listing.show_spell(doc.sheet(target.sheet_id).spells[target.position])
        return target


class Steal(_Gain):
    about = "Take a spell that a rival has just cast. If it was resettled, you must race for it."

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__(wizard)
        self._resettled = Check("Its caster resettled it", True)
        self._flexibility = Stepper("The caster's Flexibility", 2, most=MAX_RATING)
        self._elsewhere = box(
            Flow(self._resettled, labelled("Their Flexibility", self._flexibility), gap=12)
        )
        self.set_up("Spell to steal", "Another spell", self._elsewhere)

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        none = "Which spell was cast? Choose or paste it under “Another spell”."
        target = self.target(none, others=stealing.is_exposed)
        set_shown(self._elsewhere, target.sheet_id == wizard.id)
        self._flexibility.setEnabled(self._resettled.value())
        stealing.target_listing(doc, wizard, target)
        theirs = self._flexibility.value() if self._resettled.value() else None
        rival = stealing.rival_of(doc, wizard.id, target, theirs)
        return Plan(
            f"Roll Flexibility {wizard.flexibility}" if rival else "Take it",
            lambda doc, method, dice: stealing.steal(doc, wizard.id, target, theirs, method, dice),
            _odds(doc, "steal", wizard.flexibility, rival.rating) if rival else None,
            "It was not resettled, so it is yours without a roll.",
        )


class Catch(_Gain):
    about = "Catch a stray before it goes home. The longer it has been loose, the harder."

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__(wizard)
        self._lateness = Segments("Against", {1: "1: just now", 2: "2: a while", 3: "3: fading"})
        self.set_up("Spell to catch", "Another spell", self._lateness)

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        none = "Which spell is astray? Choose or paste it under “Another spell”."
        target = self.target(none, others=lambda spell: spell.place == "loose")
        stealing.stray_listing(doc, wizard, target)
        lateness = self._lateness.value()
        return Plan(
            f"Roll Flexibility {wizard.flexibility}",
            lambda doc, method, dice: stealing.catch(
                doc, wizard.id, target, lateness, method, dice
            ),
            _odds(doc, "catch", wizard.flexibility, lateness),
        )


class Learn(_Gain):
    about = "Follow a written text, in many days' seclusion. Even a lost roll brings the spell."

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__(wizard)
        self.set_up("Text to learn from", "Add a text", written=True)

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        none = "You have no text of a spell that you lack. When you find one, “Add a text”."
        index = self.target(none, lambda spell: spell.written).position
        magnitude = mind.magnitude_of(advancement.text_listing(wizard, index))
        return Plan(
            f"Roll Determination {wizard.determination}",
            lambda doc, method, dice: advancement.learn(doc, wizard.id, index, method, dice),
            _odds(doc, "learn", wizard.determination, magnitude),
        )


class Discover(_Gain):
    about = "Draft a spell, have the GM finish it, and give it a year of costly research."

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__(wizard)
        self._write = Check("Write it down when it is found", True)
        self.set_up("Spell to discover", "Another spell", self._write)

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        none = "Draft a spell in the Spellbook, or choose one under “Another spell”."
        index = self.target(none).position
        listing = advancement.research_listing(wizard, index)
        research, write = wizard.spells[index].research, self._write.value()
        if research is None or research.margin is None:
            return Plan(
                "A year passes: roll",
                lambda doc, method, dice: advancement.discover(
                    doc, wizard.id, index, write, method, dice
                ),
                _odds(doc, "discover", wizard.determination, mind.magnitude_of(listing)),
            )
        found = research.margin == DISCOVERED
        if found and (reason := mind.room_error(wizard, mind.magnitude_of(listing))):
            raise Refused(f"{listing.title} is discovered, and waits. {reason}")
        return Plan(
            "Draw it in" if found else "Six more months",
            lambda doc, *_: advancement.research_on(doc, wizard.id, index, write),
            note=f"{research_state(research)}.",
        )


GAINS = {"Steal": Steal, "Catch": Catch, "Learn": Learn, "Discover": Discover}


def _order(spell: Spell) -> tuple[bool, ...]:
    """Research under way comes first, and what would be refused comes last."""
    return spell.place == "loose", spell.listing.magnitude is None, spell.research is None
