"""The columns and details of each kind of table row."""

from collections.abc import Callable, Iterator
from functools import partial

from sheetapp.core.text import signed, within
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
    R,
    Race,
    Spell,
    Weapon,
)
from sheetapp.games.platemail.rules.catalogue import link_names
from sheetapp.games.platemail.rules.parsing import (
    parse_cl,
    parse_conditions,
    parse_names,
    parse_pools,
)
from sheetapp.games.platemail.views.shared.effect_fields import effect_fields
from sheetapp.games.platemail.views.shared.row_editor import RowForm, Tables
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.fields import ParsedField, check_field, number_field, text_field
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Part, row
from sheetapp.ui.tables.columns import (
    Column,
    check_column,
    number_column,
    parsed_column,
    text_column,
)


def _bonus(title: str, pick: Callable[[R], int], width: int = 62) -> Column[R]:
    parse = partial(within, least=-MAX_BONUS, most=MAX_BONUS)
    return parsed_column(title, pick, parse, lambda n: signed(n) if n else "0", width)


def _weapon_details(w: Ref[Weapon], _: Tables) -> Iterator[Part]:
    magic = check_field(w.at(lambda each: each.magic), "Magic: +1, and allows heroic combat")
    yield row(
        check_field(w.at(lambda each: each.missile), "Missile"),
        magic,
        (text_field(w.at(lambda each: each.kind), "Kind of weapon", "Kind, such as sword"), 1),
        gap=14,
    )


def _spell_details(s: Ref[Spell], _: Tables) -> Iterator[Part]:
    yield row(check_field(s.at(lambda each: each.priestly), "Priestly"), STRETCH)
    yield from effect_fields(s)


def _class_details(c: Ref[Class], tables: Tables) -> Iterator[Part]:
    free = ParsedField(
        c.at(lambda each: each.abilities),
        "Free abilities",
        parse_names,
        lambda links: link_names(tables().abilities, links),
    )
    yield row(Label("Free abilities"), (free, 1))


def _monster_details(m: Ref[Monster], _: Tables) -> Iterator[Part]:
    yield row(
        (text_field(m.at(lambda each: each.attack), "Attacks with", "Attacks with"), 1),
        Label("Heals each turn"),
        number_field(m.at(lambda each: each.regenerates), "Heals each turn", most=99),
        check_field(m.at(lambda each: each.important), "Important: rolls Consequences"),
    )


WEAPON = RowForm[Weapon](
    "weapon",
    Weapon,
    [
        _bonus("Skirmish", lambda w: w.skirmish, 72),
        _bonus("Attack", lambda w: w.attack),
        _bonus("Parry", lambda w: w.parry, 54),
        _bonus("Damage", lambda w: w.damage, 66),
        _bonus("Reach", lambda w: w.reach, 56),
    ],
    _weapon_details,
)
ARMOUR = RowForm[Armour](
    "armour",
    Armour,
    [
        number_column("AC", lambda a: a.ac, most=MAX_TARGET, width=44),
        check_column("Adds", lambda a: a.adds, 52),
        _bonus("Lessens", lambda a: a.lessens, 68),
        _bonus("Move", lambda a: a.movement, 54),
    ],
)
SPELL = RowForm[Spell](
    "spell",
    Spell,
    [
        parsed_column("CL", lambda s: s.cl, parse_cl, lambda cl: str(cl or "var."), 44),
        text_column("Range", lambda s: s.range, 70),
        text_column("Save", lambda s: s.save, 50),
        text_column("Duration", lambda s: s.duration, 112),
    ],
    _spell_details,
)
CLASS = RowForm[Class](
    "class",
    Class,
    [
        parsed_column(
            "Combat pool at each level",
            lambda c: c.pools,
            parse_pools,
            lambda p: "  ".join(map(str, p)),
            280,
        ),
        check_column("Magician", lambda c: c.magician, 78),
    ],
    _class_details,
)
RACE = RowForm[Race](
    "race",
    Race,
    [
        number_column("Movement", lambda r: r.movement, most=MAX_MOVE, width=84),
    ],
)
MIRACLE = RowForm[Miracle](
    "miracle",
    Miracle,
    [
        number_column("Target", lambda m: m.target, 2, MAX_TARGET),
        check_column("Forgiveness", lambda m: m.forgiveness, 100),
        text_column("Save", lambda m: m.save, 50),
        text_column("Duration", lambda m: m.duration, 112),
    ],
    lambda miracle, _: effect_fields(miracle),
)
CONSEQUENCE = RowForm[Consequence](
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
MONSTER = RowForm[Monster](
    "monster",
    Monster,
    [
        number_column("Hit dice", lambda m: m.hit_dice, 1, MAX_LEVEL, 66),
        number_column("Pool", lambda m: m.pool, 1, MAX_DICE, 52),
        number_column("AC", lambda m: m.ac, most=MAX_TARGET, width=44),
        _bonus("Attack", lambda m: m.modifier),
        number_column("Move", lambda m: m.movement, most=MAX_MOVE, width=54),
        _bonus("Morale", lambda m: m.morale, 66),
    ],
    _monster_details,
)
