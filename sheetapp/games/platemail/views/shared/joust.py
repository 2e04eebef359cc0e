"""The panel for jousts."""

from typing import get_args

from PySide6.QtWidgets import QWidget

from sheetapp.core.odds import Odds
from sheetapp.core.roll_plan import RollPlan
from sheetapp.games.platemail.model.character import Character, Goal, Tilt
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_TARGET
from sheetapp.games.platemail.odds.rolls import joust_odds
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.dice import edge_offers, fight_reminders
from sheetapp.games.platemail.rules.joust import (
    Rider,
    called_rider,
    rider,
    roll_joust,
    settle_joust,
)
from sheetapp.games.platemail.rules.wording import passes_text
from sheetapp.games.platemail.views.shared.panel import (
    CharacterRef,
    Declared,
    Edges,
    Foe,
    Panel,
    beside,
    modifier,
)
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.fields import choice_field, number_field
from sheetapp.ui.controls.inputs import Stepper
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, box, column, row, set_shown, stacked
from sheetapp.ui.pages.secrets import Secret

_GOALS: dict[Goal, str] = {goal: goal.capitalize() for goal in get_args(Goal)}
_HIDDEN = "A split is hidden, and the odds would give it away."


def split_fields(c: CharacterRef) -> QWidget:
    """A rider's goal and dice. An NPC's are the GM's secret."""

    def attacking(s: Character) -> str:
        dice = derived.combat_dice(s)
        return (
            f"Only {dice} in all:"
            if s.split.defence > dice
            else f"{dice - s.split.defence} attack,"
        )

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
        self._edges.offer(edge_offers(c, "melee", "parry"))
        own_ac = derived.ac(c).total
        theirs = rider(doc.rules, foe, own_ac) if foe else self._called_rider(doc, own_ac)
        if tilt := c.tilt:
            own = f"{passes_text(tilt.attack)} to {tilt.goal}, {tilt.defence} in defence"
            self._rolled.setText(f"{own}. What did the foe roll?")
            return Declared(
                RollPlan(
                    "Roll for the foe",
                    lambda doc, dice: settle_joust(doc, c.id, theirs, dice),
                    lambda: joust_odds(tilt, theirs),
                ),
                "Settle with the passes that they call, or roll their dice here.",
            )
        foe_id, edge = self._foe.value(), self._edges.value()
        ac = derived.ac(foe).total if foe else self._ac.value()
        mine = rider(doc.rules, c, ac, edge)
        npcs = doc.kind == "campaign" and any(each and each.role == "npc" for each in (c, foe))
        hidden = npcs and self.c.session.gate.closed
        parts = (("Attack", mine.attack), ("Defence", mine.defence))
        told = [(name, p) for name, p in parts if p.size and not (hidden and c.role == "npc")]
        return Declared(
            RollPlan(
                "Ride",
                lambda doc, dice: roll_joust(doc, c.id, foe_id, ac, edge, dice),
                lambda: Odds(note=_HIDDEN) if hidden else joust_odds(mine, theirs),
            ),
            " ".join(f"{name}: {pool.working}." for name, pool in told),
            {name: pool.need for name, pool in told},
            fight_reminders(c, "melee", foe),
        )

    def _called_rider(self, doc: Platemail, own_ac: int) -> Rider:
        attack, defence = (
            (d.value(), m.value()) for d, m in zip(self._dice, self._modifiers, strict=True)
        )
        return called_rider(
            doc.rules, self._goal.value(), own_ac, attack, defence, self._damage.value()
        )

    def _settle(self) -> None:
        attack, defence = (each.value() for each in self._passes)
        theirs = Tilt(self._goal.value(), attack, defence, self._damage.value())
        self.c.session.roll(lambda doc, dice: settle_joust(doc, self.c.id, theirs, dice))
