import pytest

from sheetapp.core.record import Refused
from sheetapp.games.platemail.rules.parsing import parse_acs, parse_cl, parse_names, parse_pools


def test_typed_lists():
    assert parse_acs("7, 4  4") == (4, 7)
    assert len(parse_names(",".join(map(str, range(20))))) == 20
    with pytest.raises(Refused, match="20 at most"):
        parse_names(",".join(map(str, range(21))))


def test_a_pool_is_typed_for_one_level_or_for_all_99():
    assert [len(parse_pools("2, " * count)) for count in (1, 99)] == [1, 99]
    for count in (0, 100):
        with pytest.raises(Refused, match="at each level"):
            parse_pools("2 " * count)


def test_a_variable_casting_level_is_typed_as_a_word():
    assert [parse_cl(text) for text in ("Var.", " 3")] == [0, 3]
