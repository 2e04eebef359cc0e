"""The columns that several kinds of row share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, get_args

from sheetapp.core.lens import lens
from sheetapp.core.record import Refused
from sheetapp.core.tables.columns import (
    Column,
    Pick,
    check_column,
    choice_column,
    number_column,
    parsed_column,
    text_column,
)
from sheetapp.core.tables.forms import RowForm
from sheetapp.core.text import listed, parse_within, signed
from sheetapp.games.platemail.model.tables import (
    MAX_BONUS,
    MAX_HITS,
    MAX_MOVE,
    Effect,
    R,
    Rules,
    Source,
    TableRow,
    Tier,
    Trait,
    Use,
)
from sheetapp.games.platemail.rules.parsing import parse_conditions, parse_names
from sheetapp.games.platemail.rules.wording import SPECIALS
from sheetapp.games.platemail.text import AIMS, GRANTS, credit_text, source_text, trait_text

Tables = Callable[[], Rules]
"""Gives the rows that links can lead to, for their names."""

TIERS: dict[Tier, str] = {tier: tier.capitalize() for tier in get_args(Tier)}
_SOURCES = {source: source_text(TableRow(source=source)) for source in get_args(Source)}


def row_form(
    noun: str,
    new: Callable[[], R],
    shown: Sequence[Column[R]],
    details: Sequence[Column[R]] = (),
    name_width: int = 0,
) -> RowForm[R]:
    """A name and the `shown` columns, and in files the `details`, the text and whose it is."""
    name: Column[R] = text_column(noun.capitalize(), lambda r: r.name, name_width)
    text: Column[R] = text_column("What it does", lambda r: r.text)
    source: Column[R] = choice_column("Source", lambda r: r.source, _SOURCES)
    gives: Column[R] = text_column("The book gives", lambda r: r.book_gives)
    filed = (text.also_headed("Description", "Notes", "Text", "Effect"), *details)
    return RowForm(
        noun,
        new,
        [
            name,
            *shown,
            *(each.in_file_only() for each in filed),
            *(each.not_printed() for each in (source.in_file_only(), gives.in_file_only())),
            Column("Source", source_text, 90, tip=credit_text, where="window"),
        ],
    )


def bonus_column(
    title: str, pick: Pick[Any, int], width: int = 62, most: int = MAX_BONUS
) -> Column[Any]:
    parse = partial(parse_within, least=-most, most=most)
    return parsed_column(title, pick, parse, lambda n: signed(n) if n else "0", width)


def effect_columns() -> list[Column[Any]]:
    """What a spell or a miracle does to its targets."""
    specials = {special: text.capitalize() for special, text in SPECIALS.items()}
    columns: list[Column[Effect]] = [
        choice_column("Usually on", lambda e: e.aim, AIMS),
        number_column("Hits", lambda e: e.hits, most=MAX_HITS),
        number_column("Heals", lambda e: e.heals, most=MAX_HITS),
        check_column("For each CL", lambda e: e.per_cl),
        check_column("Each turn", lambda e: e.each_turn),
        bonus_column("Each die", lambda e: e.bonus),
        bonus_column("AC", lambda e: e.ac),
        bonus_column("Morale", lambda e: e.morale),
        parsed_column("Gives condition", lambda e: e.condition, str.lower, str),
        parsed_column("Ends conditions", lambda e: e.ends, parse_conditions, ", ".join),
        choice_column("Also", lambda e: e.special, specials),
    ]
    return [each.through(lens(lambda magic: magic.effect)) for each in columns]


def trait_form(noun: str, *more: Column[Trait]) -> RowForm[Trait]:
    details: list[Column[Trait]] = [
        *more,
        bonus_column("Bonus", lambda t: t.bonus),
        parsed_column("On", lambda t: t.uses, _parse_uses, ", ".join),
        text_column("Weapon kind", lambda t: t.weapon_kind),
        bonus_column("Dice", lambda t: t.dice),
        bonus_column("Hits", lambda t: t.hits),
        bonus_column("AC", lambda t: t.ac),
        bonus_column("Movement", lambda t: t.movement, most=MAX_MOVE),
        bonus_column("Morale", lambda t: t.morale),
        bonus_column("Reaction", lambda t: t.reaction),
        number_column("Heals each turn", lambda t: t.regenerates, most=MAX_HITS),
        number_column("Heals once", lambda t: t.heals, most=MAX_HITS),
        choice_column("Also gives", lambda t: t.grants, GRANTS | {"": ""}),
    ]
    effect: Column[Trait] = Column("Effect", _effect, tip=trait_text, where="window")
    return row_form(noun, Trait, [effect], details, 136)


def _effect(trait: Trait) -> str:
    tier = f"{trait.tier.capitalize()}: " if trait.tier != "mundane" else ""
    return tier + trait_text(trait)


def _parse_uses(text: str) -> tuple[Use, ...]:
    known: dict[str, Use] = {use: use for use in get_args(Use)}
    words = parse_names(text.lower())
    for word in (word for word in words if word not in known):
        raise Refused(f"“{word[:20]}” is no roll. They are {listed(known)}.")
    return tuple(known[word] for word in words)
