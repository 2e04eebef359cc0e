"""The panels for a whole side: its throw, the placing of its hits, and its morale."""

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.odds import Odds
from sheetapp.core.record import Refused
from sheetapp.core.roll_plan import RollPlan
from sheetapp.core.text import clipped, plural
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail, Volley
from sheetapp.games.platemail.model.tables import MAX_TARGET
from sheetapp.games.platemail.odds.rolls import morale_odds, volley_odds
from sheetapp.games.platemail.rules import saves, side_attack
from sheetapp.games.platemail.rules.scene import next_round
from sheetapp.games.platemail.rules.volley import (
    can_hit,
    drop_volley,
    enemies,
    place,
    place_all,
    place_elsewhere,
    weakest_to_reach,
)
from sheetapp.games.platemail.views.scene.round import Memory
from sheetapp.games.platemail.views.shared.panel import (
    CharacterRef,
    Declared,
    Options,
    Panel,
    beside,
    modifier,
)
from sheetapp.games.platemail.views.shared.volley import NextAc, WaitingDice
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Check, Stepper
from sheetapp.ui.labels import set_tip
from sheetapp.ui.layout import STRETCH, box, column, row, set_shown

_NAME_LETTERS = 14  # on the Roll button


class SidePanel(Panel):
    """Roll goes through the round: each side's throw, its hits, and then the next round."""

    def __init__(self, c: CharacterRef, memory: Memory) -> None:
        super().__init__(c)
        self._memory, self._ready = memory, [""]
        self._side: Options[str] = Options("Side")
        self._charge = Check("Charging +1")
        self._extra = modifier("Modifier for all")
        self._ac = Stepper("AC across the table", memory.ac_elsewhere, 0, MAX_TARGET)
        self._ac.spin.setSpecialValueText("no")
        set_tip(self._ac.spin, "Of a foe on another laptop. Sixes are rolled again up to it.")
        self._extra.edited.connect(self._remember)
        self._ac.edited.connect(self._remember)
        self._throwing = box(
            column(
                row((self._side, 1), beside("Modifier", self._extra), gap=10),
                row(self._charge, STRETCH, beside("Foes elsewhere, best AC", self._ac)),
                gap=4,
            )
        )
        self._dice, self._aim = WaitingDice(), NextAc()
        session = c.session
        buttons = row(
            Button("Spread", lambda: session.roll(place_all), name="Spread the rest"),
            Button("Drop", lambda: session.act(drop_volley), name="Drop the rest"),
            STRETCH,
            Button("Call a hit", self._call, name="Hit someone elsewhere"),
            beside("on AC", self._aim),
        )
        self._placing = box(column(self._dice, buttons, gap=4))
        self.lay_out(self._throwing, self._placing)

    def declare(self, doc: Platemail, c: Character) -> Declared:
        set_shown(self._throwing, doc.volley is None)
        set_shown(self._placing, doc.volley is not None)
        self._aim.follow(doc.volley)
        plan = self._placement(doc, doc.volley) if doc.volley else self._throw(doc)
        return Declared(plan, "", to_judge=side_attack.scene_reminders(doc))

    def _throw(self, doc: Platemail) -> RollPlan[Platemail]:
        sides = _npcs_first(doc)
        ready = [side for side in sides if side_attack.throwers(doc, side)]
        self._side.offer({side: side for side in sides})
        if ready != self._ready:
            self._ready = ready
            self._charge.set_value(False)
            self._side.set_value((ready or sides)[0])
        if not ready:
            note = Odds(note="Nobody is left to throw this round.")
            return RollPlan(f"On to round {doc.round + 1}", next_round, lambda: note)
        side, called, charge = self._side.value(), self._ac.value(), self._charge.value()
        self._extra.set_value(extra := self._memory.modifiers.get(side, 0))
        pot = side_attack.side_pools(doc, side, called, charge, extra)
        count = sum(pool.size for pool in pot)
        throw = plural(count, "die", "dice") if count else "lose the action"
        return RollPlan(
            f"{clipped(side, _NAME_LETTERS)}: {throw}",
            lambda doc, dice: side_attack.throw_for_side(doc, side, called, charge, extra, dice),
            lambda: volley_odds(pot, side_attack.armour_faced(doc, side, called)),
        )

    def _placement(self, doc: Platemail, volley: Volley) -> RollPlan[Platemail]:
        """Hit those selected, or else all who are here, or else one elsewhere, while a die can."""
        ac = self._aim.value()
        note = self._dice.show_volley(doc, volley, *([ac] if volley.called_acs else []))
        if chosen := [each for each in self.c.selected.get() if can_hit(volley, each)]:
            ids = [each.id for each in chosen]
            whom = f"{len(ids)} selected" if ids[1:] else clipped(chosen[0].title, _NAME_LETTERS)
            return RollPlan(f"Hit {whom}", lambda doc, dice: place(doc, ids, dice), lambda: note)
        if any(can_hit(volley, each) for each in enemies(doc, volley.side)):
            return RollPlan("Spread the hits", place_all, lambda: note)
        if volley.called_acs and weakest_to_reach(volley.strikes, ac):
            return RollPlan(f"Hit AC {ac}", lambda doc, _: place_elsewhere(doc, ac), lambda: note)
        return RollPlan("Drop what is left", lambda doc, _: drop_volley(doc), lambda: note)

    def _call(self) -> None:
        self.c.session.act(lambda doc: place_elsewhere(doc, self._aim.value()))

    def _remember(self) -> None:
        self._memory.modifiers[self._side.value()] = self._extra.value()
        self._memory.ac_elsewhere = self._ac.value()


class MoralePanel(Panel):
    """It starts on the side of whoever is selected."""

    def __init__(self, c: CharacterRef) -> None:
        super().__init__(c)
        self._side: Options[str] = Options("Side")
        self._extra = modifier("Modifier for all")
        self._selected = Check("Only those selected")
        self.lay_out(row((self._side, 1), beside("Modifier", self._extra), gap=10), self._selected)

    def declare(self, doc: Platemail, c: Character) -> Declared:
        sides = _npcs_first(doc)
        self._side.offer({side: side for side in sides}, c.side_name if c.role == "npc" else None)
        self._side.setEnabled(not self._selected.value())
        whole_side = [each for each in doc.cast if each.side_name == self._side.value()]
        checkers = self.c.selected.get() if self._selected.value() else whole_side
        ids, extra = [each.id for each in checkers], self._extra.value()
        pools = [pool for _, pool in saves.morale_pools(checkers, extra)]

        def run(doc: Platemail, dice: Dice) -> Outcome[Platemail]:
            return saves.check_morale(doc, ids, extra, dice)

        plan = RollPlan(f"Check morale for {len(pools)}", run, lambda: morale_odds(pools))
        return Declared(plan, "")


def _npcs_first(doc: Platemail) -> list[str]:
    players = {c.side_name for c in doc.cast if c.role == "player"}
    if not (sides := side_attack.sides(doc)):
        raise Refused("Nobody is here yet.")
    return sorted(sides, key=lambda side: side in players)
