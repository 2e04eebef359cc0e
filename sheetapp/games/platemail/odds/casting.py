"""How a casting ends for a caster who goes on to the end, penalty dice on the way included.

Between turns a casting stands at some passes, some natural 1s and some dice. The chance of each
such state is carried forward in order of the 1s. Turns with neither a pass nor a 1 change nothing,
and are divided out. All chances share one denominator, so the work is done in whole numbers.
"""

from collections import Counter
from fractions import Fraction
from math import comb, lcm, prod
from typing import NamedTuple

from sheetapp.core.odds import Chance, Odds
from sheetapp.games.platemail.model.character import Casting, Character
from sheetapp.games.platemail.model.tables import Rules
from sheetapp.games.platemail.odds.consequences import row_chances
from sheetapp.games.platemail.odds.rolls import TooLarge, pass_chance, spread
from sheetapp.games.platemail.rules import casting, derived
from sheetapp.games.platemail.rules.damage import MAGIC, consequence_modifier, rolls_consequences
from sheetapp.games.platemail.rules.dice import Pool

_MOST_DICE = 100
_MOST_WORK = 200_000_000

Passes = list[int]
"""A weight for each number of passes. The last is for a finished spell."""


class _Die(NamedTuple):
    """The weights of a pass, a natural 1, and any other face."""

    good: int
    one: int
    dull: int

    def eventful(self, dice: int) -> int:
        """The weight of a turn with a pass or a 1 in it."""
        return int(sum(self) ** dice - self.dull**dice)


class _Toll(NamedTuple):
    """What one natural 1 costs: weights by penalty dice. The rest of `whole` fells the caster."""

    penalties: dict[int, int]
    whole: int = 1


_FREE = _Toll({0: 1})


def casting_odds(rules: Rules, c: Character, now: Casting, pool: Pool) -> Odds:
    needed, safe = max(1, now.cl - now.passes), casting.safe_ones(c, now)
    tolls = [_FREE] * safe + _tolls(rules, c)
    ones = _ones_when_cast(pool, needed, tolls)
    unhurt, down = sum(ones[: safe + 1], Fraction()), 1 - sum(ones, Fraction())
    headlines = (
        Chance("finish unhurt", unhurt, "good"),
        Chance("drop", down, "bad"),
        Chance("done this turn", spread(pool).chance(lambda n: n >= needed)),
    )
    hurt = (Chance(str(i), p) for i, p in enumerate(ones[safe + 1 :], 1))
    bars = (Chance("0", unhurt, "good"), *hurt, Chance("down", down, "bad"))
    return Odds(headlines, bars, "Hits taken, if you go on to the end and any bleeding is bound")


def _tolls(rules: Rules, c: Character) -> list[_Toll]:
    """One for each hit that leaves the caster some."""
    lefts = range(derived.hits_left(c) - 1, 0, -1)
    if not rolls_consequences(c, MAGIC):
        return [_Toll({1: 1}) for _ in lefts]
    if not rules.consequences:
        return [_FREE for _ in lefts]
    tolls = []
    for rows in row_chances(rules, lefts, consequence_modifier(c, MAGIC)):
        chances: dict[int, Fraction] = {}
        for row, p in rows.items():
            if not {"unconscious", "dead"} & set(row.conditions):
                chances[row.penalty] = chances.get(row.penalty, 0) + p
        whole = lcm(*(p.denominator for p in chances.values()))
        tolls.append(_Toll({penalty: int(p * whole) for penalty, p in chances.items()}, whole))
    return tolls


def _ones_when_cast(pool: Pool, needed: int, tolls: list[_Toll]) -> list[Fraction]:
    """The chance to finish, still standing, after each number of further natural 1s."""
    p = pass_chance(pool)
    faces = lcm(p.denominator, 6)
    die = _Die(int(p * faces), faces // 6, faces - int(p * faces) - faces // 6)
    whole = _denominator(die, pool.size, needed, tolls)
    arrivals: list[dict[int, Passes]] = [{pool.size: [whole] + [0] * needed}, *({} for _ in tolls)]
    finished = []
    for ones, by_dice in enumerate(arrivals):
        done = 0
        for dice, arrived in by_dice.items():
            without_ones, *with_ones = _turns(die, dice, arrived)
            done += arrived[-1] + without_ones[-1]
            sizes, share = {dice: 1}, 1
            for more, (passes, toll) in enumerate(zip(with_ones, tolls[ones:], strict=False), 1):
                if toll != _FREE:
                    sizes, share = _paid(sizes, toll), share * toll.whole
                ways = comb(dice, more) * die.one**more
                for size, weight in sizes.items():
                    sums = arrivals[ones + more].setdefault(size, [0] * (needed + 1))
                    factor = ways * weight
                    sums[:] = [a + b * factor // share for a, b in zip(sums, passes, strict=True)]
        finished.append(Fraction(done, whole))
    return finished


def _turns(die: _Die, dice: int, arrived: Passes) -> list[Passes]:
    """Where all the turns from here lead by their other dice, for each number of 1s in a turn."""
    eventful, needed = die.eventful(dice), len(arrived) - 1
    gains = [comb(dice, n) * die.good**n * die.dull ** (dice - n) for n in range(1, dice + 1)]
    turns: Passes = []
    for weight in arrived[:needed]:
        from_fewer = sum(a * b for a, b in zip(gains, reversed(turns), strict=False))
        turns.append((weight + from_fewer) // eventful)
    spreads = [[*turns, 0]]
    for _ in range(dice):
        last = spreads[-1]
        spread = [a * die.dull + b * die.good for a, b in zip(last, [0, *last], strict=False)]
        spread[-1] += last[-1] * die.good
        spreads.append(spread)
    return spreads[::-1]


def _paid(sizes: dict[int, int], toll: _Toll) -> dict[int, int]:
    """The weight of each size of pool after one more hit."""
    after = Counter[int]()
    for size, weight in sizes.items():
        for penalty, share in toll.penalties.items():
            after[max(1, size - penalty)] += weight * share
    return after


def _denominator(die: _Die, dice: int, needed: int, tolls: list[_Toll]) -> int:
    """One that every division on the way goes into. Raises `TooLarge` if the way is too long."""
    if dice > _MOST_DICE:
        raise TooLarge
    sizes, states = {dice: 1}, Counter([dice])
    for toll in tolls:
        sizes = dict.fromkeys(_paid(sizes, toll), 1)
        states.update(sizes)
    powers = [(die.eventful(size), count + needed - 1) for size, count in states.items()]
    bits = sum(base.bit_length() * power for base, power in powers)
    if states.total() * (dice + needed) * (needed + 1) * bits > _MOST_WORK:
        raise TooLarge
    return int(prod(base**power for base, power in powers)) * prod(toll.whole for toll in tolls)
