"""The odds of the Consequences table."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import groupby
from math import prod

from sheetapp.core.distribution import Distribution
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.tables import Consequence, Rules
from sheetapp.games.platemail.odds.rolls import TooLarge
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.damage import (
    Blow,
    consequence_band,
    consequence_for,
    consequence_modifier,
    rolls_consequences,
)


def row_chances(
    rules: Rules, lefts: Iterable[int], modifier: int
) -> Iterator[dict[Consequence, Fraction]]:
    """The chance of each row, for a hit that leaves each of these numbers of hits."""
    top = max(6, max(row.roll for row in rules.consequences) - modifier)
    if top > 60:
        raise TooLarge
    die = {face: Fraction(1, 6) for face in range(1, 6)}
    die |= {face: Fraction(5, 6 ** (face - 4)) for face in range(6, top)}
    die[top] = 1 - sum(die.values(), Fraction())
    totals = Distribution.sum([Distribution.from_chances(die)] * rules.consequence_dice) + modifier
    for rows, same in groupby(consequence_band(rules, left) for left in lefts):
        chances: dict[Consequence, Fraction] = {}
        for total, p in totals.items():
            row = consequence_for(rows, total)
            chances[row] = chances.get(row, 0) + p
        yield from (chances for _ in same)


def wound_chance(rules: Rules, c: Character, count: int, blow: Blow) -> Fraction:
    """The chance that any of these hits is a wound."""
    if not rules.consequences or not rolls_consequences(c, blow):
        return Fraction()
    left = derived.hits_left(c)
    lefts, modifier = range(max(0, left - count), left), consequence_modifier(c, blow)
    clean = (
        sum(p for row, p in rows.items() if not row.days)
        for rows in row_chances(rules, lefts, modifier)
    )
    return 1 - Fraction(prod(clean))
