import pytest

from sheetapp.core.dice import NeedDice, Total, TypedDice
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


@pytest.mark.parametrize(
    ("pool", "faces", "line"),
    [
        (Pool(3), (4,), "X 1d6: 4."),
        (Pool(4), (4,), "X 1d6+1: 4 + 1 = 5."),
        (Pool(6, wild=True), (5, 1, 2), "X 2d6: 5 − 2 = 3."),
        (Pool(6, wild=True), (5, 1, 1), "X 2d6: two wild 1s make 0."),
    ],
)
def test_a_roll_shows_its_working(pool, faces, line):
    assert roll(pool, "X", TypedDice(*faces)).line == line


def test_wild_faces_are_marked():
    faces = roll(Pool(6, wild=True), "", TypedDice(6, 6, 2)).throw.faces
    assert [(each.note, each.tone) for each in faces] == [
        ("", "plain"),
        ("wild", "good"),
        ("wild", "plain"),
    ]


@pytest.mark.parametrize(("pips", "label"), [(3, "X"), (6, "X, the wild die last")])
def test_real_dice_are_asked_for_with_the_wild_one_last(pips, label):
    with pytest.raises(NeedDice) as need:
        roll(Pool(pips, wild=True), "X", TypedDice())
    assert need.value.label == label


def test_after_a_total_the_wild_die_is_asked_for_alone():
    with pytest.raises(NeedDice, match=r"^X: the wild die: d6$"):
        roll(Pool(12, wild=True), "X", TypedDice(Total(12)))
