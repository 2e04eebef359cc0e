"""An NPC's attack, and damage that waits for Defend or Avoid."""

from collections.abc import Sequence

from msgspec import Struct

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, titled
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row
from sheetapp.core.text import listed
from sheetapp.games.masters.model import Attack, Master, Masters
from sheetapp.games.masters.rules.changes import Change, require
from sheetapp.games.masters.rules.damage import (
    check_has_conviction,
    damage_structure,
    lose,
    standing_structure,
)
from sheetapp.games.masters.rules.derived import can_act, damage_dealt, is_out, strength_left


class Target(Struct, frozen=True):
    """A sheet, or with `structure` one of the things that it has built."""

    sheet: str
    structure: str = ""


def check_target(doc: Masters, target: Target) -> None:
    if target.structure:
        standing_structure(doc.sheet(target.sheet), target.structure)
    else:
        check_has_conviction(doc.sheet(target.sheet))


def target_strength(doc: Masters, target: Target) -> int:
    """The damage that would break the target."""
    sheet = doc.sheet(target.sheet)
    if target.structure:
        return strength_left(standing_structure(sheet, target.structure))
    return sheet.conviction


def target_title(doc: Masters, target: Target) -> str:
    sheet = doc.sheet(target.sheet)
    return standing_structure(sheet, target.structure).title if target.structure else sheet.title


def check_attack(doc: Masters, npc: Master, targets: Sequence[Target]) -> None:
    if is_out(npc):
        raise Refused(f"{npc.title} is broken.")
    if not damage_dealt(npc):
        raise Refused(f"{npc.title} deals no damage. Give it a quality first.")
    for target in targets:
        check_target(doc, target)


def attack(doc: Masters, sheet_id: str, targets: Sequence[Target]) -> Outcome[Masters]:
    """Deal an NPC's damage to each target. With none, call it out for someone elsewhere."""
    npc = doc.sheet(sheet_id)
    check_attack(doc, npc, targets)
    damage = damage_dealt(npc)
    whom = f" {listed(target_title(doc, target) for target in targets)}" if targets else ""
    defended = any(can_act(each) for each in doc.cast if each is not npc)
    lines: tuple[str, ...] = ()
    for target in targets:
        doc, more = deal(doc, target, Attack(damage, sheet_id), defended)
        lines += more
    waits = not targets or any(
        doc.sheet(each.sheet).attacks for each in targets if not each.structure
    )
    say = f"{damage} damage, unless you defend or avoid." if waits else ""
    action = f"{npc.title} attacks{whom}"
    entry = Entry(
        f"{action} for {damage}", lines, say=say, action=action, result=f"{damage} damage"
    )
    return Outcome(doc, entry)


def deal(doc: Masters, target: Target, blow: Attack, defended: bool = False) -> Change:
    """Deal the damage, or let it wait if the target can act or is `defended` by one who can."""
    if not blow.damage:
        return doc, ()
    if target.structure:
        return damage_structure(doc, target.sheet, target.structure, blow.damage)
    victim = doc.sheet(target.sheet)
    if not defended and not can_act(victim):
        return lose(doc, victim.id, blow.damage, blow.witnessed)
    waiting = replace(victim, attacks=(*victim.attacks, blow))
    return doc.put(waiting), (f"{victim.title} has yet to answer.",)


def settle(doc: Masters, sheet_id: str, attack_id: str, damage: int) -> Change:
    """Deal what is left of some damage. If it was a waiting attack, that is now answered."""
    victim = doc.sheet(sheet_id)
    blow = find_row(victim.attacks, attack_id)
    left = tuple(each for each in victim.attacks if each is not blow)
    witnessed = bool(blow and blow.witnessed)
    return lose(doc.put(replace(victim, attacks=left)), sheet_id, damage, witnessed)


def take_attack(doc: Masters, sheet_id: str, attack_id: str) -> Outcome[Masters]:
    victim = doc.sheet(sheet_id)
    damage = require(victim.attacks, attack_id, "attack").damage
    doc, lines = settle(doc, sheet_id, attack_id, damage)
    return Outcome(doc, titled(victim.title, f"{damage} damage", lines))


def dismiss_attack(doc: Masters, sheet_id: str, attack_id: str) -> Outcome[Masters]:
    """Drop an attack that was answered on another laptop, or never came."""
    victim = doc.sheet(sheet_id)
    damage = require(victim.attacks, attack_id, "attack").damage
    doc, _ = settle(doc, sheet_id, attack_id, 0)
    return Outcome(doc, Entry(f"{victim.title}: an attack for {damage} is dismissed"))
