"""Rolls that succeed or fail: an attribute, a set of skills, or a power that senses or signals."""

from typing import Literal, NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine, Rules
from sheetapp.games.plasticine.model.power import Power
from sheetapp.games.plasticine.model.units import Attribute
from sheetapp.games.plasticine.rules import derived
from sheetapp.games.plasticine.rules.dice import Pool, roll, throws

Against = Literal["difficulty", "called", "dice", "nothing"]

DIFFICULTIES = {
    "Very easy": 1,
    "Easy": 6,
    "Moderate": 11,
    "Difficult": 16,
    "Very difficult": 21,
    "Heroic": 31,
}
"""Each band, and where it starts."""
UNSEEN = -6


class Check(NamedTuple):
    """One of `attribute`, `skills` and `power` is rolled; the last two are positions.

    `number` is the difficulty, the roll that was called, or the pips of the other side.
    """

    attribute: Attribute | None = None
    skills: tuple[int, ...] = ()
    power: int | None = None
    against: Against = "difficulty"
    number: int = 13
    specificity: int = 0
    situation: int = 0
    blind: bool = False
    defending: bool = False
    fate: bool = False

    @property
    def margin(self) -> int:
        """How far over the other number the roll must be. Ruling: ties go to the defender."""
        return int(self.against != "difficulty" and not self.defending and self.attribute != "DEF")


def band(total: int) -> str:
    return next((name for name, start in reversed(DIFFICULTIES.items()) if total >= start), "")


def subject(rules: Rules, sheet: Character, check: Check) -> tuple[str, int]:
    """What is rolled, and its pips. Ruling: skills are summed as pips, for one roll."""
    if check.attribute:
        return check.attribute, derived.rating(rules, sheet, check.attribute).pips
    if check.power is not None:
        power = power_at(rules, sheet, check.power)
        return power.title, next(
            (p.amount for p in power.parts if p.kind in ("detect", "signal")), 0
        )
    chosen = [s for i, s in enumerate(derived.skills(rules, sheet)) if i in check.skills]
    if not chosen:
        raise Refused("Choose an attribute, a power, or one or more skills.")
    return " + ".join(skill.title for skill in chosen), sum(skill.pips for skill in chosen)


def pool_of(rules: Rules, sheet: Character, check: Check) -> Pool:
    """Raises `Refused` if the roll cannot be made."""
    check_able(rules, sheet, check.fate, check.power)
    modifier = check.specificity + check.situation + UNSEEN * check.blind
    return Pool(subject(rules, sheet, check)[1] * (1 + check.fate), modifier, rules.wild_die)


def roll_check(doc: Plasticine, sheet_id: str, check: Check, dice: Dice) -> Outcome[Plasticine]:
    sheet, rules = doc.sheet(sheet_id), doc.rules
    name = subject(rules, sheet, check)[0]
    rolls = [roll(pool_of(rules, sheet, check), name, dice)]
    total, number = rolls[0].total, check.number
    if check.against == "dice":
        rolls.append(roll(Pool(number, 0, rules.wild_die), "The other side", dice))
        number = rolls[1].total
    lines = [each.line for each in rolls]
    title, say = f"{sheet.title} rolls {total} for {name}", f"{name}: {total}."
    if check.against != "nothing":
        won = total >= number + check.margin
        verdict = "success" if won else "failure"
        if check.attribute == "DEF" and check.against != "difficulty":
            verdict = "not hit" if won else "hit"
        if check.against == "difficulty":
            lines.append(f"{total} against difficulty {number}.")
        else:
            tie = " A tie goes to the defender." if total == number else ""
            lines.append(f"{total} against {number}.{tie}")
        title, say = f"{title}: {verdict}", f"{name}: {total} against {number}, {verdict}."
    sheet, paid = pay(rules, sheet, check.fate, check.power)
    return Outcome(doc.put(sheet), Entry(title, (*lines, *paid), throws(*rolls), say))


def power_at(rules: Rules, sheet: Character, index: int) -> Power:
    powers = derived.powers(rules, sheet)
    if not 0 <= index < len(powers):
        raise Refused("That power is no longer on the sheet.")
    return powers[index]


def check_able(
    rules: Rules, sheet: Character, fate: bool = False, power: int | None = None
) -> None:
    if not derived.body(sheet):
        raise Refused(f"{sheet.title} is unconscious, at 0 Body.")
    if fate and not (rules.fate_points and sheet.fate_points):
        raise Refused(f"{sheet.title} has no fate point to spend.")
    if power is not None and (reason := unavailable(power_at(rules, sheet, power))):
        raise Refused(reason)


def unavailable(power: Power) -> str:
    if power.uses and power.state.used >= power.uses:
        return f"{power.title} has no uses left this session."
    if cooling := power.state.cooling:
        return f"{power.title} is cooling down for {plural(cooling, 'more action')}."
    return ""


def pay(
    rules: Rules, sheet: Character, fate: bool, index: int | None = None
) -> tuple[Character, list[str]]:
    """Spend the fate point and a use of the power, and start its cooldown."""
    lines = []
    if fate:
        sheet = replace(sheet, fate_points=sheet.fate_points - 1)
        lines.append(f"A fate point doubled the pips; {sheet.fate_points} left.")
    if index is not None and ((power := power_at(rules, sheet, index)).uses or power.cooldown):
        used = power.state.used + bool(power.uses)
        state = replace(power.state, used=used, cooling=power.cooldown)
        sheet = derived.with_state(rules, sheet, index, state)
        lines.append(f"{power.title}: {readiness(replace(power, state=state))}.")
    return sheet, lines


def readiness(power: Power) -> str:
    """`2 of 3 uses left`, `cooling for 2`, or nothing for a power that is always ready."""
    left = max(0, power.uses - power.state.used)
    uses = f"{left} of {plural(power.uses, 'use')} left" if power.uses else ""
    cooling = f"cooling for {power.state.cooling}" if power.state.cooling else ""
    return ", ".join(filter(None, (uses, cooling)))
