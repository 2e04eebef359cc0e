"""The panels for racing after a spell: steal and catch."""

from collections.abc import Callable
from functools import partial

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.games.plasmic.model import MAX_RATING, Plasmic, Spell, Wizard
from sheetapp.games.plasmic.rules import stealing
from sheetapp.games.plasmic.rules.derived import is_exposed, unread_thefts
from sheetapp.games.plasmic.rules.dice import Method
from sheetapp.games.plasmic.rules.stealing import Target, Unseen
from sheetapp.games.plasmic.rules.wording import theft_name
from sheetapp.games.plasmic.views.shared.notices import notices
from sheetapp.games.plasmic.views.shared.panels import Panel, Picker, make_room, odds_by_call
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.resolver import Plan
from sheetapp.games.plasmic.views.shared.spell_menu import theft_menu
from sheetapp.ui.controls.buttons import MenuButton
from sheetapp.ui.controls.fields import draft_field
from sheetapp.ui.controls.inputs import Check, Segments, Stepper
from sheetapp.ui.layout import Part, box, labelled, set_shown
from sheetapp.ui.reflow import Flow


class _Race(Panel):
    """Aimed at a spell in the scene, or at one elsewhere. Neither is read before it is won."""

    def set_up(self, name: str, *parts: Part) -> None:
        wizard = self.wizard
        self._spell: Picker[Target | None] = Picker(name)
        self._heard = draft_field(wizard, "Its name", "Its name, if you heard it")
        unread = notices(
            wizard.view(unread_thefts),
            lambda theft: f"Won: {theft_name(theft)}",
            lambda ref: MenuButton(
                "Read it", lambda: theft_menu(self, wizard, ref.get().id), "quiet"
            ),
        )
        self.lay_out(unread, self._spell, self._heard, *parts, make_room(wizard))

    def forget_target(self) -> None:
        if not self.wizard.get().race_roll:
            self._heard.set_value("")

    def target(self, elsewhere: str, wanted: Callable[[Spell], bool]) -> Target | None:
        """The spell that is chosen in the scene, or None for one that is not in this file."""
        nearby: dict[Target | None, str] = {
            Target(other.id, spell.id): f"{spell.title}, from {other.title}"
            for other in self.wizard.shown.cast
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
        odds = odds_by_call(doc, "steal", wizard.flexibility, rival.rating, wizard.race_roll)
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
            odds_by_call(doc, "catch", wizard.flexibility, lateness),
        )
