"""The exact odds of an elemental action, and the plans of the rolls."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import prod

from sheetapp.core.distribution import Distribution
from sheetapp.core.journal import Tone
from sheetapp.core.odds import Chance, Odds
from sheetapp.core.roll_plan import RollPlan
from sheetapp.core.text import plural
from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules.actions import (
    attempt_action,
    check_attempt,
    damage_a_hit,
    rolled_dice,
)
from sheetapp.games.masters.rules.attacks import Target, attack, check_attack, target_strength
from sheetapp.games.masters.rules.creation import check_can_roll, conviction_dice, roll_conviction
from sheetapp.games.masters.rules.derived import damage_dealt, live_dice
from sheetapp.games.masters.rules.dice import Attempt, dies

Outcomes = list[tuple[str, Tone, Callable[[int], bool]]]


def plan_action(doc: Masters, master: Master, attempt: Attempt) -> RollPlan[Masters]:
    """Plan an action, or the roll of conviction that has to come before any."""
    if master.dice and not master.full_conviction:
        return plan_conviction(master)
    check_attempt(doc, master, attempt)
    return RollPlan(
        f"Roll {plural(len(attempt.dice), 'die', 'dice')}",
        lambda doc, dice: attempt_action(doc, master.id, attempt, dice),
        lambda: odds(doc, master, attempt),
    )


def plan_attack(doc: Masters, npc: Master, targets: Sequence[Target]) -> RollPlan[Masters]:
    """Plan an NPC's attack, which needs no dice, or the roll of its conviction."""
    if not npc.full_conviction:
        return plan_conviction(npc)
    check_attack(doc, npc, targets)
    return RollPlan(
        f"Attack for {damage_dealt(npc)}",
        lambda doc, _: attack(doc, npc.id, targets),
        lambda: Odds(note="An attack needs no roll. A Master can Defend or Avoid."),
    )


def plan_conviction(master: Master) -> RollPlan[Masters]:
    check_can_roll(master)

    def conviction_odds() -> Odds:
        totals = Distribution.sum(map(Distribution.die, conviction_dice(master)))
        bars = tuple(Chance(str(total), chance) for total, chance in totals.items())
        return Odds(bars=bars, axis=f"Conviction, {float(totals.mean()):.1f} on average")

    return RollPlan(
        "Roll conviction", lambda doc, dice: roll_conviction(doc, master.id, dice), conviction_odds
    )


def chance_to_die(attempt: Attempt, sides: int) -> Fraction:
    return Distribution.die(sides).chance(lambda face: dies(attempt, face))


def spread(master: Master, attempt: Attempt) -> Distribution:
    """The chance of each result: damage, a sum or a count of measures."""

    def worth(face: int) -> int:
        after = face - attempt.against
        match attempt.action:
            case "strike":
                return damage_a_hit(master, attempt) if face <= 3 else 0
            case "heal":
                return after if after >= 4 else 0
            case "speak":
                return after if after >= 2 else 0
            case "bend":
                return int(after >= 3)
            case _:
                return face

    dice = rolled_dice(master, attempt)
    return Distribution.sum(Distribution.die(die.sides).map(worth) for die in dice)


def odds(doc: Masters, master: Master, attempt: Attempt) -> Odds:
    results = spread(master, attempt)
    axis, outcomes = _outcomes(doc, master, attempt)
    headlines = [Chance(label, results.chance(test), tone) for label, tone, test in outcomes]
    sides = [die.sides for die in rolled_dice(master, attempt)]
    deaths = tuple(Chance(f"d{die}", chance_to_die(attempt, die)) for die in sorted(set(sides)))
    if len(sides) == len(live_dice(master)):
        all_die = prod(chance_to_die(attempt, die) for die in sides)
        headlines.append(Chance("exhausted", Fraction(all_die), "bad"))

    def tone_of(result: int) -> Tone:
        return next((tone for _, tone, test in reversed(outcomes) if test(result)), "plain")

    bars = tuple(Chance(str(result), p, tone_of(result)) for result, p in results.items())
    axis = f"{axis.capitalize()}, {float(results.mean()):.1f} on average"
    return Odds(tuple(headlines), bars, axis, lesser=deaths, lesser_label="a die dies")


def _outcomes(doc: Masters, master: Master, attempt: Attempt) -> tuple[str, Outcomes]:
    """What the result counts, and the outcomes that matter, each with its test of a result."""
    incoming = attempt.incoming
    target = doc.sheet(attempt.target.sheet) if attempt.target else None
    own_fall = "you retire" if master.role == "player" else "you break"
    match attempt.action:
        case "strike" | "speak" if attempt.target:
            strength = target_strength(doc, attempt.target)
            return "damage", [
                ("any damage", "plain", lambda damage: damage > 0),
                ("enough to break", "good", lambda damage: damage >= strength),
            ]
        case "strike" | "speak":
            return "damage", [("any damage", "good", lambda damage: damage > 0)]
        case "build":
            return "damage withstood", [("withstands 10 or more", "good", lambda n: n >= 10)]
        case "defend" if target:
            fall = own_fall if target.id == master.id else "they fall"
            return "damage blocked", [
                ("block it all", "good", lambda total: total >= incoming),
                (fall, "bad", lambda total: incoming - total >= target.conviction),
            ]
        case "defend":
            return "damage blocked", [("block it all", "good", lambda total: total >= incoming)]
        case "avoid":
            half = incoming // 2
            return "sum", [
                ("take none", "good", lambda total: total > incoming or not half),
                (own_fall, "bad", lambda total: half >= master.conviction and total <= incoming),
            ]
        case "heal" if target and target.conviction < target.full_conviction:
            missing = target.full_conviction - target.conviction
            return "conviction healed", [
                ("any healing", "plain", lambda amount: amount > 0),
                ("back to full", "good", lambda amount: amount >= missing),
            ]
        case "heal":
            return "conviction healed", [("any healing", "good", lambda amount: amount > 0)]
        case "tools" | "look":
            return "sum", [("success", "good", lambda total: 2 * total > master.conviction)]
        case "bend":
            return "measures", [("it bends", "good", lambda measures: measures > 0)]
