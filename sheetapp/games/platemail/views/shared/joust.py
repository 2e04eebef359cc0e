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
from sheetapp.games.platemail.views.shared.called_passes import CalledPasses
from sheetapp.games.platemail.views.shared.panel import (
    CharacterRef,
    Declared,
    Edges,
    Foe,
    LastFoes,
    Panel,
    beside,
    modifier,
)
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.fields import choice_field, number_field
from sheetapp.ui.controls.inputs import Stepper
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, box, column, row, set_shown
from sheetapp.ui.pages.secrets import Secret

_GOALS: dict[Goal, str] = {goal: goal.capitalize() for goal in get_args(Goal)}
_POOLS = ("Attack", "Defence")
_HIDDEN = "A split is hidden, and the odds would give it away."


def split_fields(c: CharacterRef) -> QWidget:
    """A rider's goal and dice. An NPC's are the GM's secret."""

    def attacking(s: Character) -> str:
        dice = derived.combat_dice(s)
        return f"{max(0, dice - s.split.defence)} attack,"

    defence = number_field(c.at(lambda s: s.split.defence), "Dice in defence", most=99)
    goal = choice_field(c.at(lambda s: s.split.goal), "Goal", _GOALS)
    goal.setMinimumContentsLength(7)
    split = row(Label(c.view(attacking)), defence, Label("defend"), gap=4, wraps=False)
    parts = row((goal, 1), split)
    secret = c.doc.kind == "campaign" and c.get().role == "npc"
    return Secret(c.session, parts) if secret else box(parts)


class JoustPanel(Panel):
    def __init__(self, c: CharacterRef, foes: LastFoes) -> None:
        super().__init__(c)
        self._foe = Foe(foes)
        self._edges = Edges()
        self._goal = Choice("Foe's goal", _GOALS)
        self._goal.setMinimumContentsLength(6)
        self._ac = Stepper("Foe's AC", 7, 1, MAX_TARGET)
        self._dice = [Stepper(f"Foe's {part} dice", 2, 0, 99) for part in ("attack", "defence")]
        self._modifiers = [modifier(f"Foe's {part} modifier") for part in ("attack", "defence")]
        self._passes = [Stepper(f"Foe's {part} passes", most=99) for part in ("attack", "defence")]
        self._damage = modifier("Foe's damage")
        self._ac_row = beside("AC", self._ac)
        self._mine = box(column(row((self._foe, 1), (split_fields(c), 1)), self._edges, gap=4))
        pools = (
            row(Label(name), dice, beside("at", bonus), STRETCH, wraps=False)
            for name, dice, bonus in zip(_POOLS, self._dice, self._modifiers, strict=True)
        )
        aim = row(Label("The foe tries to"), (self._goal, 1), self._ac_row, wraps=False)
        self._theirs = box(column(aim, row(*pools), gap=3))
        asked = {
            "Foe's attack": self._passes[0],
            "Defence": self._passes[1],
            "Damage": self._damage,
        }
        self.question = CalledPasses(c.view(lambda s: bool(s.tilt)), self._settle, asked)
        self.lay_out(self._mine, self._theirs)

    def declare(self, doc: Platemail, c: Character) -> Declared:
        chosen = self._foe.offer(doc, c)
        foe = None if c.tilt else chosen
        self._mine.setEnabled(not c.tilt)
        set_shown(self._ac_row, c.split.goal == "injure")
        set_shown(self._theirs, foe is None)
        self._edges.offer(edge_offers(c, "melee", "parry"))
        own_ac = derived.ac(c).total
        theirs = rider(doc.rules, foe, own_ac) if foe else self._called_rider(doc, own_ac)
        if tilt := c.tilt:
            own = f"{passes_text(tilt.attack)} to {tilt.goal}, {tilt.defence} in defence"
            return Declared(
                RollPlan(
                    "Roll for the foe",
                    lambda doc, dice: settle_joust(doc, c.id, theirs, dice),
                    lambda: joust_odds(tilt, theirs),
                ),
                f"{own}. Settle with what the foe calls, or roll for them.",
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
            foe_id,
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
