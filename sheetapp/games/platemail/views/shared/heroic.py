"""The panel for heroic combat."""

from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Character, Feat
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_DICE
from sheetapp.games.platemail.odds.rolls import heroic_odds
from sheetapp.games.platemail.rules.dice import Pool
from sheetapp.games.platemail.rules.heroic import (
    Hero,
    Intent,
    best_intent,
    hero,
    heroic_abilities,
    heroic_items,
    roll_heroic,
    settle_heroic,
)
from sheetapp.games.platemail.rules.wording import passes_text
from sheetapp.games.platemail.views.shared.panel import (
    CharacterRef,
    Declared,
    Foe,
    Options,
    Panel,
    beside,
    each_die,
    modifier,
    roll_caption,
)
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Check, Line, Stepper
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, box, column, row, set_shown


class HeroicPanel(Panel):
    def __init__(self, c: CharacterRef) -> None:
        super().__init__(c)
        self._foe = Foe()
        self._harm = Check("To do harm", True)
        self._intent = Line("Intent", "Or a better idea…")
        self._intent.textEdited.connect(self._intended)
        self._ability: Options[str] = Options("Heroic ability")
        self._item: Options[str] = Options("Magic item")
        self._extra = modifier("Other modifier")
        self._foe_harm = Check("The foe means harm", True)
        self._dice = Stepper("Foe's dice", 6, 1, MAX_DICE // 4)
        self._modifier = modifier("Foe's modifier")
        self._passes = Stepper("Foe's passes", most=99)
        self._damage = modifier("Foe's damage")
        self._rolled = Label(look="strong", wrap=True)
        self._mine = box(
            column(
                self._foe,
                row(self._harm, (self._intent, 1)),
                row((self._ability, 1), (self._item, 1)),
                row(Label("Other modifier, on each die"), STRETCH, self._extra),
                gap=5,
            )
        )
        called = row(
            beside("Passes", self._passes),
            beside("Damage", self._damage),
            STRETCH,
            Button("Settle", self._settle, "primary"),
            gap=4,
        )
        self._waiting = box(column(self._rolled, called), "notice")
        self._theirs = box(
            row(Label("Foe's dice"), STRETCH, self._dice, Label("at"), self._modifier)
        )
        self.lay_out(self._mine, self._waiting, self._theirs, self._foe_harm)

    def declare(self, doc: Platemail, c: Character) -> Declared:
        foe = self._foe.offer(doc, c, not c.feat)
        best = best_intent(c, harm=True)
        self._ability.offer(_with_bonuses("No ability", heroic_abilities(c)), best.ability)
        self._item.offer(_with_bonuses("No magic item", heroic_items(c)), best.item)
        set_shown(self._mine, not c.feat)
        set_shown(self._waiting, bool(c.feat))
        set_shown(self._theirs, foe is None)
        harm = self._foe_harm.value()
        foe_intent = best_intent(foe, harm) if foe else Intent(harm)
        called = Pool(
            self._dice.value(), (("called", self._modifier.value()),), doc.rules.targets.heroic
        )
        theirs = Hero("The foe", called, harm, damage=self._damage.value())
        theirs = hero(doc.rules, foe, foe_intent) if foe else theirs
        if feat := c.feat:
            self._rolled.setText(f"{passes_text(feat.passes)}. What did the foe roll?")
            return Declared(
                lambda doc, dice: settle_heroic(doc, c.id, theirs, dice),
                lambda: heroic_odds(feat.passes, theirs.pool),
                "Settle with the passes that they call, or roll their dice here.",
                "Roll for the foe",
            )
        intent = Intent(
            self._harm.value(),
            self._intent.value(),
            self._ability.value(),
            self._item.value(),
            self._extra.value(),
        )
        mine, foe_id = hero(doc.rules, c, intent), self._foe.value()
        other = f"{plural(theirs.pool.size, 'die', 'dice')} at {signed(theirs.pool.modifier)}"
        return Declared(
            lambda doc, dice: roll_heroic(doc, c.id, intent, foe_id, foe_intent, dice),
            lambda: heroic_odds(mine.pool, theirs.pool),
            f"{mine.pool.working}. {theirs.name}: {other}.",
            roll_caption(mine.pool, *([theirs.pool] if foe else [])),
            each_die(mine.pool),
        )

    def _intended(self, text: str) -> None:
        """An ability or item that suits a blow need not suit another intent."""
        if text.strip() and self._harm.value():
            self._ability.set_value("")
            self._item.set_value("")
        self._harm.set_value(not text.strip())
        self.changed.emit()

    def _settle(self) -> None:
        theirs = Feat(self._passes.value(), self._foe_harm.value(), damage=self._damage.value())
        self.c.session.roll(lambda doc, dice: settle_heroic(doc, self.c.id, theirs, dice))


def _with_bonuses(none: str, bonuses: dict[str, int]) -> dict[str, str]:
    return {"": none, **{name: f"{name} {signed(bonus)}" for name, bonus in bonuses.items()}}
