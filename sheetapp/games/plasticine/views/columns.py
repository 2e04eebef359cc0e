"""The numbers that are typed straight into the roster and the cast."""

from collections.abc import Iterator
from dataclasses import replace as changed

from sheetapp.core.tables.columns import Column, meter_column
from sheetapp.core.text import within
from sheetapp.games.plasticine.model.character import FULL_BODY, Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.units import ATTRIBUTES, BODY, Attribute
from sheetapp.games.plasticine.rules import creation, damage, derived, edits, owned
from sheetapp.games.plasticine.rules.notation import dice_text, parse_pips
from sheetapp.games.plasticine.text import problem_text
from sheetapp.state.ref import FileRef


def columns(file: FileRef[Plasticine]) -> list[Column[Character]]:
    def attribute(name: Attribute) -> Column[Character]:
        def pips(sheet: Character) -> int:
            return derived.rating(file.get(), sheet, name).pips

        def put(sheet: Character, text: str) -> Character:
            return edits.with_rating(file.get(), sheet, name, parse_pips(text))

        return Column(
            name,
            lambda sheet: dice_text(pips(sheet)),
            60,
            value=pips,
            put=put,
            tip=lambda sheet: derived.rating(file.get(), sheet, name).working,
        )

    def attack_pips(sheet: Character) -> int:
        return edits.attack_pips(owned.build_of(file.get(), sheet))

    def worth(sheet: Character) -> int:
        return creation.worth(file.get(), sheet)

    points: Column[Character] = Column("CP", lambda sheet: str(worth(sheet)), 48, value=worth)
    attack: Column[Character] = Column(
        "Attack",
        lambda sheet: dice_text(pips) if (pips := attack_pips(sheet)) else "",
        66,
        value=attack_pips,
        put=lambda sheet, text: edits.with_attack(file.get(), sheet, parse_pips(text)),
    )
    meter: Column[Character] = meter_column(BODY, lambda s: (derived.body(s), FULL_BODY), 120)
    return [changed(meter, put=_put_body), *map(attribute, ATTRIBUTES), attack, points]


def story(sheet: Character) -> Iterator[tuple[str, str]]:
    for problem in sheet.problems:
        yield f"Problem, {problem_text(problem)}", problem.title
    if skills := ", ".join(f"{skill.title} {dice_text(skill.pips)}" for skill in sheet.skills):
        yield "Skills", skills


def _put_body(sheet: Character, text: str) -> Character:
    return damage.with_body(sheet, within(text.partition("/")[0], 0, FULL_BODY))
