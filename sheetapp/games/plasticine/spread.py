"""The exact spread of a pool's total, the wild die's endless sixes included.

Past the most that the plain dice can show, six more is always a sixth as likely. So a short table
and a geometric series give every chance, with nothing cut off.
"""

from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate

from sheetapp.games.plasticine.dice import Pool

MAX_DICE = 100


class Spread:
    """From `end` on, the chances are those of the geometric tail, or none."""

    def __init__(self, pool: Pool) -> None:
        count, flat = divmod(pool.pips, 3)
        flat += pool.modifier
        self._wild = pool.wild and count > 0
        count -= self._wild
        self.end = max(0, 6 * count + flat) + 14
        depth = (self.end - flat) // 6 + 2 if self._wild else 0
        self._all: int = 6 ** (count + depth)
        ways = [0] * self.end
        last = _wild_die(depth) if self._wild else {0: 1}
        for plain, many in enumerate(_plain_dice(count), count + flat):
            for value, weight in last.items():
                if plain + value >= self.end:
                    break
                ways[max(0, plain + value)] += many * weight
        if self._wild:
            ways[0] += self._all // 36
        self._below = [0, *accumulate(ways)]

    def at_least(self, total: int) -> Fraction:
        sixes = max(0, -((self.end - total) // 6))
        if sixes and not self._wild:
            return Fraction()
        return Fraction(self._all - self._below[max(0, total - 6 * sixes)], self._all * 6**sixes)

    def exactly(self, total: int) -> Fraction:
        return self.at_least(total) - self.at_least(total + 1)

    def beats(self, other: "Spread", by: int = 1) -> Fraction:
        """The chance to come out at least `by` above another roll."""
        end = max(self.end, other.end)
        terms = [other.exactly(n) * self.at_least(n + by) for n in range(end + 6)]
        return sum(terms[:end], Fraction()) + sum(terms[end:], Fraction()) * Fraction(36, 35)

    def mean(self, less: int = 0) -> Fraction:
        """The average total after taking off `less`, stopping at 0."""
        terms = [self.at_least(less + n) for n in range(1, self.end + 7)]
        return sum(terms[:-6], Fraction()) + sum(terms[-6:], Fraction()) * Fraction(6, 5)


@lru_cache(maxsize=128)
def spread(pool: Pool) -> Spread:
    return Spread(pool)


@cache
def _plain_dice(count: int) -> tuple[int, ...]:
    """The ways to throw each sum, from all ones up."""
    if not count:
        return (1,)
    fewer = _plain_dice(count - 1)
    return tuple(sum(fewer[max(0, i - 5) : i + 1]) for i in range(len(fewer) + 5))


def _wild_die(depth: int) -> dict[int, int]:
    """What it adds, rising, in ways out of 6^depth. Two 1s are left out."""
    ways = dict.fromkeys(range(-6, -1), 6 ** (depth - 2))
    for sixes in range(depth):
        for face in range(1 if sixes else 2, 6):
            ways[6 * sixes + face] = 6 ** (depth - sixes - 1)
    return ways
