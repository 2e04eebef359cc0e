"""Plasticine's tables: the lists on a sheet and in the house rules, and an NPC's columns."""

import dataclasses
import re
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, TypeVar, get_args

from sheetapp.core.lens import Lens, lens
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row, invented_id, without_ids
from sheetapp.core.tables.columns import (
    Column,
    Pick,
    check_column,
    choice_column,
    meter_column,
    parsed_column,
    prose_column,
    text_column,
)
from sheetapp.core.tables.forms import BY_NAME, HouseTable, RowForm, with_secrets
from sheetapp.core.text import name_key, parse_within
from sheetapp.games.plasticine.model.character import FULL_BODY, Character
from sheetapp.games.plasticine.model.document import Plasticine, Rules
from sheetapp.games.plasticine.model.power import Limitation, LimitRule, Power, Powers
from sheetapp.games.plasticine.model.traits import Problem, ProblemKind, Skill, SkillKind
from sheetapp.games.plasticine.model.units import (
    ATTRIBUTES,
    BODY,
    MAX_ROWS,
    MAX_TALLY,
    Attribute,
)
from sheetapp.games.plasticine.rules import costs, creation, damage, derived, edits, owned, variants
from sheetapp.games.plasticine.rules.catalogue import catalogue
from sheetapp.games.plasticine.rules.notation import dice_text, parse_exact, parse_pips
from sheetapp.games.plasticine.rules.power_notation import (
    parse_limitations,
    parse_parts,
    parts_text,
)
from sheetapp.games.plasticine.rules.wording import limitations_text
from sheetapp.games.plasticine.text import power_label

T = TypeVar("T")

SKILL_KINDS = {kind: kind.title() for kind in get_args(SkillKind)}
_PROBLEM_KINDS = {kind: kind.title() for kind in get_args(ProblemKind)}
_RULES: dict[LimitRule, str] = {rule: rule.capitalize() or "None" for rule in get_args(LimitRule)}


def dice_column(title: str, pick: Pick[T, int], width: int = 74) -> Column[T]:
    return parsed_column(title, pick, parse_pips, dice_text, width)


def _count_column(title: str, pick: Callable[[Limitation], int], width: int) -> Column[Limitation]:
    def parse(text: str) -> int:
        return parse_within(text.strip() or "0", 0, MAX_TALLY)

    return parsed_column(title, pick, parse, lambda count: str(count or ""), width)


_NAME: Lens[Limitation, str] = Lens(lambda each: each.name, edits.with_limitation_name)
LIMITATION: RowForm[Limitation] = RowForm(
    "limitation",
    lambda: Limitation("", "0.5"),
    [
        text_column("Limitation", _NAME),
        parsed_column("Value", lambda each: each.value, parse_exact, str, 58),
        _count_column("Uses", lambda each: each.uses, 50),
        _count_column("Cooldown", lambda each: each.cooldown, 91),
        _count_column("Prepare", lambda each: each.prepare, 70),
        choice_column("Rule", lambda each: each.rule, _RULES, 116),
    ],
    most=MAX_ROWS,
)


def problem_form(priced: bool) -> RowForm[Problem]:
    columns: list[Column[Problem]] = [
        text_column("Problem", lambda p: p.name),
        choice_column("Kind", lambda p: p.kind, _PROBLEM_KINDS, 86),
        check_column("Common", lambda p: p.common, 76),
        check_column("Severe", lambda p: p.severe, 64),
        Column("CP", lambda p: f"+{p.points}", 46, where="window"),
    ]
    return RowForm("problem", Problem, columns if priced else columns[:-1], most=MAX_ROWS)


def _limitations_column(rules: Callable[[], Rules]) -> Column[Any]:
    def put(row: Any, text: str) -> Any:
        offered = chain(rules().limitations, *catalogue().limitations.values())
        known = [*row.limitations, *map(without_ids, offered)]
        return replace(row, limitations=parse_limitations(text, known))

    column: Column[Any] = Column("Limitations", lambda row: limitations_text(row.limitations))
    return dataclasses.replace(column, put=put, where="file")


def skill_form(rules: Callable[[], Rules]) -> RowForm[Skill]:
    columns: list[Column[Skill]] = [
        text_column("Skill", lambda s: s.path),
        choice_column("Kind", lambda s: s.kind, SKILL_KINDS, 98),
        dice_column("Dice", lambda s: s.pips, 62),
        Column("CP", lambda s: costs.skill_price(s).working, 92, where="window"),
        _limitations_column(rules),
    ]
    return RowForm("skill", Skill, columns, most=MAX_ROWS)


