"""The details of abilities, gifts and curses, and magic items."""

from collections.abc import Callable, Iterator
from typing import get_args

from PySide6.QtWidgets import QWidget

from sheetapp.games.platemail.model.tables import (
    MAX_BONUS,
    Link,
    Trait,
    Use,
)
from sheetapp.games.platemail.rules.catalogue import link_name
from sheetapp.games.platemail.tables import rows
from sheetapp.games.platemail.tables.columns import TIERS, Tables
from sheetapp.games.platemail.text import GRANTS
from sheetapp.games.platemail.views.shared.row_editor import RowKind
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.fields import (
    ParsedField,
    check_field,
    choice_field,
    number_field,
    text_field,
)
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Part, box, row, stacked
from sheetapp.ui.reflow import Flow

_USES: dict[Use, str] = {
    **{use: use.capitalize() for use in get_args(Use)},
    "parry": "Parry and joust defence",
    "save": "Saves, when ticked",
    "magic": "Saves about magic",
    "any": "Any roll, when ticked",
}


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
            "Any weapon",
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
        Label("Also gives"), choice_field(t.at(lambda each: each.grants), "Gives", GRANTS), STRETCH
    )


def _ability_details(t: Ref[Trait], tables: Tables) -> Iterator[Part]:
    def name(link: Link) -> str:
        return link_name(tables().abilities, link)

    needs = ParsedField(t.at(lambda each: each.needs), "Needs", str.strip, name)
    needs.setPlaceholderText("Needs this ability")
    yield from _trait_details(t, tables)
    yield row(
        choice_field(t.at(lambda each: each.tier), "Tier", TIERS),
        (needs, 1),
        check_field(t.at(lambda each: each.replaces), "and replaces it"),
    )


ABILITY = RowKind(rows.ability_form, _ability_details)
GIFT = RowKind(lambda _: rows.GIFT, _trait_details)
ITEM = RowKind(lambda _: rows.ITEM, _trait_details)
