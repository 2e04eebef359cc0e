"""The panels for saves, skirmishes and duels."""

from typing import Literal

from sheetapp.core.text import plural, signed
from sheetapp.games.platemail import fights, figures, hurts, odds, pools, saves
from sheetapp.games.platemail.fights import Duel, Move, Skirmish
from sheetapp.games.platemail.model import Blows, Character, Platemail
from sheetapp.games.platemail.saves import KINDS, Save
from sheetapp.games.platemail.tables import MAX_DICE, MAX_TARGET, USUAL_TARGET
from sheetapp.games.platemail.views.painted import PoolDice
from sheetapp.games.platemail.views.panel import (
    CharacterRef,
    Declared,
    Edges,
    Foe,
    Panel,
    beside,
    each_die,
    modifier,
    roll_caption,
)
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import check_field
from sheetapp.ui.controls.inputs import Check, Choice, Segments, Stepper
from sheetapp.ui.keys import TURN, keyed
from sheetapp.ui.labels import Label, house_badge
from sheetapp.ui.layout import STRETCH, box, labelled, row, set_shown, shown_when

_RESULTS = {"morale": "to hold", "single out": "to single them out"}


class SavePanel(Panel):
    def __init__(self, c: CharacterRef) -> None:
        super().__init__(c)
        self._kind = Choice("Kind of save", KINDS)
        self._target = Stepper("Target", USUAL_TARGET, 2, MAX_TARGET)
        self._needed = Stepper("Passes needed", 1, 1, 99)
        self._holy = check_field(c.at(lambda s: s.holy_ground), "On aligned holy ground")
        self._foe = Foe()
        self._edges = Edges()
        numbers = row(
            beside("Target", self._target), STRETCH, beside("Passes needed", self._needed)
        )
        self.lay_out(self._kind, self._foe, self._holy, numbers, self._edges)

    def declare(self, doc: Platemail, c: Character) -> Declared:
        kind = self._kind.value()
        set_shown(self._holy, kind == "magic")
        self._foe.offer(doc, c, kind == "single out")
        self._edges.offer(pools.offers(c, "save"))
        save = Save(
            kind, self._target.value(), self._needed.value(), self._edges.value(), self._foe.value()
        )
        pool = saves.save_pool(c, save)
        return Declared(
            lambda doc, dice: saves.roll_save(doc, c.id, save, dice),
            lambda: odds.passes([pool], _RESULTS.get(kind, "to succeed"), save.needed),
            pool.working,
            roll_caption(pool),
            each_die(pool),
        )


