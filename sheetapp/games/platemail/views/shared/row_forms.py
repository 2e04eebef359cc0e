"""The columns and details of each kind of table row."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QWidget

from sheetapp.core.record import Refused
from sheetapp.core.text import signed, within
from sheetapp.games.platemail.model.tables import (
    MAX_BONUS,
    MAX_CL,
    MAX_DAYS,
    MAX_DICE,
    MAX_HITS,
    MAX_LEVEL,
    MAX_MOVE,
    MAX_TARGET,
    Armour,
    Class,
    Consequence,
    Grant,
    Link,
    Miracle,
    Monster,
    R,
    Race,
    Spell,
    Tier,
    Trait,
    Use,
    Weapon,
)
from sheetapp.games.platemail.rules.catalogue import link_name, link_names
from sheetapp.games.platemail.rules.edits import parse_conditions, parse_names
from sheetapp.games.platemail.text import trait_text
from sheetapp.games.platemail.views.shared.effect_fields import effect_fields
from sheetapp.games.platemail.views.shared.row_editor import RowForm, Tables
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.fields import (
    ParsedField,
    check_field,
    choice_field,
    number_field,
    text_field,
)
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Flow, Part, box, row, stacked
from sheetapp.ui.tables.columns import (
    Column,
    check_column,
    number_column,
    parsed_column,
    text_column,
)

_USES: dict[Use, str] = {
    **{use: use.capitalize() for use in get_args(Use)},
    "parry": "Parry and joust defence",
    "save": "Saves, when ticked",
    "magic": "Saves about magic",
    "any": "Any roll, when ticked",
}
_TIERS: dict[Tier, str] = {tier: tier.capitalize() for tier in get_args(Tier)}
_GRANTS: dict[Grant, str] = {
    "": "Nothing more",
    "devout": "Miracles",
    "priest": "Priestly spells",
    "sidekick": "A sidekick",
    "familiar": "A familiar",
    "patron": "A patron",
    "tower": "A tower",
    "any ability": "Any one ability",
    "rage": "Rage, when struck",
    "wealth": "A rich purse",
}


def _pools(text: str) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;]+", text)
    if not 1 <= len(words) <= MAX_LEVEL:
        raise Refused("Type the pool at each level from the first, such as 1 1 2 2 3.")
    return tuple(within(word, 1, MAX_DICE) for word in words)


def _cl(text: str) -> int:
    return 0 if text.strip().lower().startswith("v") else within(text, 0, MAX_CL)


def _bonus(title: str, pick: Callable[[R], int], width: int = 62) -> Column[R]:
    parse = partial(within, least=-MAX_BONUS, most=MAX_BONUS)
    return parsed_column(title, pick, parse, lambda n: signed(n) if n else "0", width)


def _use(uses: Ref[tuple[Use, ...]], use: Use) -> QWidget:
    def put(held: tuple[Use, ...], on: bool) -> tuple[Use, ...]:
        return tuple(each for each in _USES if (on if each == use else each in held))

    return check_field(uses.via(lambda held: use in held, put), _USES[use])


def _trait_details(t: Ref[Trait], _: Tables) -> Iterator[Part]:
    def small(name: str, pick: Callable[[Trait], int], most: int = MAX_BONUS) -> QWidget:
        return stacked(name, number_field(t.at(pick), f"Change to {name.lower()}", -most, most))

    bonus = number_field(t.at(lambda each: each.bonus), "Bonus", -MAX_BONUS, MAX_BONUS)
    yield row(
        Label("A bonus of"),
        bonus,
        Label("on each die of"),
        STRETCH,
        text_field(
            t.at(lambda each: each.weapon_kind),
            "Only with a weapon of this kind",
            "With any kind of weapon",
        ),
    )
    yield box(Flow(*(_use(t.at(lambda each: each.uses), use) for use in _USES)))
    yield box(
        Flow(
            small("Dice", lambda each: each.dice),
            small("Hits", lambda each: each.hits),
            small("AC", lambda each: each.ac),
            small("Movement", lambda each: each.movement, 99),
            small("Morale", lambda each: each.morale),
            small("Reaction", lambda each: each.reaction),
            stacked(
                "Heals each turn",
                number_field(t.at(lambda each: each.regenerates), "Heals each turn", most=99),
            ),
            stacked(
                "Heals once",
                number_field(t.at(lambda each: each.heals), "Heals once, and is used up", most=99),
            ),
        )
    )
    yield row(
        Label("Also gives"), choice_field(t.at(lambda each: each.grants), "Gives", _GRANTS), STRETCH
    )


def _ability_details(t: Ref[Trait], tables: Tables) -> Iterator[Part]:
    def name(link: Link) -> str:
        return link_name(tables().abilities, link)

    needs = ParsedField(t.at(lambda each: each.needs), "Needs", str.strip, name)
    needs.setPlaceholderText("Needs this ability")
    yield from _trait_details(t, tables)
    yield row(
        choice_field(t.at(lambda each: each.tier), "Tier", _TIERS),
        (needs, 1),
        check_field(t.at(lambda each: each.replaces), "and replaces it"),
    )


def _trait(noun: str, details: Callable[[Ref[Trait], Tables], Iterator[Part]]) -> RowForm[Trait]:
    columns: list[Column[Trait]] = [Column("Effect", _effect, tip=trait_text)]
    return RowForm(noun, Trait, columns, details, 136)


def _effect(trait: Trait) -> str:
    tier = f"{trait.tier.capitalize()}: " if trait.tier != "mundane" else ""
    return tier + trait_text(trait)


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


ABILITY = _trait("ability", _ability_details)
GIFT = _trait("gift or curse", _trait_details)
ITEM = _trait("magic item", _trait_details)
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
        parsed_column("CL", lambda s: s.cl, _cl, lambda cl: str(cl or "var."), 44),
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
            _pools,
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
