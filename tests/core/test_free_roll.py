from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetapp.core.dice import RandomDice, Total, TypedDice
from sheetapp.core.distribution import Distribution
from sheetapp.core.free_roll import free_odds, is_meant_as_roll, parse_roll, roll_freely
from sheetapp.core.record import MAX_NUMBER, Refused
from tests.games.masters.builders import master


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        *(
            (each, "2d6 + 1")
            for each in ("2d6+1", " 2 D 6 + 1 ", "２ｄ６＋１", "/r 2d6+1", "+2d6+01")
        ),
        *((each, "d20") for each in ("d20", "1d20", "Roll D20", "/roll d20", "d20: luck")),
        *((each, "3d6 − d4") for each in ("3d6 - 1d4", "3d6−d4", "3d6 – 1d4")),
        ("d%", "d100"),
        ("5+d8", "5 + d8"),
        ("-d4+0", "− d4 + 0"),
        ("500d6", "500d6"),
    ],
)
def test_rolls_are_read_as_people_type_them(typed, text):
    assert is_meant_as_roll(typed)
    assert parse_roll(typed).text == text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2d", "how many sides"),
        ("2d6+", "must follow the last +"),
        ("2d6 d8", "Put + or − before “d8”"),
        ("2d6*2", "“*2” is not understood"),
        ("4d6 drop lowest", "“drop lowest” is not understood"),
        ("4d6kh3", "“kh3” is not understood"),
        ("(2d6)", "is not understood"),
        ("0d6", "at least one die"),
        ("d1", "from 2 to 1,000 sides"),
        ("d1001", "from 2 to 1,000 sides"),
        ("501d6", "500 at most"),
        ("300d6-201d6", "500 at most"),
        ("100d1000", "99,999 at most"),
        ("d6+" + "9" * 5000, "99,999 at most"),
    ],
)
def test_a_bad_roll_says_what_is_wrong(typed, cause):
    assert is_meant_as_roll(typed)
    with pytest.raises(Refused) as refusal:
        parse_roll(typed)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("text", ["", "rest", "Drakon", "3 dockhands", "defend", "12", "roll"])
def test_a_name_is_no_roll(text):
    assert not is_meant_as_roll(text)


def test_the_entry_shows_the_working_and_what_it_was_for():
    roll = parse_roll("2d6 - d4 + 1 for Élodie's luck")
    entry = roll_freely(master(4), roll, TypedDice(Total(3), 4)).entry
    assert (entry.action, entry.result) == ("2d6 − d4 + 1 for Élodie's luck", "0")
    assert entry.lines == ("3 − 4 + 1 = 0.",)
    assert "Élodie" not in entry.shown.words


def test_the_odds_are_those_of_adding_the_dice():
    die = Distribution.die
    totals = die(6) + die(6) + die(8) - die(4) - 2
    odds = free_odds(parse_roll("2d6+d8-d4-2"))
    assert [(b.label.replace("−", "-"), b.chance) for b in odds.bars] == [
        (str(total), chance) for total, chance in totals.items()
    ]
    assert free_odds(parse_roll("2d6")).headlines[0][:2] == ("7 or more", Fraction(21, 36))


def test_a_large_pool_is_charted_in_groups_and_a_huge_one_gives_its_range():
    bars = free_odds(parse_roll("100d6")).bars
    assert len(bars) <= 40 and sum(bar.chance for bar in bars) == 1
    huge = free_odds(parse_roll("500d100"))
    assert (huge.bars, huge.note[:32]) == ((), "500 to 50000, 25250 on average. ")


PIECES = [*"dD+-−%*#:( 0169²٣", "d6", "2d", "20", "500", "99999", " for ", "roll ", "\n", "x"]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text(max_size=12))
def test_any_text_is_refused_or_rolls_within_its_range(text):
    is_meant_as_roll(text)
    try:
        roll = parse_roll(text)
    except Refused:
        return
    assert parse_roll(roll.text) == roll._replace(purpose="")
    total = roll_freely(None, roll, RandomDice(Random(1))).entry.shown.total
    assert -MAX_NUMBER <= roll.least <= total <= roll.most <= MAX_NUMBER
