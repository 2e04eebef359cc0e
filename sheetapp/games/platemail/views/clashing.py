"""The panels for jousts and heroic combat."""

from typing import get_args

from PySide6.QtWidgets import QWidget

from sheetapp.core.odds import Odds
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail import clashes, figures, odds, pools
from sheetapp.games.platemail.clashes import Hero, Intent, Rider
from sheetapp.games.platemail.model import Character, Feat, Goal, Platemail, Tilt
from sheetapp.games.platemail.pools import Pool, passes_text
from sheetapp.games.platemail.tables import MAX_DICE, MAX_TARGET
from sheetapp.games.platemail.views.panel import (
    CharacterRef,
    Declared,
    Edges,
    Foe,
    Options,
    Panel,
    beside,
    each_die,
    modifier,
    roll_caption,
)
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import choice_field, number_field
from sheetapp.ui.controls.inputs import Check, Choice, Line, Stepper
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, box, column, row, set_shown, stacked
from sheetapp.ui.pages.secrets import Secret

_GOALS: dict[Goal, str] = {goal: goal.capitalize() for goal in get_args(Goal)}
_HIDDEN = "A split is hidden, and the odds would give it away."


def split_fields(c: CharacterRef) -> QWidget:
    """A rider's goal and dice. An NPC's are the GM's secret."""

    def attacking(s: Character) -> str:
        return f"{max(0, figures.combat_dice(s) - s.split.defence)} attack,"

    parts = row(
        choice_field(c.at(lambda s: s.split.goal), "Goal", _GOALS),
        STRETCH,
        Label(c.view(attacking), "strong"),
        number_field(c.at(lambda s: s.split.defence), "Dice in defence", most=99),
        Label("defend", "strong"),
    )
    secret = c.doc.kind == "campaign" and c.get().role == "npc"
    return Secret(c.session, parts) if secret else box(parts)


