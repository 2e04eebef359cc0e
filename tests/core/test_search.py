from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.search import fold, matches, sort_key


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("elodie", "Élodie"),
        ("Élodie", "E\u0301lodie"),
        ("ÉLODIE", "elodie"),
        ("d'arcy", "D’Arcy"),
        ("d’arcy", "D'Arcy"),
        ("d´arcy", "DʼArcy"),
        ("darcy", "D’Arcy"),
        ("strasse", "Straße"),
        ("soren lukasz aesir thor", "Þór, Æsir, Łukasz and Søren"),
        ("isik", "Işık"),
        ("istanbul", "İSTANBUL"),
        ("d6-1", "3d6−1"),
        ("3x", "3× a day"),
        ('"go"', "“Go”"),
        ("fire", "ﬁre"),
        ("longsword", "long\xadsword"),
        ("οδυσσευσ", "Ὀδυσσεύς"),
        ("алена", "Алёна"),
        ("שלום", "שָׁלוֹם"),
        ("guard 2", "Guard\xa0２"),
        ("  ", "anything"),
    ],
)
def test_a_search_finds(query, text):
    assert matches(query, text)


@pytest.mark.parametrize(
    ("query", "text"), [("李", "Olive"), ("dragon", "🐉"), ("elodie x", "Élodie"), ("ab", "a b")]
)
def test_a_search_does_not_find(query, text):
    assert not matches(query, text)


def test_each_word_can_be_in_another_text_but_none_spans_two():
    assert matches("spy ilse", "Ilse", "a spy")
    assert not matches("sea", "Ilse", "a spy")


@pytest.mark.parametrize(
    "names",
    [
        ["Ærin", "anna", "D’Arcy", "Dave", "Élodie", "eve", "Łukasz", "Mo", "Zoë", "Жук", "Зоя"],
        ["Guard", "Guard 2", "guard 9", "Guard 10", "Guard-11"],
        ["−2", "-1", "0", "+1", "2", "10", "a"],
    ],
)
def test_names_sort_as_in_an_index(names):
    assert sorted(Random(1).sample(names, len(names)), key=sort_key) == names


@given(st.text(), st.text())
def test_any_text_finds_itself_and_sorts_beside_any_other(one, other):
    assert matches(one, other, one)
    assert fold(one + " " + other) == f"{fold(one)} {fold(other)}"
    assert len(sorted([one, other], key=sort_key)) == 2
