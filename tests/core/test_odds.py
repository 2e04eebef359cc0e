from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.odds import percent


@pytest.mark.parametrize(
    ("chance", "text"),
    [("0", "0%"), ("1", "100%"), ("0.625", "63%"), ("0.004", "0.4%"), ("0.996", "99.6%")],
)
def test_a_chance_reads_as_a_percentage(chance, text):
    assert percent(Fraction(chance)) == text


@given(st.integers(2, 10**30))
def test_only_certainty_shows_as_none_or_all(n):
    assert {percent(Fraction(1, n)), percent(1 - Fraction(1, n))}.isdisjoint({"0%", "100%"})