class JoustPanel(Panel):
    def __init__(self, c: CharacterRef) -> None:
        super().__init__(c)
        self._foe = Foe()
        self._edges = Edges()
        self._goal = Choice("Foe's goal", _GOALS)
        self._ac = Stepper("Foe's AC", 7, 1, MAX_TARGET)
        self._dice = [Stepper(f"Foe's {part} dice", 2, 0, 99) for part in ("attack", "defence")]
        self._modifiers = [modifier(f"Foe's {part} modifier") for part in ("attack", "defence")]
        self._passes = [Stepper(f"Foe's {part} passes", most=99) for part in ("attack", "defence")]
        self._damage = modifier("Foe's damage")
        self._rolled = Label(look="strong", wrap=True)
        self._ac_row = beside("AC", self._ac)
        self._mine = box(column(self._foe, split_fields(c), self._edges, gap=5))
        self._theirs = box(
            column(
                row(Label("The foe tries to"), self._goal, STRETCH, self._ac_row),
                row(
                    stacked("Foe attacks", self._dice[0]),
                    stacked("Modifier", self._modifiers[0]),
                    STRETCH,
                    stacked("Foe defends", self._dice[1]),
                    stacked("Modifier", self._modifiers[1]),
                ),
                gap=3,
            )
        )
        called = row(
            stacked("Attack passes", self._passes[0]),
            stacked("In defence", self._passes[1]),
            stacked("Damage", self._damage),
            STRETCH,
            column(STRETCH, Button("Settle", self._settle, "primary")),
        )
        self._waiting = box(column(self._rolled, called, gap=3), "notice")
        self.lay_out(self._mine, self._waiting, self._theirs)

    def declare(self, doc: Platemail, c: Character) -> Declared:
        foe = self._foe.offer(doc, c, not c.tilt)
        set_shown(self._mine, not c.tilt)
        set_shown(self._ac_row, not c.tilt and c.split.goal == "injure")
        set_shown(self._waiting, bool(c.tilt))
        set_shown(self._theirs, foe is None)
        self._edges.offer(pools.offers(c, "melee", "parry"))
        own_ac = figures.ac(c).total
        theirs = clashes.rider(doc.rules, foe, own_ac) if foe else self._called_rider(doc, own_ac)
        if tilt := c.tilt:
            own = f"{passes_text(tilt.attack)} to {tilt.goal}, {tilt.defence} in defence"
            self._rolled.setText(f"{own}. What did the foe roll?")
            return Declared(
                lambda doc, dice: clashes.settle_joust(doc, c.id, theirs, dice),
                lambda: odds.joust(tilt, theirs),
                "Settle with the passes that they call, or roll their dice here.",
                "Roll for the foe",
            )
        foe_id, edge = self._foe.value(), self._edges.value()
        ac = figures.ac(foe).total if foe else self._ac.value()
        mine = clashes.rider(doc.rules, c, ac, edge)
        npcs = doc.kind == "campaign" and any(each and each.role == "npc" for each in (c, foe))
        hidden = npcs and self.c.session.preferences.gm_hidden
        parts = (("Attack", mine.attack), ("Defence", mine.defence))
        told = [(name, p) for name, p in parts if p.size and not (hidden and c.role == "npc")]
        return Declared(
            lambda doc, dice: clashes.joust(doc, c.id, foe_id, ac, edge, dice),
            lambda: Odds(note=_HIDDEN) if hidden else odds.joust(mine, theirs),
            " ".join(f"{name}: {pool.working}." for name, pool in told),
            "Ride",
            {name: pool.need for name, pool in told},
        )

    def _called_rider(self, doc: Platemail, own_ac: int) -> Rider:
        goal = self._goal.value()
        targets = (clashes.joust_target(doc.rules, goal, own_ac), doc.rules.targets.joust_defence)
        attack, defence = (
            Pool(dice.value(), (("called", bonus.value()),), target)
            for dice, bonus, target in zip(self._dice, self._modifiers, targets, strict=True)
        )
        return Rider("The foe", goal, attack, defence, self._damage.value())

    def _settle(self) -> None:
        attack, defence = (each.value() for each in self._passes)
        theirs = Tilt(self._goal.value(), attack, defence, self._damage.value())
        self.c.session.roll(lambda doc, dice: clashes.settle_joust(doc, self.c.id, theirs, dice))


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
        best = clashes.best_intent(c, harm=True)
        self._ability.offer(_with_bonuses("No ability", clashes.heroic_abilities(c)), best.ability)
        self._item.offer(_with_bonuses("No magic item", clashes.heroic_items(c)), best.item)
        set_shown(self._mine, not c.feat)
        set_shown(self._waiting, bool(c.feat))
        set_shown(self._theirs, foe is None)
        harm = self._foe_harm.value()
        foe_intent = clashes.best_intent(foe, harm) if foe else Intent(harm)
        called = Pool(
            self._dice.value(), (("called", self._modifier.value()),), doc.rules.targets.heroic
        )
        theirs = Hero("The foe", called, harm, damage=self._damage.value())
        theirs = clashes.hero(doc.rules, foe, foe_intent) if foe else theirs
        if feat := c.feat:
            self._rolled.setText(f"{passes_text(feat.passes)}. What did the foe roll?")
            return Declared(
                lambda doc, dice: clashes.settle_heroic(doc, c.id, theirs, dice),
                lambda: odds.heroic(feat.passes, theirs.pool),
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
        mine, foe_id = clashes.hero(doc.rules, c, intent), self._foe.value()
        other = f"{plural(theirs.pool.size, 'die', 'dice')} at {signed(theirs.pool.modifier)}"
        return Declared(
            lambda doc, dice: clashes.heroic(doc, c.id, intent, foe_id, foe_intent, dice),
            lambda: odds.heroic(mine.pool, theirs.pool),
            f"{mine.pool.working}. {theirs.name}: {other}.",
            roll_caption(mine.pool, *[theirs.pool] * bool(foe)),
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
        self.c.session.roll(lambda doc, dice: clashes.settle_heroic(doc, self.c.id, theirs, dice))


def _with_bonuses(none: str, bonuses: dict[str, int]) -> dict[str, str]:
    return {"": none, **{name: f"{name} {signed(bonus)}" for name, bonus in bonuses.items()}}
