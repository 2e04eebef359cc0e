"""What the Roll button does for each thing that can be declared, with its odds.

Each raises `Refused` if the rules forbid what is declared.
"""

from functools import partial

from sheetapp.core.late import late_imports
from sheetapp.core.roll_plan import RollPlan
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.odds import rolls
from sheetapp.games.plasticine.rules import actions, attacks, checks, limits, turns
from sheetapp.games.plasticine.rules.actions import Use
from sheetapp.games.plasticine.rules.attacks import Attack
from sheetapp.games.plasticine.rules.checks import Check

with late_imports():
    from sheetapp.games.plasticine.rules import rounds

Plan = RollPlan[Plasticine]


def act_plan(doc: Plasticine, sheet: Character, situation: int = 0, fate: bool = False) -> Plan:
    return RollPlan(
        f"Roll ACT {turns.act_pool(doc, sheet, situation, fate).text}",
        lambda doc, dice: turns.roll_act(doc, sheet.id, dice, situation, fate),
        partial(rolls.act_odds, doc, sheet, situation, fate),
    )


def check_plan(doc: Plasticine, sheet: Character, check: Check) -> Plan:
    plan: Plan = RollPlan(
        f"Roll {checks.pool_of(doc, sheet, check).text}",
        lambda doc, dice: checks.roll_check(doc, sheet.id, check, dice),
        partial(rolls.check_odds, doc, sheet, check),
    )
    return _next_step(doc, sheet, checks.use_of(doc, sheet, check), plan)


def attack_plan(doc: Plasticine, sheet: Character, attack: Attack) -> Plan:
    if waiting := sheet.open_attack:
        return RollPlan(
            "It hits: roll the effect",
            lambda doc, dice: attacks.settle_attack(doc, sheet.id, True, dice),
            partial(rolls.open_attack_odds, doc, waiting),
        )
    use, pool = attacks.use_of(doc, sheet, attack), attacks.accuracy(doc, sheet, attack)
    plan: Plan = RollPlan(
        f"Roll ACC {pool.text}" if pool else "Roll the effect",
        lambda doc, dice: attacks.roll_attack(doc, sheet.id, attack, dice),
        partial(rolls.attack_odds, doc, sheet, attack),
    )
    return _next_step(doc, sheet, use, plan)


def use_plan(
    doc: Plasticine, sheet: Character, power_id: str, fate: bool = False, out_of_turn: bool = False
) -> Plan:
    use = actions.power_use(doc, sheet, power_id, fate, out_of_turn)
    plan: Plan = RollPlan(
        "Use it, as an action",
        lambda doc, dice: actions.use_power(doc, sheet.id, power_id, dice, fate, out_of_turn),
        partial(rolls.use_odds, doc, sheet, use),
    )
    return _next_step(doc, sheet, use, plan)


def _next_step(doc: Plasticine, sheet: Character, use: Use, plan: Plan) -> Plan:
    """Roll first goes through the rounds to an action, and through preparing. The odds stay."""
    unprepared = actions.unprepared(doc, sheet, use)
    if (use.is_action or unprepared) and not (use.out_of_turn or turns.has_action(doc, sheet)):
        return _waiting(doc, sheet, plan)
    if unprepared is None:
        return plan
    now = limits.readiness_of(doc, sheet, unprepared.id)
    return plan._replace(
        caption=f"Prepare: action {now.prepared + 1} of {now.prepare}",
        run=lambda doc, _: actions.prepare(doc, sheet.id, unprepared.id, use.out_of_turn),
    )


def _waiting(doc: Plasticine, sheet: Character, plan: Plan) -> Plan:
    """With no action, Roll goes on to the next round, unless others are still in this one."""
    if not turns.in_scene(doc, sheet):
        caption = f"Next round: ACT {turns.act_pool(doc, sheet).text}"
        return plan._replace(caption=caption, run=act_plan(doc, sheet).run)
    if rounds.to_act(doc) or rounds.to_roll(doc):
        return plan._replace(caption="No action now")
    return plan._replace(caption="Next round", run=rounds.roll_round)
