"""The numbers that are typed straight into the roster and the cast."""

from collections.abc import Iterator
from dataclasses import replace as changed

from sheetapp.core.record import Refused
from sheetapp.core.words import parse_whole
from sheetapp.games.plasticine import statistics
from sheetapp.games.plasticine.effects import with_body
from sheetapp.games.plasticine.model import (
    ATTRIBUTES,
    BODY,
    FULL_BODY,
    Attribute,
    Character,
    Plasticine,
)
from sheetapp.games.plasticine.notation import dice_text, parse_pips
from sheetapp.games.plasticine.problems import problem_text
from sheetapp.widgets.columns import Column, meter_column
from sheetapp.widgets.ref import FileRef


def columns(file: FileRef[Plasticine]) -> list[Column[Character]]:
    def attribute(name: Attribute) -> Column[Character]:
        def pips(sheet: Character) -> int:
            return statistics.rating(file.get().rules, sheet, name).pips

        def put(sheet: Character, text: str) -> Character:
            """What is typed is the total, so styles and adjustments are not bought by it."""
            rules = file.get().rules
            sources = statistics.rating(rules, sheet, name).sources
            passing = sum(n for _, n in sources) - statistics.lasting(rules, sheet, name)
            return statistics.with_lasting(rules, sheet, name, parse_pips(text) - passing)

        return Column(
            name,
            lambda sheet: dice_text(pips(sheet)),
            60,
            value=pips,
            put=put,
            tip=lambda sheet: statistics.rating(file.get().rules, sheet, name).working,
        )

    meter: Column[Character] = meter_column(BODY, lambda s: (statistics.body(s), FULL_BODY), 120)
    return [changed(meter, put=_put_body), *map(attribute, ATTRIBUTES)]


def story(sheet: Character) -> Iterator[tuple[str, str]]:
    for problem in sheet.problems:
        yield f"Problem, {problem_text(problem)}", problem.title
    if skills := ", ".join(f"{skill.title} {dice_text(skill.pips)}" for skill in sheet.skills):
        yield "Skills", skills


def _put_body(sheet: Character, text: str) -> Character:
    if not 0 <= (wanted := parse_whole(text.partition("/")[0])) <= FULL_BODY:
        raise Refused(f"Body is from 0 to {FULL_BODY}.")
    return with_body(sheet, wanted)
