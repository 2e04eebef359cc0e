"""A creature in words, for screen and paper."""

from functools import cache

from sheetapp.core.resources import resource
from sheetapp.core.rows import invented_id
from sheetapp.games.elementals.model import Creature, Harm, Template
from sheetapp.games.elementals.rules.wording import number

HOUSE_MARK = "†"
HARMS: dict[Harm, str] = {"nobody": "Nobody", "me": "Me", "them": "Them", "loser": "Whoever loses"}


def aspect_line(creature: Creature) -> str:
    return ", ".join(
        f"{each.title} {each.current}" + (f"/{each.maximum}" if each.lost else "")
        for each in creature.aspects
    )


def nature(creature: Creature) -> str:
    return " and ".join(each.title for each in creature.templates) or creature.being.title()


def status(creature: Creature) -> str:
    if creature.out:
        return "out of play"
    if creature.to_place:
        return f"{creature.to_place} damage to place"
    return f"called {number(creature.call.total)}" if creature.call else ""


def emblem_name(template: Template) -> str:
    """The picture of a standard template, even if renamed, or else that of its kind of being."""
    ids = (template.id, invented_id(template.name), invented_id(template.being))
    return next(_emblems()[each] for each in ids if each in _emblems())


@cache
def _emblems() -> dict[str, str]:
    paths = resource("games", "elementals", "emblems").iterdir()
    return {invented_id(path.stem): path.stem for path in paths}
