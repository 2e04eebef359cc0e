"""What is worked out from a sheet, and never stored."""

from sheetapp.games.masters.model import Bendable, Element, Master

QUALITY_DAMAGE: dict[Element, int] = {"fire": 10, "earth": 8, "air": 2, "self": 6, "water": 4}


def live_dice(master: Master) -> tuple[int, ...]:
    return tuple(i for i, die in enumerate(master.dice) if die.state == "live")


def dead_dice(master: Master) -> list[int]:
    return [i for i, die in enumerate(master.dice) if die.state == "dead"]


def is_exhausted(master: Master) -> bool:
    return bool(master.dice) and not live_dice(master)


def is_out(master: Master) -> bool:
    """Whether a Master has retired, or anyone else is broken."""
    return master.full_conviction > 0 and master.conviction == 0


def bent_element(master: Master) -> Bendable | None:
    """The element that the next roll strikes with."""
    return master.bending.element if master.bending and master.bending.to_strike else None


def quality_damage(npc: Master) -> int:
    return sum(QUALITY_DAMAGE[quality.element] for quality in npc.qualities)


def damage_dealt(npc: Master) -> int:
    return quality_damage(npc) if npc.damage_override is None else npc.damage_override
