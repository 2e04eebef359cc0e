"""Ready-made powers, limitations, problems and skills, and the kinds of random character."""

from functools import cache

from sheetapp.core.record import Record
from sheetapp.core.resources import catalogue as read_catalogue
from sheetapp.core.rows import without_ids
from sheetapp.games.plasticine.model.power import Limitation, Power, Style
from sheetapp.games.plasticine.model.traits import Problem, Skill


class Offer(Record, frozen=True):
    """One line of the catalogue. It is several powers where their limitations differ.

    `authors_points` is the author's own price, where his working departs from his formulas.
    """

    name: str
    powers: tuple[Power, ...]
    authors_points: int | None = None


class Archetype(Record, frozen=True):
    """`powers` name offers, the most telling first. `least` is the CP that it needs."""

    title: str
    least: int
    backgrounds: tuple[str, ...]
    skills: tuple[str, ...]
    powers: tuple[str, ...]


class Tier(Record, frozen=True):
    """A campaign's power level."""

    name: str
    points: int
    least_from_problems: int
    most_from_problems: int


class Catalogue(Record, frozen=True):
    """Each dict is by the heading that its menu shows."""

    powers: dict[str, tuple[Offer, ...]]
    limitations: dict[str, tuple[Limitation, ...]]
    styles: dict[str, tuple[Style, ...]]
    problems: tuple[Problem, ...]
    species: tuple[Problem, ...]
    skills: tuple[Skill, ...]
    tiers: tuple[Tier, ...]
    first_names: tuple[str, ...]
    last_names: tuple[str, ...]
    heroes: tuple[Archetype, ...]
    npcs: tuple[Archetype, ...]

    def offer(self, name: str) -> tuple[Power, ...]:
        """An offer's powers, as new rows."""
        offers = (each for group in self.powers.values() for each in group)
        return without_ids(next(each.powers for each in offers if each.name == name))

    def skill(self, path: str) -> Skill:
        return without_ids(next(skill for skill in self.skills if skill.path == path))


@cache
def catalogue() -> Catalogue:
    return read_catalogue("plasticine", "catalogue", Catalogue)
