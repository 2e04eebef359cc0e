"""The fields for what the app does when a spell or a miracle takes effect."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from sheetapp.games.platemail.model.tables import MAX_BONUS, Effect, Magic
from sheetapp.games.platemail.rules.parsing import parse_conditions
from sheetapp.games.platemail.rules.wording import SPECIALS
from sheetapp.games.platemail.text import AIMS, magic_effect_text
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.fields import ParsedField, check_field, choice_field, number_field
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import Part, box, row, stacked
from sheetapp.ui.reflow import Flow

M = TypeVar("M", bound=Magic)


def effect_fields(magic: Ref[M]) -> Iterator[Part]:
    effect = magic.at(lambda each: each.effect)

    def number(name: str, pick: Callable[[Effect], int], least: int, most: int) -> QWidget:
        return stacked(name, number_field(effect.at(pick), f"Effect: {name}", least, most))

    specials = {special: text.capitalize() or "Nothing more" for special, text in SPECIALS.items()}
    condition = ParsedField(
        effect.at(lambda e: e.condition), "Gives the condition", lambda t: t.strip().lower(), str
    )
    ends = ParsedField(
        effect.at(lambda e: e.ends), "Ends the conditions", parse_conditions, ", ".join
    )
    yield Label(magic.view(magic_effect_text), "strong", wrap=True)
    yield box(
        Flow(
            stacked("Usually on", choice_field(effect.at(lambda e: e.aim), "Usually on", AIMS)),
            number("Hits", lambda e: e.hits, 0, 99),
            number("Heals", lambda e: e.heals, 0, 99),
            number("Each die", lambda e: e.bonus, -MAX_BONUS, MAX_BONUS),
            number("AC", lambda e: e.ac, -MAX_BONUS, MAX_BONUS),
            number("Morale", lambda e: e.morale, -MAX_BONUS, MAX_BONUS),
        )
    )
    yield box(
        Flow(
            check_field(effect.at(lambda e: e.per_cl), "Hits and healing for each CL"),
            check_field(effect.at(lambda e: e.each_turn), "At the end of each turn"),
        )
    )
    special = choice_field(effect.at(lambda e: e.special), "Also does", specials)
    yield row(
        (stacked("Gives the condition", condition), 1),
        (stacked("Ends the conditions", ends), 1),
        (stacked("Also", special), 1),
    )
