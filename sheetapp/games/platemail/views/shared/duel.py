"""The panel for duels."""

from typing import Literal

from sheetapp.core.roll_plan import RollPlan
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Blows, Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_TARGET
from sheetapp.games.platemail.odds.rolls import attack_odds, initiative_odds, pass_odds
from sheetapp.games.platemail.rules import derived, turns
from sheetapp.games.platemail.rules.conditions import is_in
from sheetapp.games.platemail.rules.dice import attack_use, edge_offers, fight_reminders
from sheetapp.games.platemail.rules.duel import (
    Duel,
    Move,
    duel_pool,
    initiative_modifier,
    roll_duel,
    roll_initiative,
    spend_die,
)
from sheetapp.games.platemail.views.shared.dice_displays import PoolDice
from sheetapp.games.platemail.views.shared.panel import (
    CharacterRef,
    Declared,
    Edges,
    Foe,
    Panel,
    beside,
    each_die,
    modifier,
    roll_caption,
    stunned_roll,
)
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Segments, Stepper
from sheetapp.ui.keys import TURN, keyed
from sheetapp.ui.labels import Label, house_badge
from sheetapp.ui.layout import STRETCH, box, row, set_shown, shown_when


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
        pool = PoolDice(c.view(lambda s: (derived.duel_dice_left(s), derived.combat_dice(s))))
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
        self._edges.offer(edge_offers(c, attack_use(c) if move == "attack" else move))
        edge = self._edges.value()
        if move == "initiative":
            bonus = initiative_modifier(c, edge)
            return Declared(
                RollPlan(
                    "Roll initiative",
                    lambda doc, dice: roll_initiative(doc, c.id, edge, dice),
                    lambda: initiative_odds(bonus.total),
                ),
                f"A d6 {signed(bonus.total)}. {bonus.working}.",
            )
        blows = c.blows or Blows(self._coming.value(), self._damage.value())
        if derived.duel_dice_left(c) == 1:
            self._dice.set_value(1)
        plan = Duel(move, self._dice.value(), self._ac.value(), self._foe.value(), edge, blows)
        pool = duel_pool(doc, c, plan)
        if move == "attack" and is_in(c, "stunned"):
            return stunned_roll(c, lambda doc, dice: roll_duel(doc, c.id, plan, dice))
        use = attack_use(c) if move == "attack" else move
        stop = f"to stop {plural(blows.count, 'hit')}"
        return Declared(
            RollPlan(
                roll_caption(pool),
                lambda doc, dice: roll_duel(doc, c.id, plan, dice),
                lambda: (
                    attack_odds([pool], None)
                    if move == "attack"
                    else pass_odds([pool], stop, blows.count)
                ),
            ),
            pool.working,
            each_die(pool),
            fight_reminders(c, use, foe),
        )

    def _spend(self) -> None:
        self.c.act(spend_die)

    def _next_turn(self) -> None:
        self.c.session.roll(lambda doc, dice: turns.next_turn(doc, self.c.id, dice))
