import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import Refused
from sheetapp.games.plasticine.rules.notation import (
    dice_text,
    metres_text,
    parse_called_attack,
    parse_exact,
    parse_metres,
    parse_pips,
)


@pytest.mark.parametrize("text", ["10", "3d6+1", " 3D6 + 1 ", "3D+1", "2d6+4", "10 pips", "+3d6+1"])
def test_pips_are_read_as_people_type_them(text):
    assert parse_pips(text) == 10


@given(st.integers(0, 999))
def test_pips_read_back_from_their_dice(pips):
    assert parse_pips(dice_text(pips)) == pips


@pytest.mark.parametrize("text", ["0.5", "0,5", ".5", "1/2", "½", " 0.50 "])
def test_a_half_is_stored_one_way(text):
    assert parse_exact(text) == "0.5"


def test_distances_take_their_units():
    assert [parse_metres(t) for t in ("30 m", "1 km", "1,5km", "1,000", "2,5")] == [
        "30",
        "1000",
        "1500",
        "1000",
        "2.5",
    ]


@pytest.mark.parametrize("parse", [parse_pips, parse_exact, parse_metres])
@pytest.mark.parametrize("text", ["", "lots", "-1", "3d8", "1/0", "1e9", "nan", "9" * 5000, "²"])
def test_nonsense_is_refused(parse, text):
    with pytest.raises(Refused):
        parse(text)


def test_each_reader_takes_its_limits_and_no_more():
    assert (parse_pips("333d6"), parse_exact("99"), parse_exact("1", least=1)) == (999, "99", "1")
    for read in (
        lambda: parse_pips("1000"),
        lambda: parse_exact("99.001"),
        lambda: parse_exact("0.999", least=1),
    ):
        with pytest.raises(Refused):
            read()


def test_distances_are_written_in_kilometres_from_one_on():
    assert [metres_text(m) for m in (900, 1000, 1500, 1550)] == [
        "900 m",
        "1 km",
        "1.5 km",
        "1550 m",
    ]


@pytest.mark.parametrize(
    "text", ["17 9", "17,9", "17/9", "ACC 17, effect 9", " acc: 17  Effect: 9.", "acc17 9"]
)
def test_a_called_attack_is_read_as_people_type_it(text):
    assert parse_called_attack(text) == (17, 9)


def test_a_called_acc_can_stand_alone_and_an_effect_can_be_nothing():
    assert [parse_called_attack(text) for text in ("179", "ACC 17", "17 0")] == [
        (179, None),
        (17, None),
        (17, 0),
    ]


@pytest.mark.parametrize(
    "text", ["", "effect 9", "17 9 4", "17 -9", "17.5", "ACC -3", "17 effect -9", "9" * 6]
)
def test_a_call_that_could_be_misread_is_refused(text):
    with pytest.raises(Refused, match="such as 17 9"):
        parse_called_attack(text)
