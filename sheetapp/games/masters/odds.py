"""The exact odds of an elemental action."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from itertools import product
from math import prod

from sheetapp.core.journal import Tone
from sheetapp.core.odds import Chance, Odds
from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules.actions import damage_a_hit, objection
from sheetapp.games.masters.rules.derived import live_dice
from sheetapp.games.masters.rules.dice import Attempt, dies


def chance_to_die(attempt: Attempt, sides: int) -> Fraction:
    return Fraction(sum(dies(attempt, face) for face in range(1, sides + 1)), sides)


def spread(master: Master, attempt: Attempt) -> dict[int, Fraction]:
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

    ways = Counter({0: 1})
    for i in attempt.dice:
        before, ways = ways, Counter()
        for total, more in product(before, map(worth, range(1, master.dice[i].sides + 1))):
            ways[total + more] += before[total]
    throws = ways.total()
    return {result: Fraction(ways[result], throws) for result in sorted(ways)}


def odds(doc: Masters, master: Master, attempt: Attempt) -> Odds:
    if reason := objection(master, attempt):
        return Odds(note=reason)
    results = spread(master, attempt)
    axis, outcomes = _outcomes(master, doc.find(attempt.target or ""), attempt)

    headlines = [
        Chance(label, sum((p for result, p in results.items() if test(result)), Fraction()), tone)
        for label, tone, test in outcomes
    ]
    sides = [master.dice[i].sides for i in attempt.dice]
    deaths = tuple(Chance(f"d{die}", chance_to_die(attempt, die)) for die in sorted(set(sides)))
    if set(attempt.dice) == set(live_dice(master)):
        all_die = prod(chance_to_die(attempt, die) for die in sides)
        headlines.append(Chance("exhausted", Fraction(all_die), "bad"))

    def tone_of(result: int) -> Tone:
        return next((tone for _, tone, test in reversed(outcomes) if test(result)), "plain")

    bars = tuple(Chance(str(result), p, tone_of(result)) for result, p in results.items())
    mean = sum(result * p for result, p in results.items())
    axis = f"{axis.capitalize()}, {float(mean):.1f} on average"
    return Odds(tuple(headlines), bars, axis, lesser=deaths, lesser_label="chance that a die dies")


def _outcomes(
    master: Master, target: Master | None, attempt: Attempt
) -> tuple[str, list[tuple[str, Tone, Callable[[int], bool]]]]:
    """What the result counts, and the outcomes that matter, each with its test of a result."""
    incoming = attempt.incoming
    match attempt.action:
        case "strike" | "speak" if target and target.conviction:
            return "damage", [
                ("any damage", "plain", lambda damage: damage > 0),
                ("enough to break", "good", lambda damage: damage >= target.conviction),
            ]
        case "strike" | "speak":
            return "damage", [("any damage", "good", lambda damage: damage > 0)]
        case "build":
            return "damage withstood", [("withstands 10 or more", "good", lambda n: n >= 10)]
        case "defend" if target and target.conviction:
            fall = "you retire" if target.id == master.id else "they fall"
            return "damage blocked", [
                ("block it all", "good", lambda total: total >= incoming),
                (fall, "bad", lambda total: incoming - total >= target.conviction),
            ]
        case "defend":
            return "damage blocked", [("block it all", "good", lambda total: total >= incoming)]
        case "avoid":
            deadly = incoming // 2 >= master.conviction
            return "sum", [
                ("take none", "good", lambda total: total > incoming),
                ("you retire", "bad", lambda total: deadly and total <= incoming),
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
