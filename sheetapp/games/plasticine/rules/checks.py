"""Rolls that succeed or fail: an attribute, a set of skills, or a power that senses or signals."""

from typing import Literal, NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.units import Attribute
from sheetapp.games.plasticine.rules import actions, derived, limits, owned
from sheetapp.games.plasticine.rules.actions import Use
from sheetapp.games.plasticine.rules.dice import Pool, roll, shown, throws

with late_imports():
    from sheetapp.games.plasticine.rules import reminders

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
    """One of `attribute`, `skills` and `power` is rolled; the last two are ids.

    `number` is the difficulty, the roll that was called, or the pips of the other side.
    """

    attribute: Attribute | None = None
    skills: tuple[str, ...] = ()
    power: str = ""
    against: Against = "difficulty"
    number: int = 13
    specificity: int = 0
    situation: int = 0
    blind: bool = False
    defending: bool = False
    fate: bool = False
    out_of_turn: bool = False

    @property
    def opposed(self) -> bool:
        return self.against in ("called", "dice")

    @property
    def dodges(self) -> bool:
        """Whether it is DEF against an attack."""
        return self.opposed and self.attribute == "DEF"

    @property
    def margin(self) -> int:
        """How far over the other number the roll must be. Ruling: ties go to the defender."""
        return int(self.opposed and not (self.defending or self.dodges))


def band(total: int) -> str:
    return next((name for name, start in reversed(DIFFICULTIES.items()) if total >= start), "")


def subject(doc: Plasticine, sheet: Character, check: Check) -> tuple[str, int]:
    """What is rolled, and its pips. Ruling: skills are summed as pips, for one roll."""
    if check.attribute:
        return check.attribute, derived.rating(doc, sheet, check.attribute).pips
    if check.power:
        power = derived.power(doc, sheet, check.power)
        amounts = (part.amount for part in power.parts if part.kind in ("detect", "signal"))
        return power.title, max(amounts, default=0)
    chosen = [skill for skill in derived.skills(doc, sheet) if skill.id in check.skills]
    if not chosen:
        raise Refused("Choose an attribute, a power, or one or more skills.")
    return " + ".join(skill.title for skill in chosen), sum(skill.pips for skill in chosen)


def use_of(doc: Plasticine, sheet: Character, check: Check) -> Use:
    """A check is no action, unless what is rolled has a limitation that says so."""
    ids = () if check.attribute else (check.power,) if check.power else check.skills
    used = [each for each in owned.abilities(doc, sheet) if each.id in ids]
    is_action = any(each.has("takes the action") for each in used)
    return Use(used, is_action, check.fate, check.out_of_turn)


def pool_of(doc: Plasticine, sheet: Character, check: Check) -> Pool:
    """Raises `Refused` if the roll cannot be made."""
    actions.check_use(doc, sheet, use_of(doc, sheet, check))
    modifier = check.specificity + check.situation + (UNSEEN if check.blind else 0)
    pips = limits.with_fate(subject(doc, sheet, check)[1], check.fate)
    return Pool(pips, modifier, doc.rules.wild_die)


def check_reminders(doc: Plasticine, sheet: Character, check: Check) -> list[str]:
    adding = reminders.for_attribute(doc, sheet, check.attribute) if check.attribute else []
    return [*adding, *actions.use_reminders(doc, sheet, use_of(doc, sheet, check))]


def roll_check(doc: Plasticine, sheet_id: str, check: Check, dice: Dice) -> Outcome[Plasticine]:
    sheet = doc.sheet(sheet_id)
    name, pool = subject(doc, sheet, check)[0], pool_of(doc, sheet, check)
    done = actions.attempt(doc, sheet, use_of(doc, sheet, check), dice)
    if not done.works:
        return done.failure(doc, name)
    rolls = [roll(pool, name, dice)]
    total, number = rolls[0].total, check.number
    if check.against == "dice":
        rolls.append(roll(Pool(number, 0, pool.wild), "The other side", dice))
        number = rolls[1].total
    lines = [*done.lines, *(each.line for each in rolls)]
    title, say = f"{sheet.title} rolls {total} for {name}", f"{name}: {total}."
    verdict = ""
    if check.against != "nothing":
        won = total >= number + check.margin
        words = ("not hit", "hit") if check.dodges else ("success", "failure")
        verdict = words[0] if won else words[1]
        if check.opposed:
            tie = " A tie goes to the defender." if total == number else ""
            lines.append(f"{total} against {number}.{tie}")
        else:
            lines.append(f"{total} against difficulty {number}.")
        if won and check.dodges:
            lines += reminders.after_a_miss(doc, sheet)
        title, say = f"{title}: {verdict}", f"{name}: {total} against {number}, {verdict}."
    lines += [*reminders.as_lines(check_reminders(doc, sheet, check)), *done.paid]
    seen = shown(sheet_id, verdict, *done.rolls, rolls[0])
    entry = Entry(title, tuple(lines), throws(*done.rolls, *rolls), say, shown=seen)
    result = f"{verdict.capitalize()}, with {total}" if verdict else f"Total {total}"
    action = f"{sheet.title} rolls {name}"
    return Outcome(doc.put(done.sheet), replace(entry, action=action, result=result))
