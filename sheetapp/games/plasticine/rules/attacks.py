"""Using a power: ACC against DEF and then the effect, or a move that needs no roll."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import listed
from sheetapp.games.plasticine.model.character import Character, OpenAttack
from sheetapp.games.plasticine.model.document import Plasticine, Rules
from sheetapp.games.plasticine.model.power import Part
from sheetapp.games.plasticine.rules import damage, derived, turns
from sheetapp.games.plasticine.rules.checks import UNSEEN, check_able, pay, power_at
from sheetapp.games.plasticine.rules.dice import Pool, Rolled, roll, throws
from sheetapp.games.plasticine.rules.wording import limitations_text, modifier_text, power_text

Defense = Literal["called", "dice", "open"]
FROM_BEHIND = 3


class Attack(NamedTuple):
    """`power` is a position. `targets` are ids in this file, or none for someone elsewhere.

    `number` is the DEF that was called, or the pips of someone elsewhere. An "open" attack
    waits to hear whether it hit.
    `ongoing` is a constant power that has hit already, and rolls only its effect.
    """

    power: int
    targets: tuple[str, ...] = ()
    defense: Defense = "dice"
    number: int = 10
    willing: bool = False
    blind: bool = False
    unseen: bool = False
    behind: bool = False
    situation: int = 0
    fate: bool = False
    ongoing: bool = False
    out_of_turn: bool = False


def accuracy(doc: Plasticine, sheet: Character, attack: Attack) -> Pool:
    """Raises `Refused` if the attack cannot be made."""
    rules = doc.rules
    check_able(rules, sheet, attack.fate, None if attack.ongoing else attack.power)
    if not power_at(rules, sheet, attack.power).adjusts:
        raise Refused("Only a power that reduces or improves is an attack.")
    if sheet.open_attack:
        raise Refused(f"Say first whether {sheet.open_attack.power} hit.")
    if not (attack.out_of_turn or attack.ongoing):
        turns.check_action(doc, sheet)
    armed = derived.put_in_use(rules, sheet, attack.power)
    pips = derived.rating(rules, armed, "ACC", attack.power).pips * (1 + attack.fate)
    modifier = attack.situation + UNSEEN * attack.blind
    return Pool(pips + FROM_BEHIND * attack.behind, modifier, rules.wild_die)


def defense(rules: Rules, target: Character | None, attack: Attack) -> Pool | int | None:
    """Their DEF: dice to roll, a number, or None while it is not known.

    A called number is the first target's. Others in the area roll their own.
    """
    bystander = target and target.id in attack.targets[1:]
    if attack.willing or (target and not derived.body(target)):
        return 0
    if attack.defense == "dice" or (target and (attack.defense == "open" or bystander)):
        pips = derived.rating(rules, target, "DEF").pips if target else attack.number
        return Pool(pips, UNSEEN * attack.unseen, rules.wild_die)
    return attack.number if attack.defense == "called" else None


def effect_parts(rules: Rules, sheet: Character, attack: Attack) -> tuple[Part, ...]:
    """Ruling: a fate point covers both the attack and its effect."""
    parts = (part for part in power_at(rules, sheet, attack.power).parts if part.adjusts)
    return tuple(replace(p, amount=min(MAX_NUMBER, p.amount * (1 + attack.fate))) for p in parts)


def roll_attack(doc: Plasticine, sheet_id: str, attack: Attack, dice: Dice) -> Outcome[Plasticine]:
    sheet, rules = doc.sheet(sheet_id), doc.rules
    pool, parts = accuracy(doc, sheet, attack), effect_parts(rules, sheet, attack)
    name = power_at(rules, sheet, attack.power).title
    if attack.ongoing:
        sheet, paid = pay(rules, sheet, attack.fate)
        doc, done = _effect(doc.put(sheet), sheet_id, name, parts, attack.targets, dice)
        title = f"{sheet.title} keeps up {name}: {done.title}"
        return Outcome(doc, replace(done, title=title, lines=(*done.lines, *paid)))

    rolls = [roll(pool, "ACC", dice)]
    total, lines = rolls[0].total, [rolls[0].line]
    hit: list[Character | None] = []
    targets: list[Character | None] = [doc.sheet(each) for each in dict.fromkeys(attack.targets)]
    for target in targets or [None]:
        against = defense(rules, target, attack)
        if isinstance(against, Pool):
            rolls.append(roll(against, f"DEF of {target.title}" if target else "Their DEF", dice))
            lines.append(rolls[-1].line)
            against = rolls[-1].total
        if against is None:
            sheet = replace(sheet, open_attack=OpenAttack(name, total, parts))
        else:
            if total > against:
                hit.append(target)
            verdict = (
                "a hit" if total > against else "a miss" if total < against else "a tie misses"
            )
            lines.append(f"{total} against {against}: {verdict}.")
    sheet, paid = _used(doc, sheet, attack.power, attack.fate, attack.out_of_turn)
    doc, say = doc.put(sheet), f"{name}: ACC {total}"
    if not hit:
        title = f"{sheet.title} {'attacks' if sheet.open_attack else 'misses'} with {name}"
        say += ". Does it beat your DEF?" if sheet.open_attack else " misses."
        return Outcome(doc, Entry(title, (*lines, *paid), throws(*rolls), say))
    doc, done = _effect(doc, sheet_id, name, parts, [each.id for each in hit if each], dice)
    title = f"{sheet.title} hits with {name}: {done.title}"
    lines += [*done.lines, *paid]
    entry = Entry(title, tuple(lines), throws(*rolls) + done.throws, f"{say} hits. {done.say}")
    return Outcome(doc, entry)


def settle_attack(doc: Plasticine, sheet_id: str, hit: bool, dice: Dice) -> Outcome[Plasticine]:
    """The other side has said whether an open attack hit."""
    sheet = doc.sheet(sheet_id)
    if (attack := sheet.open_attack) is None:
        raise Refused("No attack is waiting for an answer.")
    doc = doc.put(replace(sheet, open_attack=None))
    if not hit:
        return Outcome(doc, Entry(f"{sheet.title} misses with {attack.power}"))
    doc, done = _effect(doc, sheet_id, attack.power, attack.parts, (), dice)
    return Outcome(
        doc, replace(done, title=f"{sheet.title} hits with {attack.power}: {done.title}")
    )


def use_power(
    doc: Plasticine, sheet_id: str, index: int, fate: bool = False, out_of_turn: bool = False
) -> Outcome[Plasticine]:
    """A power that needs no roll, such as Move or Push."""
    sheet, rules = doc.sheet(sheet_id), doc.rules
    check_able(rules, sheet, fate, index)
    if not out_of_turn:
        turns.check_action(doc, sheet)
    power = power_at(rules, sheet, index)
    parts = tuple(replace(part, amount=part.amount * (1 + fate)) for part in power.parts)
    does = power_text(replace(power, parts=parts))
    limits = [f"{limitations_text(power.limitations, values=False)}."] if power.limitations else []
    sheet, paid = _used(doc, sheet, index, fate, out_of_turn)
    lines = (f"{does}.", *limits, *paid)
    entry = Entry(f"{sheet.title} uses {power.title}", lines, say=f"{power.title}: {does}.")
    return Outcome(doc.put(sheet), entry)


def _used(
    doc: Plasticine, sheet: Character, index: int, fate: bool, out_of_turn: bool
) -> tuple[Character, list[str]]:
    sheet = derived.put_in_use(doc.rules, sheet, index)
    return pay(doc.rules, sheet if out_of_turn else turns.spent(doc, sheet), fate, index)


def _effect(
    doc: Plasticine,
    sheet_id: str,
    name: str,
    parts: Sequence[Part],
    targets: Sequence[str],
    dice: Dice,
) -> tuple[Plasticine, Entry]:
    """Ruling: one roll serves all who are hit, and a power that does both improves its user."""
    source = f"{name} ({doc.sheet(sheet_id).title})"
    drains = any(part.kind == "reduce" for part in parts)
    rolls: list[Rolled] = []
    lines, said = [], []
    for part in parts:
        label = f"{part.kind.title()} {part.statistic}".strip()
        rolls.append(rolled := roll(Pool(part.amount, 0, doc.rules.wild_die), label, dice))
        lines.append(rolled.line)
        notes = (
            m for m in part.modifiers if m.kind in ("slow healing", "other resistance", "area")
        )
        said.append(", ".join((f"{label} by {rolled.total}", *map(modifier_text, notes))) + ".")
        for each in [sheet_id] if drains and part.kind == "improve" else targets:
            after, line = damage.apply_effect(
                doc.rules, doc.sheet(each), part, rolled.total, source
            )
            doc = doc.put(after)
            lines.append(line)
    title = f"effect {listed(str(each.total) for each in rolls)}"
    return doc, Entry(title, tuple(lines), throws(*rolls), " ".join(said))
