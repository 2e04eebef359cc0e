"""Reducing and improving: ACC against DEF, and then the effect."""

from typing import Literal, NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Shown
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.rows import find_row
from sheetapp.core.text import name_key
from sheetapp.games.plasticine.model.character import Character, OpenAttack
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Part, Power
from sheetapp.games.plasticine.rules import actions, damage, derived, limits, owned, reminders
from sheetapp.games.plasticine.rules.actions import Use
from sheetapp.games.plasticine.rules.attack_entries import AttackStory
from sheetapp.games.plasticine.rules.checks import UNSEEN
from sheetapp.games.plasticine.rules.damage import Effect
from sheetapp.games.plasticine.rules.defense import Defended, defend, defense_pool
from sheetapp.games.plasticine.rules.dice import Pool, roll, shown
from sheetapp.games.plasticine.rules.effects import Blow, roll_effect

Defense = Literal["called", "dice", "open", "theirs"]
FROM_BEHIND = 3


class Attack(NamedTuple):
    """`power` is an id. `targets` are ids in this file, or none for `whom`, who is elsewhere.

    `number` is the DEF that was called, or the pips of someone elsewhere. An "open" attack waits
    to hear whether it hit. With "theirs", the other side resolves a called ACC and effect.
    `ongoing` is a constant power that has hit already, and rolls only its effect.
    """

    power: str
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
    whom: str = ""


def is_counter(power: Power) -> bool:
    """Ruling: ACT gained after a miss takes no action, and serves the next ACT roll."""
    gains = (derived.same_name(p.statistic, "ACT") and not p.row for p in power.parts if p.adjusts)
    return power.helps and power.has("after a miss") and all(gains)


def use_of(doc: Plasticine, sheet: Character, attack: Attack) -> Use:
    """Raises `Refused` if the attack is forbidden, leaving aside the action and preparing."""
    power = derived.power(doc, sheet, attack.power)
    if not power.adjusts:
        raise Refused("Only a power that reduces or improves is an attack.")
    if attack.ongoing and not any(part.modifier("constant") for part in power.parts):
        raise Refused("Only a constant power can be kept up.")
    if sheet.open_attack:
        raise Refused(f"Say first whether {open_attack_name(doc, sheet)} hit.")
    if power.has("self only") and set(attack.targets) != {sheet.id}:
        raise Refused(f"{power.title} works only on its user.")
    if power.has("not oneself") and sheet.id in attack.targets:
        raise Refused(f"{power.title} does not work on its user.")
    if is_counter(power):
        for target in map(doc.sheet, attack.targets):
            if any(each.next_roll for each in target.adjustments):
                raise Refused(f"{target.title} has a gain for the next ACT roll already.")
    is_action = not (attack.ongoing or is_counter(power))
    use = Use([] if attack.ongoing else [power], is_action, attack.fate, attack.out_of_turn)
    actions.check_use(doc, sheet, use)
    return use


def accuracy(doc: Plasticine, sheet: Character, attack: Attack) -> Pool | None:
    """Ruling: improving a willing target within reach needs no attack roll."""
    if attack.ongoing or derived.power(doc, sheet, attack.power).helps:
        return None
    armed = owned.put_in_use(doc, sheet, attack.power)
    pips = limits.with_fate(derived.rating(doc, armed, "ACC", attack.power).pips, attack.fate)
    modifier = attack.situation + (UNSEEN if attack.blind else 0)
    return Pool(pips + (FROM_BEHIND if attack.behind else 0), modifier, doc.rules.wild_die)


def defense(doc: Plasticine, target: Character | None, attack: Attack) -> Pool | int | None:
    """Their DEF: dice to roll, a number, or None while it is not known.

    A called number is the first target's. Others in the area roll their own.
    """
    if attack.willing or (target and not derived.body(target)):
        return 0
    if attack.defense == "called" and not (target and target.id in attack.targets[1:]):
        return attack.number
    if target:
        return defense_pool(doc, target, attack.unseen)
    if attack.defense == "dice":
        return Pool(attack.number, UNSEEN if attack.unseen else 0, doc.rules.wild_die)
    return None


def effect_parts(doc: Plasticine, sheet: Character, attack: Attack) -> tuple[Part, ...]:
    """In the order of their rolls. Ruling: a fate point covers both an attack and its effect."""
    parts = (part for part in derived.power(doc, sheet, attack.power).parts if part.adjusts)
    return tuple(
        replace(part, amount=min(MAX_NUMBER, limits.with_fate(part.amount, attack.fate)))
        for part in sorted(parts, key=_rolling_order)
    )


