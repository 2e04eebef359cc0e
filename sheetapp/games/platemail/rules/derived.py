"""The numbers that are worked out from a sheet, each with its parts."""

from collections.abc import Callable

from msgspec import Struct

from sheetapp.core.record import Refused
from sheetapp.core.rows import find_row
from sheetapp.core.text import name_key, signed
from sheetapp.games.platemail.model.character import Casting, Character
from sheetapp.games.platemail.model.tables import (
    MAX_BONUS,
    MAX_DICE,
    MAX_HITS,
    MAX_MOVE,
    MAX_TARGET,
    Effect,
    Trait,
    Weapon,
)
from sheetapp.games.platemail.rules.conditions import all_conditions, is_in

UNARMOURED = 3
HUMAN_MOVEMENT = 20
BARE_HANDS = Weapon(name="Bare hands", skirmish=-1, attack=-1, parry=-1, damage=-1, source="house")

Part = tuple[str, int]


class Sum(Struct, frozen=True):
    """Parts that add up, within limits. The first part of a `based` sum is not a modifier.

    `enchanted` parts come on top of the rest, or of the override.
    """

    parts: tuple[Part, ...]
    override: int | None = None
    least: int = -999
    most: int = 999
    based: bool = False
    enchanted: tuple[Part, ...] = ()

    @property
    def by_the_rules(self) -> int:
        return min(self.most, max(self.least, sum(value for _, value in self.parts)))

    @property
    def total(self) -> int:
        usual = self.by_the_rules if self.override is None else self.override
        return min(self.most, max(self.least, usual + sum(value for _, value in self.enchanted)))

    @property
    def working(self) -> str:
        words = [
            f"{name} {value if self.based and not i else signed(value)}"
            for i, (name, value) in enumerate((*self.parts, *self.enchanted))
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
    parts = (suit, *added, *_parts(c, lambda t: t.ac))
    return Sum(parts, c.overrides.ac, 0, MAX_TARGET, True, enchanted(c, lambda e: e.ac))


def movement(c: Character) -> Sum:
    base = (c.race.title, c.race.movement) if c.race else ("On foot", HUMAN_MOVEMENT)
    load = ((each.title, each.movement) for each in c.armour if each.worn)
    parts = (base, *load, *_parts(c, lambda t: t.movement))
    return Sum(parts, c.overrides.movement, 0, MAX_MOVE, True)


def morale(c: Character) -> Sum:
    parts, more = _parts(c, lambda t: t.morale), enchanted(c, lambda e: e.morale)
    return Sum(parts, c.overrides.morale, -MAX_BONUS, MAX_BONUS, enchanted=more)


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


def weapon_in_hand(c: Character) -> Weapon | None:
    if c.in_hand:
        return find_row(c.weapons, c.in_hand)
    return max(c.weapons, key=lambda each: (each.skirmish, each.id), default=None)


def weapon(c: Character) -> Weapon:
    """What this one fights with. A monster without a listed attack has no modifier."""
    if not c.monster:
        return BARE_HANDS if is_in(c, "disarmed") else weapon_in_hand(c) or BARE_HANDS
    return weapon_in_hand(c) or Weapon(name="Attack")


def suits_weapon(c: Character, trait: Trait) -> bool:
    return name_key(trait.weapon_kind) in ("", name_key(weapon(c).kind))


def damage_modifier(c: Character) -> int:
    """What this fighter's hits add to a Consequences roll."""
    traits = (each for each in c.traits if "damage" in each.uses and suits_weapon(c, each))
    return weapon(c).damage + sum(each.bonus for each in traits)


def protection(c: Character) -> int:
    return sum(each.lessens for each in c.armour if each.worn)


def out_of_action(c: Character) -> str:
    """Why this one is out of the fight, in a word, or nothing."""
    if is_in(c, "dead"):
        return "dead"
    if not hits_left(c):
        return "slain" if c.lesser else "down"
    return "unconscious" if is_in(c, "unconscious") else ""


def is_dead(c: Character) -> bool:
    return out_of_action(c) in ("dead", "slain")


def unable(c: Character) -> str:
    """Why this one cannot act, in a word, or nothing."""
    return out_of_action(c) or ("held" if is_in(c, "held") else "")


def check_able(c: Character) -> None:
    if state := unable(c):
        raise Refused(f"{c.title} is {state}, and cannot act.")


def check_can_attack(c: Character) -> None:
    check_able(c)
    if is_in(c, "fleeing"):
        raise Refused(f"{c.title} is fleeing, and makes no attack until a morale check is passed.")


def status(c: Character) -> str:
    spells = (each.name for each in c.enchantments if not each.effect.condition)
    words = (out_of_action(c), *all_conditions(c), *spells)
    return ", ".join(filter(None, dict.fromkeys(words)))


def casting_name(c: Character, casting: Casting) -> str:
    spell = find_row(c.spells, casting.spell_id)
    return spell.title if spell else casting.spell


def enchanted(c: Character, pick: Callable[[Effect], int]) -> tuple[Part, ...]:
    return tuple((each.name, value) for each in c.enchantments if (value := pick(each.effect)))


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
