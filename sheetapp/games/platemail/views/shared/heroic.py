"""The panel for heroic combat."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from sheetapp.core.roll_plan import RollPlan
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Character, Feat
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_DICE
from sheetapp.games.platemail.odds.rolls import heroic_odds
from sheetapp.games.platemail.rules.dice import attack_use, fight_reminders
from sheetapp.games.platemail.rules.heroic import (
    Intent,
    best_intent,
    called_hero,
    hero,
    heroic_abilities,
    heroic_items,
    roll_heroic,
    settle_heroic,
    uses_skirmish_modifier,
)
from sheetapp.games.platemail.rules.wording import passes_text
from sheetapp.games.platemail.views.shared.called_passes import CalledPasses
from sheetapp.games.platemail.views.shared.panel import (
    CharacterRef,
    Declared,
    Foe,
    LastFoes,
    Options,
    Panel,
    beside,
    each_die,
    modifier,
    roll_caption,
)
from sheetapp.ui.controls.fields import draft_field
from sheetapp.ui.controls.inputs import Check, Stepper
from sheetapp.ui.layout import STRETCH, box, column, row, set_shown


class HeroicPanel(Panel):
    def __init__(self, c: CharacterRef, foes: LastFoes) -> None:
        super().__init__(c)
        self._foe = Foe(foes)
        self._harm = Check("To do harm", True)
        self._intent = draft_field(c, "Intent", "Or a better idea…")
        self._intent.textEdited.connect(self._intended)
        self._aids = _Aids("Heroic ability", "Magic item")
        self._foe_aids = _Aids("Foe's heroic ability", "Foe's magic item")
        self._extra = modifier("Other modifier")
        self._foe_harm = Check("The foe means harm", True)
        self._dice = Stepper("Foe's dice", 6, 1, MAX_DICE // 4)
        self._modifier = modifier("Foe's modifier")
        self._passes = Stepper("Foe's passes", most=99)
        self._damage = modifier("Foe's damage")
        self._mine = box(
            column(
                row((self._foe, 1), (row(self._harm, (self._intent, 1), wraps=False), 1)),
                row((self._aids, 1), beside("Modifier", self._extra)),
                gap=4,
            )
        )
        self._theirs = box(row(beside("Foe's dice", self._dice), beside("at", self._modifier)))
        asked = {"Foe's passes": self._passes, "Damage": self._damage}
        self.question = CalledPasses(c.view(lambda s: bool(s.feat)), self._settle, asked)
        self.lay_out(self._mine, row(self._theirs, self._foe_harm, (self._foe_aids, 1), STRETCH))

    def declare(self, doc: Platemail, c: Character) -> Declared:
        chosen = self._foe.offer(doc, c)
        foe = None if c.feat else chosen
        self._aids.offer(c, self._harm.value())
        if foe:
            self._foe_aids.offer(foe, self._foe_harm.value())
        self._mine.setEnabled(not c.feat)
        set_shown(self._theirs, foe is None)
        set_shown(self._foe_aids, bool(foe and (heroic_abilities(foe) or heroic_items(foe))))
        harm = self._foe_harm.value()
        foe_intent = Intent(harm, "", *self._foe_aids.value()) if foe else Intent(harm)
        numbers = self._dice.value(), self._modifier.value(), harm, self._damage.value()
        theirs = hero(doc.rules, foe, foe_intent) if foe else called_hero(doc.rules, *numbers)
        if feat := c.feat:
            return Declared(
                RollPlan(
                    "Roll for the foe",
                    lambda doc, dice: settle_heroic(doc, c.id, theirs, dice),
                    lambda: heroic_odds(feat.passes, theirs.pool),
                ),
                f"{passes_text(feat.passes)}. Settle with what the foe calls, or roll for them.",
            )
        intent = Intent(
            self._harm.value(), self._intent.value(), *self._aids.value(), self._extra.value()
        )
        mine, foe_id = hero(doc.rules, c, intent), self._foe.value()
        other = f"{plural(theirs.pool.size, 'die', 'dice')} at {signed(theirs.pool.modifier)}"
        return Declared(
            RollPlan(
                roll_caption(mine.pool, *([theirs.pool] if foe else [])),
                lambda doc, dice: roll_heroic(doc, c.id, intent, foe_id, foe_intent, dice),
                lambda: heroic_odds(mine.pool, theirs.pool),
            ),
            f"{mine.pool.working}. {theirs.name}: {other}.",
            each_die(mine.pool),
            fight_reminders(c, attack_use(c), foe),
            foe_id,
        )

    def _intended(self, text: str) -> None:
        """An intent that is typed is taken to be other than harm."""
        self._harm.set_value(not text.strip())
        self.changed.emit()

    def _settle(self) -> None:
        theirs = Feat(self._passes.value(), self._foe_harm.value(), damage=self._damage.value())
        self.c.session.roll(lambda doc, dice: settle_heroic(doc, self.c.id, theirs, dice))


class _Aids(QWidget):
    """One side's heroic ability and magic item. They start as the best for the kind of intent."""

    def __init__(self, ability_name: str, item_name: str) -> None:
        super().__init__()
        self._ability: Options[str] = Options(ability_name)
        self._item: Options[str] = Options(item_name)
        self._chosen_for: tuple[str, Intent] | None = None
        self.setLayout(row((self._ability, 1), (self._item, 1), wraps=False))

    def value(self) -> tuple[str, str]:
        return self._ability.value(), self._item.value()

    def offer(self, c: Character, harm: bool) -> None:
        best = best_intent(c, harm)
        none = "Its attack" if uses_skirmish_modifier(c, best) else "No ability"
        self._ability.offer(_with_bonuses(none, heroic_abilities(c)), "")
        self._item.offer(_with_bonuses("No magic item", heroic_items(c)), "")
        if self._chosen_for != (c.id, best):
            self._chosen_for = c.id, best
            self._ability.set_value(best.ability)
            self._item.set_value(best.item)


def _with_bonuses(none: str, aids: Mapping[str, tuple[str, int]]) -> dict[str, str]:
    return {"": none, **{each: f"{name} {signed(bonus)}" for each, (name, bonus) in aids.items()}}
