"""What is stored of a whole file: the campaign's settings, its base package and the round."""

from typing import Annotated, Literal

from sheetapp.core.document import Document
from sheetapp.core.marks import GmOnly, InScene, Own, Private
from sheetapp.core.record import Count, Record
from sheetapp.core.rows import invented_id, with_invented_ids
from sheetapp.games.plasticine import INFO
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.power import Limitation, Part, Power, Powers
from sheetapp.games.plasticine.model.traits import Attributes, Problem, Skill
from sheetapp.games.plasticine.model.units import BODY, ROWS, Pips


class Package(Record, frozen=True):
    """What every character has for free. Its problems give no points."""

    name: Own[str] = ""
    problems: Own[Annotated[tuple[Problem, ...], ROWS]] = ()
    attributes: Own[Attributes] = Attributes()
    skills: Own[Annotated[tuple[Skill, ...], ROWS]] = ()
    powers: Own[Powers] = ()


_LANGUAGE = "Communication: Native language"
EVERYDAY_HUMAN = with_invented_ids(
    Package(
        "Everyday human",
        attributes=Attributes(6, 6, 6, 6),
        skills=(
            Skill("Profession", "background", 9, id=invented_id("Profession")),
            Skill(_LANGUAGE, pips=1, id=invented_id(_LANGUAGE)),
        ),
        powers=(
            Power("Punch", parts=(Part("reduce", 1, BODY),)),
            Power(
                "Walk", parts=(Part("move", 1),), limitations=(Limitation("On the ground", "0.5"),)
            ),
        ),
    )
)


class Rules(Record, frozen=True):
    """The campaign's settings. A cap of 0 is none. `powers` and `limitations` are the GM's own."""

    starting_points: Own[Count] = 50
    least_from_problems: Own[Count] = 10
    most_from_problems: Own[Count] = 20
    attribute_cap: Own[Pips] = 0
    skill_cap: Own[Pips] = 0
    raw_strength_cap: Own[Count] = 0
    fate_points: Own[bool] = True
    wild_die: Own[bool] = False
    later_prices: Own[bool] = False
    package: Own[Package] = EVERYDAY_HUMAN
    powers: Own[Powers] = ()
    limitations: Own[Annotated[tuple[Limitation, ...], ROWS]] = ()


class Plasticine(Document[Character], frozen=True, kw_only=True):
    """`round` is 0 outside a fight. With `players_call`, the GM types the players' ACT."""

    format: Private[int] = INFO.format
    game: Private[Literal["plasticine"]] = "plasticine"
    rules: Own[Rules] = Rules()
    round: InScene[Count] = 0
    players_call: GmOnly[bool] = False
