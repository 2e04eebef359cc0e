"""The columns of each kind of table row, on a sheet or in the house rules."""

from collections.abc import Callable, Sequence
from typing import Any

from sheetapp.core.tables.columns import (
    Column,
    check_column,
    choice_column,
    number_column,
    parsed_column,
    text_column,
)
from sheetapp.core.tables.forms import RowForm
from sheetapp.games.platemail.model.tables import (
    MAX_BONUS,
    MAX_DAYS,
    MAX_DICE,
    MAX_HITS,
    MAX_LEVEL,
    MAX_MOVE,
    MAX_TARGET,
    Armour,
    Class,
    Consequence,
    Miracle,
    Monster,
    Race,
    Spell,
    Trait,
    Weapon,
)
from sheetapp.games.platemail.rules.catalogue import link_name
from sheetapp.games.platemail.rules.parsing import (
    parse_cl,
    parse_conditions,
    parse_names,
    parse_pools,
)
from sheetapp.games.platemail.tables.columns import (
    TIERS,
    Tables,
    bonus_column,
    effect_columns,
    row_form,
    trait_form,
)

WEAPON: RowForm[Weapon] = row_form(
    "weapon",
    Weapon,
    [
        bonus_column("Skirmish", lambda w: w.skirmish, 72),
        bonus_column("Attack", lambda w: w.attack),
        bonus_column("Parry", lambda w: w.parry, 54),
        bonus_column("Damage", lambda w: w.damage, 66).also_headed("Dmg"),
        bonus_column("Reach", lambda w: w.reach, 56),
    ],
    [
        text_column("Kind", lambda w: w.kind),
        check_column("Missile", lambda w: w.missile),
        check_column("Magic", lambda w: w.magic),
    ],
)
ARMOUR: RowForm[Armour] = row_form(
    "armour",
    Armour,
    [
        number_column("AC", lambda a: a.ac, most=MAX_TARGET, width=44),
        check_column("Adds", lambda a: a.adds, 52),
        bonus_column("Lessens", lambda a: a.lessens, 68),
        bonus_column("Move", lambda a: a.movement, 54).also_headed("Movement"),
    ],
)
SPELL: RowForm[Spell] = row_form(
    "spell",
    Spell,
    [
        parsed_column("CL", lambda s: s.cl, parse_cl, lambda cl: str(cl or "var."), 44),
        text_column("Range", lambda s: s.range, 70),
        text_column("Save", lambda s: s.save, 50),
        text_column("Duration", lambda s: s.duration, 112),
    ],
    [check_column("Priestly", lambda s: s.priestly), *effect_columns()],
)
MIRACLE: RowForm[Miracle] = row_form(
    "miracle",
    Miracle,
    [
        number_column("Target", lambda m: m.target, 2, MAX_TARGET),
        check_column("Forgiveness", lambda m: m.forgiveness, 100),
        text_column("Save", lambda m: m.save, 50),
        text_column("Duration", lambda m: m.duration, 112),
    ],
    effect_columns(),
)
CONSEQUENCE: RowForm[Consequence] = row_form(
    "consequence",
    Consequence,
    [
        number_column("Hits left", lambda c: c.hits_left, most=MAX_HITS, width=72),
        number_column("Roll", lambda c: c.roll, most=MAX_TARGET, width=48),
        number_column("Days", lambda c: c.days, most=MAX_DAYS, width=50),
        number_column("Penalty", lambda c: c.penalty, most=MAX_BONUS, width=68),
        parsed_column("Conditions", lambda c: c.conditions, parse_conditions, ", ".join),
    ],
)
_HIT_DICE: Column[Monster] = number_column("Hit dice", lambda m: m.hit_dice, 1, MAX_LEVEL, 66)
_MOVE: Column[Monster] = number_column("Move", lambda m: m.movement, most=MAX_MOVE, width=54)
MONSTER: RowForm[Monster] = row_form(
    "monster",
    Monster,
    [
        _HIT_DICE.also_headed("HD"),
        number_column("Pool", lambda m: m.pool, 1, MAX_DICE, 52),
        number_column("AC", lambda m: m.ac, most=MAX_TARGET, width=44),
        bonus_column("Attack", lambda m: m.modifier),
        _MOVE.also_headed("Movement"),
        bonus_column("Morale", lambda m: m.morale, 66),
    ],
    [
        text_column("Attacks with", lambda m: m.attack),
        number_column("Heals each turn", lambda m: m.regenerates, most=MAX_HITS),
        check_column("Important", lambda m: m.important),
    ],
)
GIFT = trait_form("gift or curse")
ITEM = trait_form("magic item")


def ability_form(tables: Tables) -> RowForm[Trait]:
    names = _link_names(lambda: tables().abilities)
    return trait_form(
        "ability",
        choice_column("Tier", lambda t: t.tier, TIERS),
        parsed_column("Needs", lambda t: t.needs, str.strip, lambda link: names([link])),
        check_column("Replaces it", lambda t: t.replaces),
    )


def class_form(tables: Tables) -> RowForm[Class]:
    pools: Column[Class] = parsed_column(
        "Combat pool at each level",
        lambda c: c.pools,
        parse_pools,
        lambda p: "  ".join(map(str, p)),
        280,
    )
    shown: list[Column[Class]] = [
        pools.also_headed("Pools", "Pool", "Combat pool"),
        check_column("Magician", lambda c: c.magician, 78),
    ]
    free = _links("Free abilities", lambda c: c.abilities, lambda: tables().abilities)
    return row_form("class", Class, shown, [free])


def race_form(tables: Tables) -> RowForm[Race]:
    shown: list[Column[Race]] = [
        number_column("Movement", lambda r: r.movement, most=MAX_MOVE, width=84),
        _links("Born with", lambda r: r.gifts, lambda: tables().gifts),
    ]
    return row_form("race", Race, shown)


def _links(
    title: str, pick: Callable[[Any], tuple[str, ...]], rows: Callable[[], tuple[Trait, ...]]
) -> Column[Any]:
    """Names, which become links as the rows are stored."""
    return parsed_column(title, pick, parse_names, _link_names(rows))


def _link_names(rows: Callable[[], tuple[Trait, ...]]) -> Callable[[Sequence[str]], str]:
    """Make a function that names links without a search of the whole table for each."""
    indexed: tuple[Trait, ...] = ()
    titles: dict[str, str] = {}

    def names(links: Sequence[str]) -> str:
        nonlocal indexed, titles
        if (table := rows()) is not indexed:
            indexed, titles = table, {row.id: row.title for row in table}
        return ", ".join(filter(None, (titles.get(k) or link_name(table, k) for k in links if k)))

    return names