def attack_reminders(doc: Plasticine, sheet: Character, attack: Attack) -> list[str]:
    found = actions.use_reminders(doc, sheet, Use([derived.power(doc, sheet, attack.power)]))
    if accuracy(doc, sheet, attack):
        armed = owned.put_in_use(doc, sheet, attack.power)
        found += reminders.for_attribute(doc, armed, "ACC", attack.power)
    return found


def roll_attack(doc: Plasticine, sheet_id: str, attack: Attack, dice: Dice) -> Outcome[Plasticine]:
    sheet = doc.sheet(sheet_id)
    use, power = use_of(doc, sheet, attack), derived.power(doc, sheet, attack.power)
    pool, parts = accuracy(doc, sheet, attack), effect_parts(doc, sheet, attack)
    judged = reminders.as_lines(attack_reminders(doc, sheet, attack))
    done = actions.attempt(doc, sheet, use, dice)
    doc, blow = doc.put(done.sheet), Blow(sheet_id, power.title, parts, is_counter(power))
    targets = [doc.sheet(each) for each in dict.fromkeys(attack.targets)]
    story = AttackStory(sheet.title, power.title, targets, attack.whom, done.rolls, done.lines)
    if not done.works:
        return done.failure(doc, power.title, story.target_names)
    if pool:
        aim = roll(pool, "ACC", dice)
        doc, entry, verdict = _aimed(doc, blow, attack, story.aimed(aim), dice)
        seen = shown(sheet_id, verdict, *done.rolls, aim)
    else:
        landed = roll_effect(doc, blow, attack.targets, dice)
        doc, entry = landed.doc, story.used("keeps up" if attack.ongoing else "uses", landed)
        seen = Shown((sheet_id,), "uses a power", throws=len(entry.throws))
    return Outcome(doc, replace(entry, lines=(*entry.lines, *judged, *done.paid), shown=seen))


def open_attack_name(doc: Plasticine, sheet: Character) -> str:
    if (attack := sheet.open_attack) is None:
        return ""
    power = find_row(owned.powers(doc, sheet), attack.row)
    return power.title if power else attack.power


def settle_attack(doc: Plasticine, sheet_id: str, hit: bool, dice: Dice) -> Outcome[Plasticine]:
    """The other side has said whether an open attack hit."""
    sheet = doc.sheet(sheet_id)
    if (attack := sheet.open_attack) is None:
        raise Refused("No attack is waiting for an answer.")
    name = open_attack_name(doc, sheet)
    doc = doc.put(replace(sheet, open_attack=None))
    story = AttackStory(sheet.title, name, whom=attack.whom)
    if not hit:
        return Outcome(doc, story.missed(attack.accuracy))
    landed = roll_effect(doc, Blow(sheet_id, name, attack.parts), (), dice)
    return Outcome(landed.doc, story.hit(attack.accuracy, landed))


def _aimed(
    doc: Plasticine, blow: Blow, attack: Attack, story: AttackStory, dice: Dice
) -> tuple[Plasticine, Entry, str]:
    """What follows the ACC roll, which is the story's last, and its result in a word."""
    aim = story.rolls[-1].total
    targets: list[Character | None] = [*story.targets]
    results: list[Defended] = []
    for target in targets or [None]:
        if (against := defense(doc, target, attack)) is None:
            return *_called(doc, blow, attack, story, dice), "attacks"
        results.append(defend(doc, target, against, aim, dice))
    if not any(each.hit for each in results):
        return doc, story.missed(aim, results), "misses"
    hit = [target.id for target, each in zip(story.targets, results, strict=False) if each.hit]
    landed = roll_effect(doc, blow, hit, dice)
    return landed.doc, story.hit(aim, landed, results), "hits"


def _called(
    doc: Plasticine, blow: Blow, attack: Attack, story: AttackStory, dice: Dice
) -> Outcome[Plasticine]:
    """An attack on someone elsewhere. One that also improves its user must hear if it hit."""
    aim = story.rolls[-1].total
    if attack.defense == "open" or any(part.kind == "improve" for part in blow.parts):
        waiting = OpenAttack(blow.name, aim, blow.parts, attack.power, attack.whom)
        sheet = replace(doc.sheet(blow.sheet_id), open_attack=waiting)
        return Outcome(doc.put(sheet), story.asked(aim))
    landed = roll_effect(doc, blow, (), dice)
    plain = [damage.effect_of(part) for part in blow.parts] == [Effect()]
    return Outcome(landed.doc, story.called(aim, landed, plain))


def _rolling_order(part: Part) -> tuple[bool, int, str, str]:
    return part.kind == "improve", -part.amount, part.row or name_key(part.statistic), part.id
