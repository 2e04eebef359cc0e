"""What is worked out from a sheet, and never stored."""

from sheetapp.games.masters.model import Bendable, Calling, Die, Element, Master, Structure

QUALITY_DAMAGE: dict[Element, int] = {"fire": 10, "earth": 8, "air": 2, "self": 6, "water": 4}


def live_dice(master: Master) -> tuple[Die, ...]:
    return tuple(die for die in master.dice if die.state == "live")


def dead_dice(master: Master) -> tuple[Die, ...]:
    return tuple(die for die in master.dice if die.state == "dead")


def is_master(sheet: Master) -> bool:
    """Whether it acts with dice, as a player's character or a rival does."""
    return sheet.role == "player" or bool(sheet.dice)


def can_act(master: Master) -> bool:
    return bool(live_dice(master) and master.conviction)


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


def strength_left(structure: Structure) -> int:
    """The damage that would make it fall."""
    return max(0, structure.withstands - structure.damage)


def is_written(calling: Calling) -> bool:
    return bool(calling.atrocity.strip() or calling.pledge.strip())
