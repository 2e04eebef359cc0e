"""The panel for duels."""

from typing import Literal

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.odds import Odds
from sheetapp.core.roll_plan import RollPlan
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Blows, Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_TARGET
from sheetapp.games.platemail.odds.rolls import attack_odds, defence_odds, initiative_odds
from sheetapp.games.platemail.rules import derived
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
from sheetapp.games.platemail.views.shared.panel import (
    CharacterRef,
    Declared,
    Edges,
    Foe,
    LastFoes,
    Panel,
    beside,
    each_die,
    modifier,
    stunned_roll,
)
from sheetapp.ui.controls.inputs import Segments, Stepper
from sheetapp.ui.labels import Elided, house_badge
from sheetapp.ui.layout import STRETCH, box, row, set_shown

_Step = Move | Literal["initiative", "other"]
_STEPS: tuple[_Step, ...] = ("attack", "parry", "dodge", "initiative", "other")


class DuelPanel(Panel):
    """The move goes to a parry when blows come, and back to an attack when they are over."""

    def __init__(self, c: CharacterRef, foes: LastFoes) -> None:
        super().__init__(c)
        self._move = Segments("Move", {each: each.capitalize() for each in _STEPS})
        self._dice = Segments("Dice to spend", {1: "1 die", 2: "2 dice"})
        self._foe = Foe(foes)
        self._ac = Stepper("Foe's AC", 5, 1, MAX_TARGET)
        self._coming = Stepper("Hits coming", 1, 1, 99)
        self._damage = modifier("Their damage")
        self._edges = Edges()
        self._threatened = False
        self._ac_row = beside("Foe's AC", self._ac)
        self._blows_row = box(row(beside("Hits", self._coming), beside("Damage", self._damage)))
        self._house, self._note = house_badge(), Elided(look="small")
        aim = row((self._foe, 1), self._ac_row, self._blows_row, self._note, self._house, STRETCH)
        self.lay_out(self._move, row(self._dice, (aim, 1), gap=10), self._edges)

    def declare(self, doc: Platemail, c: Character) -> Declared:
        if bool(c.blows) != self._threatened:
            self._threatened = bool(c.blows)
            self._move.set_value("parry" if c.blows else "attack")
        move = self._move.value()
        foe, defends = self._foe.offer(doc, c, move == "attack"), move in ("parry", "dodge")
        set_shown(self._ac_row, move == "attack" and foe is None)
        set_shown(self._blows_row, defends and not c.blows)
        set_shown(self._house, move == "initiative" or (defends and bool(c.blows)))
        set_shown(self._note, move == "initiative")
        self._note.setText("" if c.initiative is None else f"Initiative {c.initiative}")
        self._dice.setEnabled(defends or move == "attack")
        self._edges.setEnabled(move != "other")
        if move == "other":
            return self._special_action(doc, c)
        self._edges.offer(edge_offers(c, attack_use(c) if move == "attack" else move))
        return self._initiative(c) if move == "initiative" else self._blow(doc, c, move, foe)

    def _special_action(self, doc: Platemail, c: Character) -> Declared:
        duel_pool(doc, c, Duel("dodge"))
        note = Odds(note="Anything else costs a die, and the GM says what comes of it.")
        caption = f"Spend 1 of {plural(derived.duel_dice_left(c), 'die', 'dice')}"
        return Declared(RollPlan(caption, lambda doc, _: spend_die(doc, c.id), lambda: note), "")

    def _initiative(self, c: Character) -> Declared:
        edge = self._edges.value()
        bonus = initiative_modifier(c, edge)

        def run(doc: Platemail, dice: Dice) -> Outcome[Platemail]:
            return roll_initiative(doc, c.id, edge, dice)

        plan = RollPlan("Roll initiative", run, lambda: initiative_odds(bonus.total))
        return Declared(plan, f"A d6 {signed(bonus.total)}. {bonus.working}.")

    def _blow(self, doc: Platemail, c: Character, move: Move, foe: Character | None) -> Declared:
        blows = c.blows or Blows(self._coming.value(), self._damage.value())
        if (left := derived.duel_dice_left(c)) == 1:
            self._dice.set_value(1)
        spent, foe_id = self._dice.value(), self._foe.value()
        plan = Duel(move, spent, self._ac.value(), foe_id, self._edges.value(), blows)
        pool = duel_pool(doc, c, plan)

        def run(doc: Platemail, dice: Dice) -> Outcome[Platemail]:
            return roll_duel(doc, c.id, plan, dice)

        def odds() -> Odds:
            return (
                attack_odds([pool], None) if move == "attack" else defence_odds(pool, blows.count)
            )

        if move == "attack" and is_in(c, "stunned"):
            return stunned_roll(c, run)
        return Declared(
            RollPlan(f"{move.capitalize()}: {spent} of {plural(left, 'die', 'dice')}", run, odds),
            pool.working,
            each_die(pool),
            fight_reminders(c, attack_use(c) if move == "attack" else move, foe),
            foe.id if foe else "",
        )
