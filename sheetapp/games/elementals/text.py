"""A creature in words, for screen and paper."""

from sheetapp.games.elementals.model import Creature, Harm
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
