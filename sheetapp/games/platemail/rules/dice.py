"""Jousts and heroic combat, in which both sides roll at once.

A foe in the same file is rolled for straight away. Otherwise the passes wait on the sheet until
the other side's are called across the table.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.journal import Face, Throw, Tone
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.tables import Use
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.damage import Damaged
from sheetapp.games.platemail.rules.derived import Part, Sum


class Rolled(NamedTuple):
    lines: tuple[str, ...] = ()
    throws: tuple[Throw, ...] = ()


def joined(first: Rolled, second: Rolled | Damaged) -> Rolled:
    return Rolled(first.lines + second.lines, first.throws + second.throws)


MAGIC_WEAPON = 1
CHARGE = 1
KNOCKED_DOWN = -1


class Edge(NamedTuple):
    """What the player adds to a roll: the traits ticked otherwise than usual, and a number."""

    flipped: frozenset[str] = frozenset()
    extra: int = 0


NO_EDGE = Edge()


class Offer(NamedTuple):
    name: str
    bonus: int
    usual: bool


class Pool(NamedTuple):
    size: int
    parts: tuple[Part, ...]
    target: int

    @property
    def modifier(self) -> int:
        return sum(value for _, value in self.parts)

    @property
    def need(self) -> int:
        """The least that a die must show to pass. A natural 1 never does."""
        return max(2, self.target - self.modifier)

    @property
    def working(self) -> str:
        """`3 dice at +2 against 6 (Steel Thews +2)`."""
        dice = plural(self.size, "die", "dice")
        if not any(value for _, value in self.parts):
            return f"{dice} against {self.target}"
        return (
            f"{dice} at {signed(self.modifier)} against {self.target} ({Sum(self.parts).working})"
        )


class Die(NamedTuple):
    """`value` counts a run of sixes: 6, 6, 3 is 7."""

    value: int
    modifier: int

    @property
    def total(self) -> int:
        return self.value + self.modifier

    def passes(self, target: int) -> bool:
        return self.value > 1 and self.total >= target


class Thrown(NamedTuple):
    dice: tuple[Die, ...]
    target: int

    @property
    def passes(self) -> int:
        return sum(die.passes(self.target) for die in self.dice)

    @property
    def ones(self) -> int:
        return sum(die.value == 1 for die in self.dice)

    def shown(self, label: str = "") -> Throw:
        def face(die: Die) -> Face:
            passed = die.passes(self.target)
            note = f"{signed(die.modifier) if die.modifier else ''} {'pass' if passed else 'fail'}"
            tone: Tone = "good" if passed else "bad" if die.value == 1 else "plain"
            return Face(6, die.value, note.strip(), tone)

        return Throw(tuple(map(face, self.dice)), label)


def edge_offers(c: Character, *uses: Use) -> tuple[Offer, ...]:
    """The traits that may count. Those for saves, or for any roll, count only when ticked."""
    return tuple(
        Offer(each.title, each.bonus, any(use in each.uses for use in uses if use != "save"))
        for each in c.traits
        if each.bonus and {*uses, "any"} & set(each.uses)
    )


def bonus_parts(c: Character, use: Use, edge: Edge = NO_EDGE) -> tuple[Part, ...]:
    ticked = (each for each in edge_offers(c, use) if each.usual != (each.name in edge.flipped))
    return (*((each.name, each.bonus) for each in ticked), ("other", edge.extra))


def fight_parts(c: Character, use: Use, edge: Edge = NO_EDGE) -> tuple[Part, ...]:
    down = KNOCKED_DOWN if "knocked down" in c.conditions else 0
    return (*bonus_parts(c, use, edge), ("knocked down", down))


def attack_use(c: Character) -> Use:
    return "missile" if derived.weapon(c).missile else "melee"


def weapon_parts(c: Character, modifier: int) -> tuple[Part, ...]:
    """One of the modifiers of the weapon in hand, with its magic."""
    held = derived.weapon(c)
    return (held.title, modifier), ("magic", (MAGIC_WEAPON if held.magic else 0))


def throw_pools(dice: Dice, label: str, *pools: Pool, whose: Sequence[str] = ()) -> Thrown:
    """Throw pools that share a target. A 6 is rolled again only while it falls short.

    `whose` names the pools, where the order of real dice matters.
    """
    target = pools[0].target
    modifiers = [pool.modifier for pool in pools for _ in range(pool.size)]
    owners = [name for name, pool in zip(whose, pools, strict=False) for _ in range(pool.size)]
    values = list(dice.roll([6] * len(modifiers), label + _order(owners))) if modifiers else []
    sixes: Sequence[int] = [i for i, value in enumerate(values) if value == 6]
    while short := [i for i in sixes if values[i] + modifiers[i] < target]:
        order = _order([owners[i] for i in short] if owners else [])
        again = dice.roll([6] * len(short), f"{label}, sixes again{order}")
        sixes = [i for i, face in zip(short, again, strict=True) if face == 6]
        for i in sixes:
            values[i] += 1
    return Thrown(tuple(map(Die, values, modifiers)), target)


def _order(owners: Sequence[str]) -> str:
    runs = (f"{len(list(run))} for {name}" for name, run in groupby(owners))
    return f" ({', then '.join(runs)})" if owners else ""
