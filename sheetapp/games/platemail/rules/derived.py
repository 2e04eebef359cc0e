"""The numbers that are worked out from a sheet, each with its parts."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from sheetapp.core.record import Refused
from sheetapp.core.text import signed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.tables import (
    MAX_BONUS,
    MAX_DICE,
    MAX_HITS,
    MAX_MOVE,
    MAX_TARGET,
    Trait,
    Weapon,
)

UNARMOURED = 3
HUMAN_MOVEMENT = 20
BARE_HANDS = Weapon(name="Bare hands", skirmish=-1, attack=-1, parry=-1, damage=-1, source="house")

Part = tuple[str, int]


class Sum(NamedTuple):
    """Parts that add up, within limits. The first part of a `based` sum is not a modifier."""

    parts: tuple[Part, ...]
    override: int | None = None
    least: int = -999
    most: int = 999
    based: bool = False

    @property
    def by_the_rules(self) -> int:
        return min(self.most, max(self.least, sum(value for _, value in self.parts)))

    @property
    def total(self) -> int:
        return self.by_the_rules if self.override is None else self.override

    @property
    def working(self) -> str:
        words = [
            f"{name} {value if self.based and not i else signed(value)}"
            for i, (name, value) in enumerate(self.parts)
            if value or (self.based and not i)
        ]
        return ", ".join(words) or "No modifier"

    @property
    def text(self) -> str:
        return signed(self.total) if self.total and not self.based else str(self.total)

    @property
    def shown(self) -> tuple[str, str]:
        """The total, and how it came about."""
        return self.text, (
            "Overridden. By the rules: " if self.override is not None else ""
        ) + self.working


def hits(c: Character) -> Sum:
    base = ("Hit dice" if c.monster else "Level", c.level)
    return Sum((base, *_parts(c, lambda t: t.hits)), c.overrides.hits, 1, MAX_HITS, True)


def pool(c: Character) -> Sum:
    """The combat pool before penalty dice."""
    if own := c.character_class:
        base = (f"{own.title} of level {c.level}:", own.pool(c.level))
    else:
        base = ("Hit dice", c.level) if c.monster else ("No class:", 1)
    return Sum((base, *_parts(c, lambda t: t.dice)), c.overrides.pool, 1, MAX_DICE, True)


def ac(c: Character) -> Sum:
    suits = [(each.title, each.ac) for each in c.armour if each.worn and not each.adds]
    suit = max(suits, key=lambda part: part[1], default=("No armour", UNARMOURED))
    added = ((each.title, each.ac) for each in c.armour if each.worn and each.adds)
    return Sum((suit, *added, *_parts(c, lambda t: t.ac)), c.overrides.ac, 0, MAX_TARGET, True)


def movement(c: Character) -> Sum:
    base = (c.race.title, c.race.movement) if c.race else ("On foot", HUMAN_MOVEMENT)
    load = ((each.title, each.movement) for each in c.armour if each.worn)
    parts = (base, *load, *_parts(c, lambda t: t.movement))
    return Sum(parts, c.overrides.movement, 0, MAX_MOVE, True)


def morale(c: Character) -> Sum:
    return Sum(_parts(c, lambda t: t.morale), c.overrides.morale, -MAX_BONUS, MAX_BONUS)


def reaction(c: Character) -> Sum:
    return Sum(_parts(c, lambda t: t.reaction), c.overrides.reaction, -MAX_BONUS, MAX_BONUS)


def hits_left(c: Character) -> int:
    return max(0, hits(c).total - len(c.hurts))


def combat_dice(c: Character) -> int:
    return max(1, pool(c).total - c.penalty_dice)


def duel_dice_left(c: Character) -> int:
    return max(0, combat_dice(c) - c.dice_spent)


def magic_level(c: Character) -> int:
    return c.level * (2 if c.holy_ground else 1)


def level_dice(c: Character, level: int = 0) -> int:
    """A pool by level, which is never under one die."""
    dice = (level or c.level) + sum(each.dice for each in c.traits) - c.penalty_dice
    return min(MAX_DICE, max(1, dice))


def weapon(c: Character) -> Weapon:
    """What is in hand. A monster without a listed attack has no modifier."""
    if "disarmed" in c.conditions and not c.monster:
        return BARE_HANDS
    if c.in_hand < len(c.weapons):
        return c.weapons[c.in_hand]
    return Weapon(name="Attack") if c.monster else BARE_HANDS


def damage_modifier(c: Character) -> int:
    """What this fighter's hits add to a Consequences roll."""
    return weapon(c).damage + sum(each.bonus for each in c.traits if "damage" in each.uses)


def protection(c: Character) -> int:
    return sum(each.lessens for each in c.armour if each.worn)


def out_of_action(c: Character) -> str:
    """Why this one cannot act, in a word, or nothing."""
    if "dead" in c.conditions:
        return "dead"
    return "down" if not hits_left(c) else ("unconscious" if "unconscious" in c.conditions else "")


def check_able(c: Character) -> None:
    if state := out_of_action(c):
        raise Refused(f"{c.title} is {state}, and cannot act.")


def status(c: Character) -> str:
    down = ["down"] if out_of_action(c) == "down" else []
    return ", ".join([*down, *c.conditions])


def with_conditions(conditions: Iterable[str], *more: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*conditions, *more)))


def _parts(c: Character, pick: Callable[[Trait], int]) -> tuple[Part, ...]:
    return tuple((each.title, value) for each in c.traits if (value := pick(each)))


FIGURES: dict[str, tuple[str, Callable[[Character], Sum]]] = {
    "hits": ("Hits", hits),
    "pool": ("Combat pool", pool),
    "ac": ("Armour class", ac),
    "movement": ("Movement", movement),
    "morale": ("Morale", morale),
    "reaction": ("Reaction", reaction),
}
"""By their fields in `Overrides`."""
