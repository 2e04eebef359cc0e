import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.distribution import Distribution
from sheetapp.core.match_ups import MatchUp, exchange, harm, together, verdict


def certain(dealt, their_left, taken, our_left):
    ours = harm(Distribution.certain(dealt), their_left, "")
    return exchange(ours, harm(Distribution.certain(taken), our_left, ""))


@given(st.integers(0, 12), st.integers(0, 30))
def test_like_rolls_together_are_their_sum_up_to_the_limit(times, most):
    whole = Distribution.sum([Distribution.die(4)] * times)
    assert together(Distribution.die(4), times, most) == whole.map(lambda n: min(n, most))


@pytest.mark.parametrize(
    ("sides", "theirs", "grave"),
    [
        (4, "takes 2.5: falls 25%", True),
        (3, "takes 2.0", False),
    ],
)
def test_a_fall_is_named_if_it_can_happen_and_is_grave_from_a_quarter(sides, theirs, grave):
    found = exchange(harm(Distribution.certain(9), 2, ""), harm(Distribution.die(sides), 4, ""))
    assert found[:3] == ("deals 2.0: fells 100%", theirs, grave)


def test_each_side_takes_its_targets_in_turn():
    rows = [
        [certain(2, 12, 1, 6), certain(1, 3, 2, 6)],
        [certain(1, 12, 1, 2), certain(2, 3, 1, 2)],
    ]
    # The foes last 12 / 3 + 3 / 3 rounds, Ada 6 / 3, and Bo 2 / 2.
    assert re.findall(r"(all|Bo|party) in about (\d+)", verdict(rows, ["Ada", "Bo"])) == [
        ("all", "5"), ("Bo", "1"), ("party", "3"),
    ]  # fmt: skip


def test_there_is_no_verdict_without_damage_and_no_end_without_harm():
    assert verdict([[MatchUp("steals 5%", "loses 5%")]], ["Ada"]) == verdict([[]], ["Ada"]) == ""
    assert "if ever" in verdict([[certain(0, 5, 1, 5)]], ["Ada"])
    assert "over" in verdict([[certain(1, 21, 1, 5)]], ["Ada"])
    assert "over" not in verdict([[certain(1, 20, 1, 5)]], ["Ada"])


def test_those_who_are_down_already_take_no_felling():
    standing = [certain(2, 12, 1, 6)]
    rows = [[*standing, certain(2, 0, 0, 6)], [certain(0, 12, 1, 0), certain(0, 0, 0, 0)]]
    assert verdict(rows, ["Ada", "Bo"]) == verdict([standing], ["Ada"])
