"""The panels for racing after a spell: steal and catch, and one side of a contest."""

from typing import ClassVar

from PySide6.QtWidgets import QWidget

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.games.plasmic.model import MAX_RATING, STATS, Plasmic, Wizard
from sheetapp.games.plasmic.odds import kept, lone_odds
from sheetapp.games.plasmic.rules import stealing
from sheetapp.games.plasmic.rules.dice import Method, Side, roll_alone, side_of, side_of_stray
from sheetapp.games.plasmic.rules.mind import spell_of
from sheetapp.games.plasmic.rules.stealing import Target, Unseen
from sheetapp.games.plasmic.views.shared.duel import Duel
from sheetapp.games.plasmic.views.shared.panels import Panel, Picker, make_room, odds_by_call
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.settling import Plan
from sheetapp.ui.controls.fields import draft_field
from sheetapp.ui.controls.inputs import Check, Segments, Stepper
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, labelled, row, set_shown
from sheetapp.ui.reflow import Flow


class _Contest(Panel):
    """Where there is room, it draws the two sides and explains itself."""

    about: ClassVar[str]

    def set_out(self, head: QWidget, *parts: QWidget) -> None:
        self._controls = parts
        self._duel, self._about = Duel(), Label(self.about, "small", wrap=True)
        self.lay_out(head, *parts, self._duel, self._about)

    def show_sides(self, ours: Side, theirs: Side | None, target: Target | None = None) -> None:
        doc = self.wizard.shown
        spell = spell_of(doc.sheet(target.sheet_id), target.spell_id) if target else None
        self._duel.show_sides(doc.rules.sides, ours, theirs, spell)
        width, height, _ = self.room_after(*self._controls)
        set_shown(self._duel, drawn := height >= self._duel.height())
        height -= self._duel.height() + 6 if drawn else 0
        set_shown(self._about, height >= self._about.heightForWidth(width))


class _Race(_Contest):
    """Aimed at a spell in the scene, or at one elsewhere. Neither is read before it is won."""

    def set_up(self, name: str, *parts: QWidget) -> None:
        self._spell: Picker[Target | None] = Picker(name)
        self._heard = draft_field(self.wizard, "Its name", "Its name, if you heard it")
        head = box(row((self._spell, 1), (self._heard, 1), wraps=False))
        self.set_out(head, *parts, make_room(self.wizard))

    def forget_target(self) -> None:
        if not self.wizard.get().race_roll:
            self._heard.set_value("")

    def target(self, elsewhere: str, only_loose: bool = False) -> Target | None:
        """The spell that is chosen in the scene, or None for one that is not in this file."""
        nearby: dict[Target | None, str] = {
            Target(other.id, spell.id): f"{spell.title}, from {other.title}"
            for other, spell in stealing.exposed_to(self.wizard.shown, self.wizard.get())
            if spell.place == "loose" or not only_loose
        }
        target = self._spell.pick(nearby | {None: elsewhere}, "")
        set_shown(self._spell, bool(nearby))
        set_shown(self._heard, target is None)
        return target


class Steal(_Race):
    about = "Take a spell that a rival has just cast. You learn its listing once you have won."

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
        nearby = self.target("Another rival's")
        set_shown(self._elsewhere, nearby is None)
        theirs = self._flexibility.value() if self._resettled.value() else None
        target = nearby or Unseen(self._heard.value(), theirs)
        rival = stealing.rival_of(doc, target)
        self.show_sides(side_of(wizard, "flexibility"), rival, nearby)
        stealing.check_can_take(doc, wizard, target)

        def run(doc: Plasmic, method: Method, dice: Dice) -> Outcome[Plasmic]:
            return stealing.steal(doc, wizard.id, target, method, dice)

        if not rival:
            return Plan("Take it", run, note="It was not resettled, so it is yours without a roll.")
        odds = odds_by_call(doc, "steal", wizard.flexibility, rival.rating, wizard.race_roll)
        if wizard.race_roll:
            return Plan(f"Finish with {wizard.race_roll}", run, odds)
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
        nearby = self.target("A stray from elsewhere", only_loose=True)
        target, lateness = nearby or Unseen(self._heard.value()), self._lateness.value()
        self.show_sides(side_of(wizard, "flexibility"), side_of_stray(lateness), nearby)
        stealing.check_can_catch(doc, wizard, target)
        return Plan(
            f"Roll Flexibility {wizard.flexibility}",
            lambda doc, method, dice: stealing.catch(
                doc, wizard.id, target, lateness, method, dice
            ),
            odds_by_call(doc, "catch", wizard.flexibility, lateness),
        )


class Call(_Contest):
    about = (
        "Roll one side of a contest, and call the number across the table: Flexibility when a "
        "rival races for your spell, or a Magnitude for someone else's."
    )

    def __init__(self, wizard: WizardRef) -> None:
        super().__init__(wizard)
        self._side: Picker[int] = Picker("What to roll")
        self.set_out(box(row(self._side)))

    def plan(self, doc: Plasmic, wizard: Wizard) -> Plan:
        sides = [side_of(wizard, stat) for stat in sorted(STATS, key="flexibility".__ne__)]
        sides += [Side("A spell or a stray", "Magnitude", rating) for rating in (1, 2, 3)]
        side = sides[self._side.pick({i: each.label for i, each in enumerate(sides)}, "")]
        self.show_sides(side, None)
        return Plan(
            f"Roll {side.strength}",
            lambda doc, _, dice: roll_alone(doc, wizard.id, side, dice),
            lambda _: lone_odds(kept(doc.rules.sides, side.rating)),
            opposed=False,
            contest=False,
        )