def power_form(
    rules: Callable[[], Rules], powers: Callable[[], Powers], on_sheet: bool = False
) -> RowForm[Power]:
    """`powers` gives the list, where a variant's main power is found."""

    def finish(old: Power | None, power: Power, above: Sequence[Power]) -> Power:
        if on_sheet and not old:  # where a second style pool starts put away
            power = replace(power, state=variants.added(tuple(above), (power,))[0][-1].state)
        return _finished_power(old, power, above)

    def main_name(power: Power) -> str:
        if main := find_row(powers(), power.variant_of):
            return main.title
        return power.variant_of[1:] if power.variant_of.startswith(BY_NAME) else ""

    def put_main(power: Power, name: str) -> Power:
        link = _main_id(power, name, powers()) or BY_NAME + name
        return replace(power, variant_of=link if name else "")

    def price(power: Power) -> str:
        return str(costs.power_price(power, rules().later_prices).points)

    columns: list[Column[Power]] = [
        text_column("Power", lambda p: p.name),
        parsed_column("Parts", lambda p: p.parts, parse_parts, parts_text),
        _limitations_column(rules),
        text_column("Special effect", lambda p: p.special_effect),
        text_column("Heading", lambda p: p.heading),
        Column("Variant of", main_name, put=put_main, where="file"),
        Column("CP", price),
    ]
    return RowForm("power", Power, columns, finish, most=MAX_ROWS)


def _main_id(power: Power, name: str, powers: Sequence[Power]) -> str:
    mains = (each for each in powers if not each.variant_of and each.id != power.id)
    return next((each.id for each in mains if name_key(each.title) == name_key(name)), "")


def _finished_power(old: Power | None, power: Power, above: Sequence[Power]) -> Power:
    """Give a new power the id by which its variants will link to it."""
    if power.variant_of.startswith(BY_NAME):
        name = power.variant_of[1:]
        if not (link := _main_id(power, name, above)):
            raise Refused(f"Variant of: no main power above it is named “{name[:40]}”.")
        power = replace(power, variant_of=link)
    return power if old else replace(power, id=invented_id(power.name, len(above)))


def house_tables(now: Callable[[], Plasticine]) -> list[HouseTable[Any]]:
    def rules() -> Rules:
        return now().rules

    own, free = (
        power_form(rules, lambda: rules().powers),
        power_form(rules, lambda: rules().package.powers),
    )
    tables: list[tuple[str, str, RowForm[Any], Callable[[Rules], Any]]] = [
        ("powers", "Powers", with_secrets(own), lambda r: r.powers),
        ("limitations", "Limitations", with_secrets(LIMITATION), lambda r: r.limitations),
        ("package-skills", "Package skills", skill_form(rules), lambda r: r.package.skills),
        ("package-powers", "Package powers", free, lambda r: r.package.powers),
        ("package-problems", "Package problems", problem_form(False), lambda r: r.package.problems),
    ]
    return [HouseTable(name, title, form, lens(pick)) for name, title, form, pick in tables]


def npc_columns(now: Callable[[], Plasticine]) -> list[Column[Character]]:
    def attribute(name: Attribute) -> Column[Character]:
        def pips(sheet: Character) -> int:
            return derived.rating(now(), sheet, name).pips

        return Column(
            name,
            lambda sheet: dice_text(pips(sheet)),
            60,
            value=pips,
            put=lambda sheet, text: edits.with_rating(now(), sheet, name, parse_pips(text)),
            tip=lambda sheet: derived.rating(now(), sheet, name).working,
        )

    def attack_pips(sheet: Character) -> int:
        return edits.attack_pips(owned.build_of(now(), sheet))

    def worth(sheet: Character) -> int:
        return creation.worth(now(), sheet)

    attack: Column[Character] = Column(
        "Attack",
        lambda sheet: dice_text(pips) if (pips := attack_pips(sheet)) else "",
        66,
        value=attack_pips,
        put=lambda sheet, text: edits.with_attack(now(), sheet, parse_pips(text)),
    )
    meter: Column[Character] = meter_column(BODY, lambda s: (derived.body(s), FULL_BODY), 120)
    return [
        dataclasses.replace(meter, put=_put_body),
        *map(attribute, ATTRIBUTES),
        attack,
        Column("CP", lambda sheet: str(worth(sheet)), 48, value=worth, where="window"),
        Column("Skills", _skills_text, put=_put_skills, where="file"),
        Column("Powers", lambda s: "; ".join(map(power_label, s.powers)), where="file"),
        prose_column("Background", lambda s: s.background),
    ]


def _put_body(sheet: Character, text: str) -> Character:
    return damage.with_body(sheet, parse_within(text.partition("/")[0], 0, FULL_BODY))


def _skills_text(sheet: Character) -> str:
    return "; ".join(f"{skill.title} {dice_text(skill.pips)}" for skill in sheet.skills)


def _put_skills(sheet: Character, text: str) -> Character:
    """Read `Stealth 3d6; Climbing 2d6+1`. A skill that the catalogue has is of its kind."""
    known = {
        name_key(each.path): each for each in (*without_ids(catalogue().skills), *sheet.skills)
    }
    skills = []
    for piece in filter(None, map(str.strip, re.split(r";|(?<=\d),", text))):
        if not (found := re.fullmatch(r"(?i)(.+?):? (\d+|\d*d6?(?: ?\+ ?\d+)?)", piece[:200])):
            raise Refused(f"“{piece[:40]}” needs its dice after it, such as 3d6.")
        skill = known.get(name_key(found[1]), Skill(found[1]))
        skills.append(replace(skill, pips=parse_pips(found[2])))
    return replace(sheet, skills=tuple(skills))
