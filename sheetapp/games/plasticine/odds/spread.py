"""The exact spread of a pool's total, the wild die's endless sixes included.

Past the most that the plain dice can show, six more is always a sixth as likely. So a short
`Distribution` and a geometric series give every chance, with nothing cut off.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from math import comb, prod

from sheetapp.core.distribution import Distribution
from sheetapp.games.plasticine.rules.dice import Pool


class Spread:
    """From `end` on, the chances are those of the geometric tail, or none."""

    def __init__(self, pool: Pool) -> None:
        count, flat = divmod(pool.pips, 3)
        flat += pool.modifier
        self._wild = pool.wild and count > 0
        count -= self._wild
        self.end = max(0, 6 * count + flat) + 14
        depth = (self.end - flat) // 6 + 2 if self._wild else 0
        totals = _plain_dice(count) + flat
        if self._wild:
            totals += _wild_die(depth, lost=-self.end)
        table = totals.map(lambda total: max(0, min(self.end, total)))
        self._all: int = 6 ** (count + depth)
        self._below = [0, *accumulate(int(table[n] * self._all) for n in range(self.end))]

    def at_least(self, total: int) -> Fraction:
        (ways,), out_of = self._reaching(range(total, total + 1))
        return Fraction(ways, out_of)

    def chances(self, totals: range) -> list[Fraction]:
        ways, out_of = self._reaching(range(totals.start, totals.stop + 1))
        return [Fraction(this - following, out_of) for this, following in pairwise(ways)]

    def mean(self, less: int = 0) -> Fraction:
        """The average total after taking off `less`, stopping at 0."""
        ways, out_of = self._reaching(range(less + 1, less + self.end + 7))
        return Fraction(5 * sum(ways[:-6]) + 6 * sum(ways[-6:]), 5 * out_of)

    def beats(self, others: Sequence["Spread"], by: int = 1) -> list[Fraction]:
        """The chances that one roll is at least `by` above none of the others, one, two and so on.

        It adds up the chances that each set of j others holds, whose tail shrinks by 6^(j + 1)
        for every six. Inclusion and exclusion turn those sums into exact counts.
        """
        end = max(each.end for each in (self, *others))
        mine, out_of = self._reaching(range(end + 7))
        theirs = [each._reaching(range(1 - by, end + 7 - by)) for each in others]
        out_of *= prod(whole for _, whole in theirs)
        rows = []
        for total, (this, following) in enumerate(pairwise(mine)):
            sets = [this - following]
            for ways, whole in theirs:
                sets = [
                    joins * ways[total] + stays * whole for joins, stays in pairwise([0, *sets, 0])
                ]
            rows.append(sets)
        sums = [
            (sum(ways[:end]) + sum(ways[end:]) / (1 - Fraction(1, 6 ** (j + 1)))) / out_of
            for j, ways in enumerate(zip(*rows, strict=True))
        ]
        return [
            sum(((-1) ** (j + held) * comb(j, held) * s for j, s in enumerate(sums)), Fraction())
            for held in reversed(range(len(sums)))
        ]

    def _reaching(self, totals: range) -> tuple[list[int], int]:
        """The ways to reach each total, and what they are all out of."""
        if not self._wild:
            below = (self._below[max(0, min(self.end, total))] for total in totals)
            return [self._all - each for each in below], self._all
        sixes = [max(0, -((self.end - total) // 6)) for total in totals]
        return [
            (self._all - self._below[max(0, total - 6 * n)]) * 6 ** (sixes[-1] - n)
            for total, n in zip(totals, sixes, strict=True)
        ], self._all * 6 ** sixes[-1]


@lru_cache(maxsize=128)
def spread(pool: Pool) -> Spread:
    return Spread(pool)


@cache
def _plain_dice(count: int) -> Distribution:
    return _plain_dice(count - 1) + Distribution.die(6) if count else Distribution.certain(0)


def _wild_die(depth: int, lost: int) -> Distribution:
    """What it adds, up to `depth` sixes in a row. Two 1s add `lost`, which leaves nothing."""
    ways = dict.fromkeys((lost, *range(-6, -1)), 6 ** (depth - 2))
    for sixes in range(depth):
        for face in range(1 if sixes else 2, 6):
            ways[6 * sixes + face] = 6 ** (depth - sixes - 1)
    return Distribution(ways | {6 * depth: 1})
