"""The exact chance of each whole-number result of a roll."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import reduce
from math import lcm
from operator import add


class Distribution:
    """An immutable table of results. It counts ways in whole numbers, since fractions are slow."""

    __slots__ = ("_total", "_ways")

    def __init__(self, ways: Mapping[int, int]) -> None:
        self._ways = {result: ways[result] for result in sorted(ways) if ways[result]}
        self._total = sum(self._ways.values())

    @staticmethod
    def certain(result: int) -> Distribution:
        return Distribution({result: 1})

    @staticmethod
    def die(sides: int) -> Distribution:
        return Distribution(dict.fromkeys(range(1, sides + 1), 1))

    @staticmethod
    def from_chances(chances: Mapping[int, Fraction]) -> Distribution:
        whole = lcm(*(chance.denominator for chance in chances.values()))
        return Distribution({result: int(chance * whole) for result, chance in chances.items()})

    @staticmethod
    def success(chance: Fraction) -> Distribution:
        """1 with this chance, and otherwise 0."""
        return Distribution({0: chance.denominator - chance.numerator, 1: chance.numerator})

    @staticmethod
    def sum(rolls: Iterable[Distribution]) -> Distribution:
        return reduce(add, rolls, Distribution.certain(0))

    def __add__(self, other: Distribution | int) -> Distribution:
        if isinstance(other, int):
            return self.map(lambda result: result + other)
        ways: Counter[int] = Counter()
        for mine, these in self._ways.items():
            for theirs, those in other._ways.items():
                ways[mine + theirs] += these * those
        return Distribution(ways)

    def __neg__(self) -> Distribution:
        return self.map(lambda result: -result)

    def __sub__(self, other: Distribution | int) -> Distribution:
        return self + -other

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and list(self.items()) == list(other.items())

    def __hash__(self) -> int:
        return hash(tuple(self.items()))

    def __iter__(self) -> Iterator[int]:
        """The possible results, lowest first."""
        return iter(self._ways)

    def __len__(self) -> int:
        return len(self._ways)

    def __getitem__(self, result: int) -> Fraction:
        return Fraction(self._ways.get(result, 0), self._total)

    def __repr__(self) -> str:
        return f"Distribution({self._ways})"

    def items(self) -> Iterator[tuple[int, Fraction]]:
        return ((result, self[result]) for result in self)

    def map(self, change: Callable[[int], int]) -> Distribution:
        ways: Counter[int] = Counter()
        for result, many in self._ways.items():
            ways[change(result)] += many
        return Distribution(ways)

    def then(self, follow: Callable[[int], Distribution]) -> Distribution:
        """The result of a second roll, which depends on this one."""
        seconds = [(many, follow(result)) for result, many in self._ways.items()]
        whole = lcm(*(second._total for _, second in seconds))
        ways: Counter[int] = Counter()
        for many, second in seconds:
            for result, more in second._ways.items():
                ways[result] += many * more * (whole // second._total)
        return Distribution(ways)

    def given(self, holds: Callable[[int], bool]) -> Distribution:
        """The results when any for which `holds` is false is rolled again."""
        return Distribution({result: many for result, many in self._ways.items() if holds(result)})

    def chance(self, holds: Callable[[int], bool]) -> Fraction:
        return Fraction(sum(n for result, n in self._ways.items() if holds(result)), self._total)

    def mean(self) -> Fraction:
        return Fraction(sum(result * many for result, many in self._ways.items()), self._total)
