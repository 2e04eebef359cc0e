import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.games.plasticine.rules.dice import Pool, roll


@pytest.mark.parametrize(
    ("wild", "total"), [((6, 6, 3), 25), ((1, 4), 6), ((1, 1), 0), ((6, 1), 17), ((1, 6), 4)]
)
def test_the_wild_die_rolls_on_subtracts_or_loses_all(wild, total):
    dice = TypedDice(4, 5, *wild)
    assert roll(Pool(10, wild=True), "", dice).total == total
    assert not dice.left


def test_one_or_two_pips_are_a_flat_number_and_totals_stop_at_zero():
    assert roll(Pool(2, wild=True), "", TypedDice()).total == 2
    assert roll(Pool(3, -6), "ACC", TypedDice(2)).line == "ACC 1d6 −6: 2 − 6 stops at 0."