class SkirmishPanel(Panel):
    def __init__(self, c: CharacterRef) -> None:
        super().__init__(c)
        self._foe = Foe()
        self._ac = Stepper("Foe's AC", 5, 1, MAX_TARGET)
        self._ac_row = labelled("Foe's armour class", self._ac)
        self._charge = Check("Charging +1")
        self._helpers = Check("With my helpers")
        self._allied = Stepper("Allies' dice", most=MAX_DICE // 4)
        self._allied_modifier = modifier("Allies' modifier")
        self._edges = Edges()
        self.lay_out(
            self._foe,
            self._ac_row,
            row(Label("Allies' dice"), STRETCH, self._allied, Label("at"), self._allied_modifier),
            self._edges,
            row(self._charge, self._helpers, STRETCH, gap=8),
        )

    def declare(self, doc: Platemail, c: Character) -> Declared:
        foe = self._foe.offer(doc, c)
        helpers = tuple(
            each.id
            for each in doc.helpers(c.id)
            if each is not foe
            and each.present == c.present
            and not each.thrown
            and not figures.out_of_action(each)
        )
        set_shown(self._ac_row, foe is None)
        set_shown(self._helpers, bool(helpers))
        self._edges.offer(pools.offers(c, pools.attack_use(c)))
        plan = Skirmish(
            self._ac.value(),
            self._foe.value(),
            self._charge.value(),
            self._edges.value(),
            helpers * self._helpers.value(),
            self._allied.value(),
            self._allied_modifier.value(),
        )
        pot = [pool for _, pool in fights.skirmish_pools(doc, c, plan)]
        joined = sum(pool.size for pool in pot[1:])
        return Declared(
            lambda doc, dice: fights.skirmish(doc, c.id, plan, dice),
            lambda: odds.attack(pot, foe),
            pot[0].working + f", and {joined} from allies" * bool(joined),
            roll_caption(*pot),
            {"Each of yours" if joined else "Each die": pot[0].need},
        )


class DuelPanel(Panel):
    def __init__(self, c: CharacterRef) -> None:
        super().__init__(c)
        self._move: Segments[Move | Literal["initiative"]] = Segments(
            "Move",
            {"attack": "Attack", "parry": "Parry", "dodge": "Dodge", "initiative": "Initiative"},
        )
        self._dice = Segments("Dice to spend", {1: "1 die", 2: "2 dice"})
        self._foe = Foe()
        self._ac = Stepper("Foe's AC", 5, 1, MAX_TARGET)
        self._coming = Stepper("Hits coming", 1, 1, 99)
        self._damage = modifier("Their damage")
        self._edges = Edges()
        self._ac_row = beside("Foe's AC", self._ac)
        self._blows_row = box(
            row(beside("Hits coming", self._coming), STRETCH, beside("Damage", self._damage))
        )
        self._house = house_badge()
        pool = PoolDice(c.view(lambda s: (figures.duel_dice_left(s), figures.combat_dice(s))))
        spend = Button("Spend a die", self._spend, "quiet", "Spend a die on something else")
        alone = c.view(lambda s: not s.present)  # in a scene, Next round ends everyone's turn
        turn = shown_when(alone, keyed(TURN, Button("Next turn", self._next_turn)))
        first = c.view(lambda s: "" if s.initiative is None else f"Initiative {s.initiative}")
        self.lay_out(
            row((pool, 1), spend, turn),
            self._move,
            self._foe,
            row(
                self._dice,
                shown_when(first, Label(first, "small")),
                STRETCH,
                self._house,
                self._ac_row,
            ),
            self._blows_row,
            self._edges,
        )

    def declare(self, doc: Platemail, c: Character) -> Declared:
        move = self._move.value()
        foe = self._foe.offer(doc, c, move == "attack")
        set_shown(self._ac_row, move == "attack" and foe is None)
        set_shown(self._blows_row, move in ("parry", "dodge") and not c.blows)
        set_shown(self._dice, move != "initiative")
        set_shown(self._house, move != "attack")
        self._edges.offer(pools.offers(c, pools.attack_use(c) if move == "attack" else move))
        edge = self._edges.value()
        if move == "initiative":
            bonus = fights.initiative_modifier(c, edge)
            return Declared(
                lambda doc, dice: fights.roll_initiative(doc, c.id, edge, dice),
                lambda: odds.initiative(bonus.total),
                f"A d6 {signed(bonus.total)}. {bonus.working}.",
                "Roll initiative",
            )
        blows = c.blows or Blows(self._coming.value(), self._damage.value())
        spent = min(self._dice.value(), max(1, figures.duel_dice_left(c)))
        plan = Duel(move, spent, self._ac.value(), self._foe.value(), edge, blows)
        pool = fights.duel_pool(doc, c, plan)
        stop = f"to stop {plural(blows.count, 'hit')}"
        return Declared(
            lambda doc, dice: fights.duel(doc, c.id, plan, dice),
            lambda: (
                odds.attack([pool], None)
                if move == "attack"
                else odds.passes([pool], stop, blows.count)
            ),
            pool.working,
            roll_caption(pool),
            each_die(pool),
        )

    def _spend(self) -> None:
        self.c.act(fights.spend_die)

    def _next_turn(self) -> None:
        self.c.session.roll(lambda doc, dice: hurts.next_turn(doc, self.c.id, dice))
