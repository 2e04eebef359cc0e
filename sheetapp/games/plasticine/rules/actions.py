"""Using an ability: the action, limits and skill rolls that come before whatever it does."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Power
from sheetapp.games.plasticine.rules import derived, limits, owned
from sheetapp.games.plasticine.rules.dice import Rolled, roll, shown, throws
from sheetapp.games.plasticine.rules.wording import part_name, power_text

with late_imports():
    from sheetapp.games.plasticine.rules import reminders, turns


class Use(Struct, frozen=True):
    """The abilities that are used together, and whether that is an action."""

    abilities: Sequence[Power]
    is_action: bool = True
    fate: bool = False
    out_of_turn: bool = False


class Attempt(NamedTuple):
    """The sheet once a use is paid for. `lines` tell of its skill rolls, and `paid` of its cost."""

    sheet: Character
    works: bool
    rolls: list[Rolled]
    lines: list[str]
    paid: list[str]

    def failure(self, doc: Plasticine, name: str, whom: str = "") -> Outcome[Plasticine]:
        title = f"{self.sheet.title} fails the skill roll for {name}"
        title += f" on {whom}" if whom else ""
        entry = Entry(title, (*self.lines, *self.paid), throws(*self.rolls), f"{name} fails.")
        seen = shown(self.sheet.id, "fails a skill roll", *self.rolls)
        action = f"{self.sheet.title} tries {name}" + (f" on {whom}" if whom else "")
        entry = replace(entry, shown=seen, action=action, result="Skill roll fails")
        return Outcome(doc.put(self.sheet), entry)


def check_use(doc: Plasticine, sheet: Character, use: Use) -> None:
    """Raises `Refused` if a limit forbids the use, leaving aside the action and preparing."""
    limits.check_able(doc, sheet, use.fate)
    for ability in use.abilities:
        limits.check_ready(doc, sheet, ability)


def unprepared(doc: Plasticine, sheet: Character, use: Use) -> Power | None:
    """An ability that must be prepared first."""
    waiting = (a for a in use.abilities if limits.readiness_of(doc, sheet, a.id).to_prepare)
    return next(waiting, None)


def attempt(doc: Plasticine, sheet: Character, use: Use, dice: Dice) -> Attempt:
    """Ruling: a failed skill roll still spends the action, a use, the cooldown and fate."""
    check_use(doc, sheet, use)
    if ability := unprepared(doc, sheet, use):
        left = plural(limits.readiness_of(doc, sheet, ability.id).to_prepare, "more action")
        raise Refused(f"{ability.title} takes {left} to prepare.")
    needed = limits.skill_rolls(doc, sheet, use.abilities, use.fate)
    if use.is_action:
        sheet = _acted(doc, sheet, use.out_of_turn)
    sheet, paid = limits.spend_fate(sheet, use.fate)
    for ability in use.abilities:
        sheet, lines = limits.spend_use(doc, sheet, ability)
        paid += lines
    done = Attempt(sheet, True, [], [], paid)
    for each in needed:
        done.rolls.append(rolled := roll(each.pool, each.name, dice))
        works = rolled.total >= each.difficulty
        verdict = "reaches" if works else "is short of"
        done.lines.append(f"{rolled.line} That {verdict} {each.difficulty}.")
        if not works:
            return done._replace(works=False)
    for ability in use.abilities:
        if ability.parts:
            sheet = owned.put_in_use(doc, sheet, ability.id)
    return done._replace(sheet=sheet)


def prepare(
    doc: Plasticine, sheet_id: str, row_id: str, out_of_turn: bool = False
) -> Outcome[Plasticine]:
    """Spend an action on it. Ruling: that keeps until it is used or the fight ends."""
    sheet = doc.sheet(sheet_id)
    ability = owned.ability(doc, sheet, row_id)
    check_use(doc, sheet, Use([ability]))
    before = limits.readiness_of(doc, sheet, row_id)
    if not before.to_prepare:
        raise Refused(f"{ability.title} needs no more preparing.")
    sheet = _acted(doc, sheet, out_of_turn)
    sheet = owned.with_state(doc, sheet, row_id, prepared=before.prepared + 1)
    now, title = limits.readiness_of(doc, sheet, row_id), f"{sheet.title} prepares {ability.title}"
    result = f"{now.to_prepare} more to prepare" if now.to_prepare else "Prepared"
    line = f"{ability.title}: {now.text}."
    entry = Entry(title, (line,), say="I prepare.", action=title, result=result)
    return Outcome(doc.put(sheet), entry)


def power_use(
    doc: Plasticine, sheet: Character, power_id: str, fate: bool = False, out_of_turn: bool = False
) -> Use:
    """The use of a power that needs no roll of its own. Raises `Refused` if it is forbidden."""
    power = derived.power(doc, sheet, power_id)
    use = Use([power], True, fate, out_of_turn)
    check_use(doc, sheet, use)
    if power.parts and not any(part.amount for part in power.parts):
        raise Refused(f"{power.title} is down to nothing: {power_text(power)}.")
    if fate and power.parts and all(part.passive for part in power.parts):
        raise Refused("A fate point doubles a roll. Spend it on the roll that this adds to.")
    return use


def use_power(
    doc: Plasticine,
    sheet_id: str,
    power_id: str,
    dice: Dice,
    fate: bool = False,
    out_of_turn: bool = False,
) -> Outcome[Plasticine]:
    """Use a power such as Move, Push or a parry."""
    sheet = doc.sheet(sheet_id)
    use = power_use(doc, sheet, power_id, fate, out_of_turn)
    (power,) = use.abilities
    done = attempt(doc, sheet, use, dice)
    if not done.works:
        return done.failure(doc, power.title)
    parts = tuple(
        p if p.passive else replace(p, amount=limits.with_fate(p.amount, fate)) for p in power.parts
    )
    does = power_text(replace(power, parts=parts))
    result = part_name(parts[0]) if len(parts) == 1 and not parts[0].row else "It works"
    does += f", {lasts(power)}." if power.needs_activating else "."
    judged = reminders.as_lines(use_reminders(doc, sheet, use))
    lines = (*done.lines, does, *judged, *done.paid)
    title, say = f"{sheet.title} uses {power.title}", f"{power.title}: {does}"
    seen = shown(sheet_id, "uses a power", *done.rolls) if done.rolls else None
    entry = Entry(title, lines, throws(*done.rolls), say, shown=seen, action=title, result=result)
    return Outcome(doc.put(done.sheet), entry)


def use_reminders(doc: Plasticine, sheet: Character, use: Use) -> list[str]:
    return [*reminders.for_abilities(use.abilities), *reminders.for_problems(doc, sheet)]


def lasts(power: Power) -> str:
    """Ruling: how long a power counts once it is activated."""
    return "until the next action" if power.has("takes the action") else "until the fight ends"


def _acted(doc: Plasticine, sheet: Character, out_of_turn: bool) -> Character:
    if not out_of_turn:
        turns.check_action(doc, sheet)
        sheet = turns.spent(doc, sheet)
    sheet = limits.after_an_action(doc, sheet, in_turn=not out_of_turn)
    return replace(sheet, played_here=True) if turns.in_scene(doc, sheet) else sheet
