from fractions import Fraction

import icepool
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.distribution import Distribution

WAYS = st.dictionaries(st.integers(-5, 9), st.integers(1, 6), min_size=1, max_size=5)


def chances(die):
    return [(result, Fraction(ways, die.denominator())) for result, ways in die.items()]


@given(WAYS, WAYS)
def test_it_agrees_with_icepool(first, second):
    a, b, x, y = Distribution(first), Distribution(second), icepool.Die(first), icepool.Die(second)
    lowest = min(first)
    pairs = [
        (a + b + 2, x + y + 2),
        (a - b - 1, x - y - 1),
        (Distribution.sum([a, a, Distribution.die(4)]), 2 @ x + icepool.d(4)),
        (a.map(abs), x.map(abs)),
        (a.then(lambda n: b + n if n > 0 else a), x.map(lambda n: y + n if n > 0 else x)),
        (
            (a + b).given(lambda n: n >= lowest + max(second)),
            (x + y).truncate(lowest + max(second)),
        ),
    ]
    for ours, theirs in pairs:
        assert list(ours.items()) == chances(theirs)
        assert ours.mean() == theirs.mean()
        assert ours.chance(lambda n: n > 3) == theirs.probability(">", 3)
        assert Distribution.from_chances(dict(ours.items())) == ours


def test_an_impossible_result_is_not_listed():
    assert list(Distribution.success(Fraction(1)).items()) == [(1, 1)]
    assert Distribution.success(Fraction(1, 3))[0] == Fraction(2, 3)
