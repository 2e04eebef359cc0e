"""The joust, in which both sides roll at once.

A foe in the same file is rolled for straight away. Otherwise the passes wait on the sheet until
the other side's are called across the table.
"""

from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Shown, titled
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Character, Goal, Tilt
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Rules
from sheetapp.games.platemail.rules import derived, turns
from sheetapp.games.platemail.rules.conditions import is_in, with_conditions
from sheetapp.games.platemail.rules.damage import Blow, Rolled, joined, take_hits
from sheetapp.games.platemail.rules.dice import (
    CHARGE,
    NO_EDGE,
    Edge,
    Pool,
    acting_dice,
    bonus_parts,
    throw_pools,
    weapon_parts,
)
from sheetapp.games.platemail.rules.wording import passes_text


class Rider(NamedTuple):
    name: str
    goal: Goal
    attack: Pool
    defence: Pool
    damage: int = 0


def joust_target(rules: Rules, goal: Goal, ac: int) -> int:
    targets = rules.targets
    return {"injure": ac, "unhorse": targets.unhorse, "break a lance": targets.break_lance}[goal]


def rider(rules: Rules, c: Character, foe_ac: int, edge: Edge = NO_EDGE) -> Rider:
    """Ruling: the lance and the charge count only to injure."""
    derived.check_can_attack(c)
    if is_in(c, "knocked down"):
        raise Refused(f"{c.title} is knocked down. End that condition to mount again.")
    size, goal = derived.combat_dice(c), c.split.goal
    defence = min(size, c.split.defence)
    attack = bonus_parts(c, "melee", edge=edge)
    if goal == "injure":
        attack = (*attack, *weapon_parts(c, derived.weapon(c).attack), ("charge", CHARGE))
    return Rider(
        c.title,
        goal,
        Pool(acting_dice(c, size - defence), attack, joust_target(rules, goal, foe_ac)),
        Pool(defence, bonus_parts(c, "parry", edge=edge), rules.targets.joust_defence),
        derived.damage_modifier(c),
    )


def called_rider(
    rules: Rules,
    goal: Goal,
    ac: int,
    attack: tuple[int, int],
    defence: tuple[int, int],
    damage: int,
) -> Rider:
    """A foe across the table, who rides against this AC. Each pair is dice and their modifier."""
    return Rider(
        "The foe",
        goal,
        Pool(attack[0], (("called", attack[1]),), joust_target(rules, goal, ac)),
        Pool(defence[0], (("called", defence[1]),), rules.targets.joust_defence),
        damage,
    )


def roll_joust(
    doc: Platemail, sheet_id: str, foe_id: str, foe_ac: int, edge: Edge, dice: Dice
) -> Outcome[Platemail]:
    c, foe = doc.sheet(sheet_id), doc.find(foe_id)
    if c.tilt:
        raise Refused("Settle the last pass of the lists first.")
    mine = rider(doc.rules, c, derived.ac(foe).total if foe else foe_ac, edge)
    theirs = rider(doc.rules, foe, derived.ac(c).total) if foe else None
    doc, lost = turns.both_acting(replace(doc, last_fought="joust"), c, foe)
    c, foe = doc.sheet(sheet_id), doc.find(foe_id)
    tilt, rolled = _ride(mine, dice)
    shown = Shown((c.id,), f"{passes_text(tilt.attack)} to {tilt.goal}", throws=len(rolled.throws))
    rolled = joined(lost, rolled)
    if theirs is None:
        say = f"To {tilt.goal}: {passes_text(tilt.attack)}. In defence: {tilt.defence}."
        say += f" Damage {signed(tilt.damage)}." if tilt.goal == "injure" else ""
        result = f"{tilt.attack} in attack, {tilt.defence} in defence"
        entry = titled(f"{c.title} rides to {tilt.goal}", result, *rolled)
        return Outcome(doc.put(replace(c, tilt=tilt)), replace(entry, say=say, shown=shown))
    other, more = _ride(theirs, dice)
    doc, entry = _settled(doc, c, tilt, foe, other, joined(rolled, more), dice)
    return Outcome(doc, replace(entry, shown=shown))


def settle_joust(
    doc: Platemail, sheet_id: str, theirs: Tilt | Rider, dice: Dice
) -> Outcome[Platemail]:
    """With the foe's passes as called, or with the foe's dice rolled here."""
    c = doc.sheet(sheet_id)
    if not c.tilt:
        raise Refused(f"{c.title} is not in a joust.")
    other, rolled = _ride(theirs, dice) if isinstance(theirs, Rider) else (theirs, Rolled())
    return _settled(doc, replace(c, tilt=None), c.tilt, None, other, rolled, dice)


def _ride(one: Rider, dice: Dice) -> tuple[Tilt, Rolled]:
    rolled, passes = Rolled(), []
    for pool, label in ((one.attack, f"to {one.goal}"), (one.defence, "in defence")):
        label = f"{one.name}, {label}"
        thrown = throw_pools(dice, label, pool)
        passes.append(thrown.passes)
        if pool.size:
            line = f"{label}: {pool.working}: {passes_text(thrown.passes)}."
            rolled = joined(rolled, Rolled((line,), (thrown.shown(label),)))
    return Tilt(one.goal, passes[0], passes[1], one.damage), rolled


def _settled(
    doc: Platemail,
    c: Character,
    mine: Tilt,
    foe: Character | None,
    theirs: Tilt,
    rolled: Rolled,
    dice: Dice,
) -> Outcome[Platemail]:
    results = []
    for tilt, other, target in ((mine, theirs, foe), (theirs, mine, c)):
        name, margin = target.title if target else "The foe", tilt.attack - other.defence
        if margin <= 0:
            result = f"{name} is unhurt"
        elif tilt.goal == "injure":
            result = f"{name} takes {plural(margin, 'hit')}"
        elif tilt.goal == "unhorse":
            result = f"{name} is unhorsed"
        else:
            result = f"A lance breaks on {target.title if target else 'the foe'}"
        results.append(result)
        line = f"{passes_text(tilt.attack)} to {tilt.goal} against {other.defence}: {result}."
        rolled = joined(rolled, Rolled((line,)))
        if target and margin > 0 and tilt.goal == "injure":
            damaged = take_hits(doc.rules, target, margin, Blow("joust", tilt.damage), dice)
            target, rolled = damaged.sheet, joined(rolled, damaged)
        elif target and margin > 0 and tilt.goal == "unhorse":
            target = with_conditions(target, "knocked down")
        doc = doc.put(target) if target else doc
    told = ". ".join(results)
    action = f"{c.title} jousts with {foe.title if foe else 'the foe'}"
    entry = Entry(f"Joust: {told}", rolled.lines, rolled.throws, f"{told}.")
    return Outcome(doc, replace(entry, action=action, result=_result(mine, theirs)))


def _result(mine: Tilt, theirs: Tilt) -> str:
    """As the one who rolled sees it."""
    dealt, taken = mine.attack - theirs.defence, theirs.attack - mine.defence
    if dealt > 0 and taken > 0 and mine.goal == theirs.goal == "unhorse":
        return "Both are unhorsed"
    won = {"injure": f"deals {plural(dealt, 'hit')}", "unhorse": "unhorses them"}
    lost = {"injure": f"takes {plural(taken, 'hit')}", "unhorse": "is unhorsed"}
    ours = won.get(mine.goal, "breaks a lance") if dealt > 0 else ""
    others = lost.get(theirs.goal, "is struck") if taken > 0 else ""
    return ", ".join(filter(None, (ours, others))).capitalize() or "Both ride on"
