from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.dice import MAX_POOL, NeedDice, RandomDice, TypedDice, parse_faces, pool_name
from sheetapp.core.record import Refused


@pytest.mark.parametrize("text", ["3 5 6", "3,5,6", " 3, 5;  6 ", "3 + 5 + 6", "３ ５ ６"])
def test_faces_are_read_as_people_type_them(text):
    assert parse_faces(text, [6, 6, 6]) == (3, 5, 6)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3 7", "A d6 cannot show 7"),
        ("0 1", "cannot show 0"),
        ("3", "2 needed, 1 typed"),
        ("1 2 3", "2 needed, 3 typed"),
        ("3 x", "“x” is not a face"),
        ("-3 2", "not a face"),
        ("9" * 5000, "not a face"),
    ],
)
def test_wrong_faces_are_refused_with_the_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        parse_faces(text, [6, 6])


def test_typed_dice_ask_for_what_they_lack():
    dice = TypedDice(1, 2)
    assert dice.roll([4], "first") == (1,)
    with pytest.raises(NeedDice) as need:
        dice.roll([6, 8, 8], "second")
    assert (need.value.label, pool_name(need.value.sides)) == ("second", "2d8")


@given(st.lists(st.sampled_from([4, 6, 20]), max_size=30), st.integers())
def test_what_the_app_rolls_can_be_typed(sides, seed):
    faces = RandomDice(Random(seed)).roll(sides, "")
    assert parse_faces(" ".join(map(str, faces)), sides) == faces


@pytest.mark.parametrize("dice", [TypedDice(), RandomDice(Random())])
def test_a_pool_past_the_limit_is_refused(dice):
    with pytest.raises(Refused, match=str(MAX_POOL)):
        dice.roll([6] * (MAX_POOL + 1), "")


def totalled(text, sides, wild=False):
    """Answer the request for a total, as the window does."""
    with pytest.raises(NeedDice) as need:
        TypedDice().total(sides, "Pool", wild)
    faces = TypedDice(*parse_faces(text, sides, need.value.summed)).total(sides, "Pool", wild)
    return [(face.sides, face.value, face.note) for face in faces]


def test_a_total_is_kept_as_a_total_and_no_faces_are_made_up():
    assert totalled("11", [6, 6, 8]) == [(0, 11, "total of 2d6, d8")]
    assert totalled("1 2 8", [6, 6, 8]) == [(6, 1, ""), (6, 2, ""), (8, 8, "")]
    assert totalled("5", [6]) == [(6, 5, "")]


def test_a_wild_die_is_given_apart_from_the_total():
    assert totalled("9 6", [6] * 3, wild=True) == [(0, 9, "total of 2d6"), (6, 6, "")]
    assert totalled("3 6", [6] * 2, wild=True) == [(6, 3, ""), (6, 6, "")]
    with pytest.raises(NeedDice, match="Pool: the wild die: d6"):
        totalled("9", [6] * 3, wild=True)


@pytest.mark.parametrize(("total", "fine"), [(1, False), (2, True), (12, True), (13, False)])
def test_a_total_must_be_possible(total, fine):
    if fine:
        assert totalled(str(total), [6, 6])[0][1] == total
    else:
        with pytest.raises(Refused, match="from 2 to 12"):
            totalled(str(total), [6, 6])
