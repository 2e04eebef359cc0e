"""Changes made by hand that have knock-on effects."""

from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import with_row
from sheetapp.core.text import plural
from sheetapp.games.plasticine.model.character import Adjustment, Character, SkillName, Turn
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Limitation, Part, Power, Split
from sheetapp.games.plasticine.model.units import ATTRIBUTES, MAX_PIPS, Attribute
from sheetapp.games.plasticine.rules import derived, limits, owned, turns, variants
from sheetapp.games.plasticine.rules.derived import Statistic
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.rules.parts import plain_attack

with late_imports():
    from sheetapp.games.plasticine.rules.catalogue import catalogue


def with_base_pips(doc: Plasticine, sheet: Character, attribute: Attribute, pips: int) -> Character:
    """Buy what the base package lacks of so many pips."""
    _check_own_build(doc, sheet)
    free = owned.package_of(doc, sheet).attributes.of(attribute)
    if pips < free:
        raise Refused(
            f"The base package gives {attribute} {dice_text(free)}. Untick it in Build for less."
        )
    return replace(
        sheet, attributes=sheet.attributes.with_pips(attribute, min(MAX_PIPS, pips - free))
    )


def with_rating(doc: Plasticine, sheet: Character, attribute: Attribute, pips: int) -> Character:
    """Buy enough for an attribute to stand at `pips`, counting its styles and adjustments."""
    sources = derived.rating(doc, sheet, attribute).sources
    passing = sum(n for _, n in sources) - derived.base_pips(doc, sheet, attribute)
    if pips < passing:
        raise Refused(f"What is in use gives {attribute} {dice_text(passing)} already.")
    return with_base_pips(doc, sheet, attribute, pips - passing)


def with_package(doc: Plasticine, sheet: Character, has_package: bool) -> Character:
    """An NPC has no budget, so its attributes stay as they stand, where they can."""
    after = replace(sheet, has_package=has_package)
    for attribute in ATTRIBUTES if sheet.role == "npc" else ():
        after = with_at_least(doc, after, attribute, derived.base_pips(doc, sheet, attribute))
    return after


def with_at_least(doc: Plasticine, sheet: Character, attribute: Attribute, pips: int) -> Character:
    """An attribute of so many pips, or the base package's if that has more."""
    free = owned.package_of(doc, sheet).attributes.of(attribute)
    return with_base_pips(doc, sheet, attribute, max(free, pips))


def with_skill_name(sheet: Character, skill_id: str, name: str) -> Character:
    """Say what a skill of the base package is for this character."""
    others = tuple(each for each in sheet.skill_names if each.id != skill_id)
    return replace(sheet, skill_names=(*others, SkillName(name, id=skill_id)) if name else others)


def attack_pips(sheet: Character) -> int:
    """The dice of the first attack in a sheet's list."""
    found = _first_attack(sheet)
    return found[1].amount if found else 0


def with_attack(doc: Plasticine, sheet: Character, pips: int) -> Character:
    """Set the dice of the first attack, or add a plain one."""
    _check_own_build(doc, sheet)
    if (found := _first_attack(sheet)) is None:
        return replace(sheet, powers=(*sheet.powers, plain_attack(pips)))
    power, part = found
    power = replace(power, parts=with_row(power.parts, replace(part, amount=pips)))
    return replace(sheet, powers=with_row(sheet.powers, power))


def with_statistic(part: Part, name: str) -> Part:
    """The part on another statistic, which is linked afresh by its name."""
    return replace(part, statistic=name, row="")


def on_statistic(adjustment: Adjustment, statistic: Statistic) -> Adjustment:
    return replace(adjustment, statistic=statistic.name, row=statistic.row, part=statistic.part)


def with_limitation_name(limitation: Limitation, name: str) -> Limitation:
    """A new limitation that is named as one in the catalogue does what that does in play."""
    every = (each for group in catalogue().limitations.values() for each in group)
    known = next((each for each in every if derived.same_name(each.name, name)), None)
    if known and limitation == Limitation("", limitation.value, id=limitation.id):
        limitation = replace(known, value=limitation.value, id=limitation.id)
    return replace(limitation, name=name)


def with_share(split: Split, attribute: Attribute, pips: int, pool: int) -> Split:
    """Give an attribute so much of a pool, taking what is lacking from the others."""
    shares = split.shares | {attribute: min(pips, pool)}
    for other in sorted(shares, key=lambda each: -shares[each]):
        if other != attribute:
            shares[other] -= min(shares[other], max(0, sum(shares.values()) - pool))
    return Split(*shares.values())


def with_split(doc: Plasticine, sheet: Character, power_id: str, split: Split) -> Character:
    """Sharing out a pool also takes its power up, unless that has to be activated."""
    sheet = owned.with_state(doc, sheet, power_id, split=split)
    if owned.ability(doc, sheet, power_id).needs_activating:
        return sheet
    return owned.put_in_use(doc, sheet, power_id)


def with_uses_left(doc: Plasticine, sheet: Character, row_id: str, left: int) -> Character:
    uses = limits.readiness_of(doc, sheet, row_id).uses
    if left > uses:
        raise Refused(f"It has {plural(uses, 'use')} a session.")
    return _with_shared_count(doc, sheet, row_id, "used", uses - left)


def with_cooling(doc: Plasticine, sheet: Character, row_id: str, actions: int) -> Character:
    return _with_shared_count(doc, sheet, row_id, "cooling", actions)


def with_next_bonus(doc: Plasticine, sheet: Character, bonus: int) -> Character:
    """Set by hand. A failed roll stays on record only if it accounts for some of the bonus."""
    turn = turns.turn_of(doc, sheet)
    if bonus and turn.roll is not None and not turn.succeeded:
        return replace(sheet, turn=replace(turn, bonus=bonus - 1))
    return replace(sheet, turn=Turn(turn.round, None, bonus, held=turn.held))


def _with_shared_count(
    doc: Plasticine, sheet: Character, row_id: str, field: str, count: int
) -> Character:
    """Set what a power shares with its variants."""
    for each in variants.family(owned.abilities(doc, sheet), row_id):
        sheet = owned.with_state(doc, sheet, each.id, **{field: count if each.id == row_id else 0})
    return sheet


def _first_attack(sheet: Character) -> tuple[Power, Part] | None:
    parts = ((power, part) for power in sheet.powers for part in power.parts)
    return next((each for each in parts if each[1].kind == "reduce"), None)


def _check_own_build(doc: Plasticine, sheet: Character) -> None:
    if (build := owned.build_of(doc, sheet)) is not sheet:
        raise Refused(f"{sheet.title} is built as {build.title} is. Change that one.")
