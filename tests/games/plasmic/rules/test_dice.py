import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused
from sheetapp.games.plasmic.model import Rules
from sheetapp.games.plasmic.rules.dice import Side, opposing_roll, roll_side
from sheetapp.games.plasmic.rules.wording import verdict
from tests.games.plasmic.builders import NO_DICE


@pytest.mark.parametrize(
    ("rating", "faces", "result", "notes"),
    [(0, (5, 2), 2, ["", "kept"]), (1, (4,), 4, [""]), (3, (2, 6, 6), 6, ["", "kept", ""])],
)
def test_a_side_keeps_its_highest_die_or_at_zero_the_lower_of_two(rating, faces, result, notes):
    roll = roll_side(Rules(), Side("Ilse", "Discipline", rating), TypedDice(*faces))
    assert (roll.kept, [face.note for face in roll.throw.faces]) == (result, notes)


def test_a_called_number_is_one_that_the_die_can_show():
    assert [opposing_roll(Rules(), Side("", "", 1), NO_DICE, n).kept for n in (1, 6)] == [1, 6]
    for called in (0, 7):
        with pytest.raises(Refused, match=f"A d6 cannot show {called}"):
            opposing_roll(Rules(), Side("", "", 1), NO_DICE, called)


def test_a_margin_is_told_as_a_win_a_tie_or_a_loss():
    assert [verdict(margin) for margin in (1, 0, -1)] == ["won by 1", "a tie", "lost by 1"]
