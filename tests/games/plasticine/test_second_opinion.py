"""The odds against icepool, with dice that are built from the book."""

from fractions import Fraction

import icepool
import pytest

from sheetapp.games.plasticine.odds import rolls
from sheetapp.games.plasticine.rules.dice import Pool

DEPTH = 10  # icepool cuts the wild die's sixes off here, and we do not
CUT_OFF = Fraction(2, 6**DEPTH)


def book_roll(pips, modifier=0, wild=False):
    count, flat = divmod(pips, 3)
    if not (wild and count):
        return (count @ icepool.d6 + flat + modifier).clip(0, None)
    rest = (count - 1) @ icepool.d6 + flat + modifier
    after_a_one = icepool.d6.map(lambda face: 0 if face == 1 else rest - face)
    after_a_six = rest + 6 + icepool.d6.explode(depth=DEPTH)
    total = icepool.Die([after_a_one, *(rest + face for face in (2, 3, 4, 5)), after_a_six])
    return total.clip(0, None)


@pytest.mark.parametrize("wild", [False, True])
@pytest.mark.parametrize(("pips", "modifier"), [(2, 0), (3, 0), (10, 0), (8, -6), (22, 3)])
def test_the_chance_to_reach_each_total(pips, modifier, wild):
    die = book_roll(pips, modifier, wild)
    for total in range(50):
        ours = rolls.chance_to_beat(Pool(pips, modifier, wild), total, 0)
        assert ours == die.probability(">=", total)


@pytest.mark.parametrize("wild", [False, True])
@pytest.mark.parametrize(("mine", "theirs"), [(10, 8), (3, 12), (19, 9), (2, 3)])
def test_the_chance_to_beat_another_roll(mine, theirs, wild):
    expected = (book_roll(mine, 0, wild) > book_roll(theirs, -1, wild)).probability(True)
    ours = rolls.chance_to_beat(Pool(mine, 0, wild), Pool(theirs, -1, wild))
    assert abs(ours - expected) <= (CUT_OFF if wild else 0)
