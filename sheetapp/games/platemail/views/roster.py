"""The numbers that are typed straight into the roster and the cast."""

import re
from collections.abc import Iterator
from dataclasses import replace as changed

from sheetapp.core.record import Refused, replace, with_item
from sheetapp.core.text import within
from sheetapp.games.platemail import figures, hurts, wording
from sheetapp.games.platemail.model import Character, Hurt, Platemail
from sheetapp.games.platemail.tables import (
    MAX_BONUS,
    MAX_DICE,
    MAX_HITS,
    MAX_LEVEL,
    MAX_TARGET,
    Weapon,
)
from sheetapp.state.ref import FileRef
from sheetapp.ui.tables.columns import Column, meter_column


def columns(file: FileRef[Platemail]) -> list[Column[Character]]:
    meter: Column[Character] = meter_column(
        "Hits", lambda c: (figures.hits_left(c), figures.hits(c).total), 116
    )
    return [
        changed(meter, put=_put_hits),
        Column(
            "Pool",
            lambda c: str(figures.combat_dice(c)),
            52,
            value=figures.combat_dice,
            put=_put_pool,
        ),
        Column("AC", lambda c: str(_ac(c)), 42, value=_ac, put=_put_ac),
        Column("Attack", wording.attack_text, 124, put=_put_attack),
    ]


def story(c: Character) -> Iterator[tuple[str, str]]:
    """What the GM builds on, for the Party page."""
    yield "Gifts and curses", ", ".join(each.full_title for each in c.gifts)
    yield "Abilities", ", ".join(each.title for each in c.live_abilities)
    yield "Spells", ", ".join(each.title for each in c.spells)
    yield "Patron", c.patron


def _ac(c: Character) -> int:
    return figures.ac(c).total


def _overridden(c: Character, field: str, number: int) -> Character:
    by_the_rules = figures.FIGURES[field][1](c).by_the_rules
    own = None if number == by_the_rules else number
    return replace(c, overrides=replace(c.overrides, **{field: own}))


def _put_hits(c: Character, text: str) -> Character:
    """`2 / 4`, or the hits left. For a monster one number is both, and sets its hit dice."""
    now, _, full = text.partition("/")
    usual = now if c.monster else str(figures.hits(c).total)
    most = within(full.strip() or usual, 1, MAX_HITS)
    lost = most - within(now, 0, most)
    if c.monster and most != figures.hits(c).total:
        c = replace(c, level=min(most, MAX_LEVEL))
    new = (Hurt("Hit", penalty=int(c.lesser)),) * (lost - len(c.hurts))
    return hurts.left_with(_overridden(c, "hits", most), (*c.hurts[:lost], *new))


def _put_pool(c: Character, text: str) -> Character:
    dice = within(text, 1, MAX_DICE)
    if dice == figures.combat_dice(c):
        return c
    return _overridden(c, "pool", min(MAX_DICE, dice + c.penalty_dice))


def _put_ac(c: Character, text: str) -> Character:
    return _overridden(c, "ac", within(text, 0, MAX_TARGET))


def _put_attack(c: Character, text: str) -> Character:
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
