"""The numbers that are typed straight into the roster and the cast."""

from collections.abc import Iterator
from dataclasses import replace as changed

from sheetapp.core.record import Refused, replace
from sheetapp.core.text import parse_whole
from sheetapp.games.plasticine import statistics
from sheetapp.games.plasticine.effects import with_body
from sheetapp.games.plasticine.model import FULL_BODY, Character, Plasticine
from sheetapp.games.plasticine.notation import dice_text, parse_pips
from sheetapp.games.plasticine.parts import plain_attack
from sheetapp.games.plasticine.problems import problem_text
from sheetapp.games.plasticine.units import ATTRIBUTES, BODY, Attribute
from sheetapp.state.lens import Lens, lens
from sheetapp.state.ref import FileRef
from sheetapp.ui.tables.columns import Column, meter_column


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

    attack: Column[Character] = Column(
        "Attack",
        lambda sheet: dice_text(pips) if (pips := _attack_pips(sheet)) else "",
        66,
        value=_attack_pips,
        put=_put_attack,
    )
    meter: Column[Character] = meter_column(BODY, lambda s: (statistics.body(s), FULL_BODY), 120)
    return [changed(meter, put=_put_body), *map(attribute, ATTRIBUTES), attack]


def story(sheet: Character) -> Iterator[tuple[str, str]]:
    for problem in sheet.problems:
        yield f"Problem, {problem_text(problem)}", problem.title
    if skills := ", ".join(f"{skill.title} {dice_text(skill.pips)}" for skill in sheet.skills):
        yield "Skills", skills


def _first_attack(sheet: Character) -> tuple[int, int] | None:
    """The positions of the first power that reduces something, and of that part."""
    parts = ((i, j, part) for i, p in enumerate(sheet.powers) for j, part in enumerate(p.parts))
    return next(((i, j) for i, j, part in parts if part.kind == "reduce"), None)


def _attack_pips(sheet: Character) -> int:
    place = _first_attack(sheet)
    return sheet.powers[place[0]].parts[place[1]].amount if place else 0


def _put_attack(sheet: Character, text: str) -> Character:
    if (place := _first_attack(sheet)) is None:
        return replace(sheet, powers=(*sheet.powers, plain_attack(parse_pips(text))))
    i, j = place
    amount: Lens[Character, int] = lens(lambda s: s.powers[i].parts[j].amount)
    return amount.put(sheet, parse_pips(text))


def _put_body(sheet: Character, text: str) -> Character:
    if not 0 <= (wanted := parse_whole(text.partition("/")[0])) <= FULL_BODY:
        raise Refused(f"Body is from 0 to {FULL_BODY}.")
    return with_body(sheet, wanted)
