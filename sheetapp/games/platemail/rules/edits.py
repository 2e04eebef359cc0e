"""Changes made by hand that have knock-on effects."""

import re

from sheetapp.core.record import Refused, replace, with_item
from sheetapp.core.text import within
from sheetapp.games.platemail.model.character import Character, Hurt
from sheetapp.games.platemail.model.tables import (
    MAX_BONUS,
    MAX_DICE,
    MAX_HITS,
    MAX_LEVEL,
    MAX_TARGET,
    R,
    Weapon,
)
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.catalogue import as_in_table
from sheetapp.games.platemail.rules.damage import with_only_hurts


def with_weapons(c: Character, weapons: tuple[Weapon, ...]) -> Character:
    """The weapon in hand stays there when the list is reordered, or another is removed."""
    held = derived.weapon(replace(c, conditions=()))
    same_place = c.in_hand if len(weapons) == len(c.weapons) else 0
    in_hand = weapons.index(held) if held in weapons else same_place
    return replace(c, weapons=weapons, in_hand=in_hand)


def _overridden(c: Character, field: str, number: int) -> Character:
    by_the_rules = derived.FIGURES[field][1](c).by_the_rules
    own = None if number == by_the_rules else number
    return replace(c, overrides=replace(c.overrides, **{field: own}))


def with_typed_hits(c: Character, text: str) -> Character:
    """`2 / 4`, or the hits left. For a monster one number is both, and sets its hit dice."""
    now, _, full = text.partition("/")
    usual = now if c.monster else str(derived.hits(c).total)
    most = within(full.strip() or usual, 1, MAX_HITS)
    lost = most - within(now, 0, most)
    if c.monster and most != derived.hits(c).total:
        c = replace(c, level=min(most, MAX_LEVEL))
    new = (Hurt("Hit", penalty=int(c.lesser)),) * (lost - len(c.hurts))
    return with_only_hurts(_overridden(c, "hits", most), (*c.hurts[:lost], *new))


def with_typed_pool(c: Character, text: str) -> Character:
    dice = within(text, 1, MAX_DICE)
    if dice == derived.combat_dice(c):
        return c
    return _overridden(c, "pool", min(MAX_DICE, dice + c.penalty_dice))


def with_typed_ac(c: Character, text: str) -> Character:
    return _overridden(c, "ac", within(text, 0, MAX_TARGET))


def with_typed_attack(c: Character, text: str) -> Character:
    """`Claws +1`, or only the number. It changes the weapon in hand."""
    if "disarmed" in c.conditions and not c.monster:
        raise Refused(f"{c.title} is disarmed. End that condition first.")
    found = re.fullmatch(r"(.*?)([-−+]? ?\d{1,3})", text.strip()[-200:])
    if not found:
        raise Refused("Type the attack and its modifier, such as Claws +1.")
    held = c.weapons[c.in_hand] if c.in_hand < len(c.weapons) else None
    old, bonus = held or Weapon(name="Attack"), within(found[2], -MAX_BONUS, MAX_BONUS)
    new = replace(old, name=found[1].strip() or old.name, skirmish=bonus)
    if new != old:
        new = replace(new, attack=bonus if c.monster else old.attack, source="own", book_gives="")
    if held:
        return replace(c, weapons=with_item(c.weapons, c.in_hand, new))
    return replace(c, weapons=(*c.weapons, new), in_hand=len(c.weapons))


def with_edited_rows(old: tuple[R, ...], new: tuple[R, ...]) -> tuple[R, ...]:
    """A row whose name or figures are typed over is no longer the book's, nor ours."""
    if len(old) != len(new):
        return new

    def claim(before: R, after: R) -> R:
        same = as_in_table(replace(after, text=before.text)) == as_in_table(before)
        if after is before or same or after.source != before.source or after in old:
            return after
        return replace(after, source="own", book_gives="")

    return tuple(map(claim, old, new))
