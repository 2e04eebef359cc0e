import pytest

from sheetapp.core.record import Refused
from sheetapp.games.plasticine.model.units import MAX_PIECES
from sheetapp.games.plasticine.rules.power_notation import parse_limitations, parse_parts


def test_a_power_has_room_for_so_many_parts():
    most = "Move 10 m;" * MAX_PIECES
    assert len(parse_parts(most)) == MAX_PIECES
    with pytest.raises(Refused, match=f"room for {MAX_PIECES}"):
        parse_parts(f"{most} Move 1 m")


def test_a_piece_that_is_too_long_is_refused_as_that():
    longest = f"{'x' * 1996} (1)"
    assert parse_limitations(longest, ())[0].value == "1"
    with pytest.raises(Refused, match="more than 2,000 letters"):
        parse_limitations(f"x{longest}", ())
