"""Changes made by hand that have knock-on effects."""

import re

from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row, with_invented_ids, with_row
from sheetapp.core.text import parse_within
from sheetapp.games.platemail.model.character import Character, Hurt
from sheetapp.games.platemail.model.tables import (
    MAX_BONUS,
    MAX_DICE,
    MAX_HITS,
    MAX_LEVEL,
    MAX_TARGET,
    R,
    Rules,
    Trait,
    Weapon,
)
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.conditions import is_in, without_conditions
from sheetapp.games.platemail.rules.damage import with_hurts, with_only_hurts

with late_imports():
    from sheetapp.games.platemail.rules.catalogue import as_in_table, to_ids


def with_weapons(c: Character, weapons: tuple[Weapon, ...]) -> Character:
    """The weapon in hand stays there. If it is removed, the first that is left is taken up."""
    held = derived.weapon_in_hand(c)
    if held and not find_row(weapons, held.id):
        held = next(iter(weapons), None)
    return replace(c, weapons=weapons, in_hand=held.id if held else c.in_hand if c.weapons else "")


def with_abilities(rules: Rules, c: Character, abilities: tuple[Trait, ...]) -> Character:
    """Turn a name typed as what an ability needs into a link, here or in the table."""
    relink = to_ids((*rules.abilities, *abilities))
    return replace(c, abilities=tuple(replace(t, needs=relink(t.needs)) for t in abilities))


def with_penalty_dice(c: Character, dice: int) -> Character:
    return replace(c, extra_penalty=dice - sum(each.penalty for each in c.hurts))


def with_hit_by_hand(c: Character, days: int = 0) -> Character:
    return with_hurts(c, Hurt(text="Wound" if days else "Hit", days=days, penalty=int(c.lesser)))


def without_hurt(c: Character, hurt_id: str) -> Character:
    return with_only_hurts(c, [each for each in c.hurts if each.id != hurt_id])


def without_enchantment(c: Character, enchantment_id: str) -> Character:
    return replace(c, enchantments=tuple(e for e in c.enchantments if e.id != enchantment_id))


def with_only_conditions(c: Character, names: tuple[str, ...]) -> Character:
    return without_conditions(replace(c, conditions=names))


def with_sin(c: Character, in_sin: bool) -> Character:
    return replace(c, in_sin=in_sin, penance_shown=False)


def with_casting_counts(c: Character, **counts: int) -> Character:
    """Set the passes or the 1s of a casting. Only a roll finishes it."""
    if not c.casting:
        return c
    now = replace(c.casting, **counts)
    return replace(c, casting=replace(now, passes=min(now.passes, now.cl - 1)))


def overridden(c: Character, field: str, number: int) -> Character:
    by_the_rules = derived.FIGURES[field][1](c).by_the_rules
    own = None if number == by_the_rules else number
    return replace(c, overrides=replace(c.overrides, **{field: own}))


def with_typed_hits(c: Character, text: str) -> Character:
    """`2 / 4`, or the hits left. For an unhurt monster one number sets its hit dice."""
    now, _, full = text.partition("/")
    usual = now if c.monster and not c.hurts else str(derived.hits(c).total)
    most = parse_within(full.strip() or usual, 1, MAX_HITS)
    lost = most - parse_within(now, 0, most)
    if c.monster and most != derived.hits(c).total:
        c = replace(c, level=min(most, MAX_LEVEL))
    new = (Hurt(text="Hit", penalty=int(c.lesser)),) * (lost - len(c.hurts))
    return with_only_hurts(overridden(c, "hits", most), (*c.hurts[:lost], *new))


def with_typed_pool(c: Character, text: str) -> Character:
    dice = parse_within(text, 1, MAX_DICE)
    if dice == derived.combat_dice(c):
        return c
    return overridden(c, "pool", min(MAX_DICE, dice + c.penalty_dice))


def with_typed_ac(c: Character, text: str) -> Character:
    enchanted = sum(value for _, value in derived.ac(c).enchanted)
    return overridden(
        c, "ac", min(MAX_TARGET, max(0, parse_within(text, 0, MAX_TARGET) - enchanted))
    )


def with_typed_attack(c: Character, text: str) -> Character:
    """`Claws +1`, or only the number. It changes the weapon in hand."""
    if is_in(c, "disarmed") and not c.monster:
        raise Refused(f"{c.title} is disarmed. End that condition first.")
    found = re.fullmatch(r"(.*?)([-−+]? ?\d{1,3})", text.strip()[-200:])
    if not found:
        raise Refused("Type the attack and its modifier, such as Claws +1.")
    held = derived.weapon_in_hand(c)
    old, bonus = held or Weapon(name="Attack"), parse_within(found[2], -MAX_BONUS, MAX_BONUS)
    new = replace(old, name=found[1].strip() or old.name, skirmish=bonus)
    if new != old:
        new = replace(new, attack=bonus if c.monster else old.attack, source="own", book_gives="")
    if held:
        return replace(c, weapons=with_row(c.weapons, new))
    weapons = with_invented_ids((*c.weapons, new))
    return replace(c, weapons=weapons, in_hand=weapons[-1].id)


def with_edited_rows(old: tuple[R, ...], new: tuple[R, ...]) -> tuple[R, ...]:
    """A row whose name or figures are typed over is no longer the book's, nor ours."""
    by_id = {row.id: row for row in old}

    def claimed(row: R) -> R:
        before = by_id.get(row.id, row)
        if row is before or row.source != before.source:
            return row
        same = as_in_table(replace(row, text=before.text)) == as_in_table(before)
        return row if same else replace(row, source="own", book_gives="")

    return tuple(map(claimed, new))
