import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import Refused
from sheetapp.games.plasticine.rules.notation import (
    dice_text,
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
