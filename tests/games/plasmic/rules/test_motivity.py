from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import replace
from sheetapp.games.plasmic.model import Pick, Spell, Spending
from sheetapp.games.plasmic.rules.catalogue import shipped
from sheetapp.games.plasmic.rules.motivity import bill, is_too_costly, spend_at_random, with_pick
from tests.games.plasmic.builders import hosted, listing, picks


def picked(spending, *texts):
    for text in texts:
        spending = with_pick(hosted(), spending, *picks(listing(), text))
    return spending


def test_a_category_takes_one_option_and_a_second_click_gives_it_back():
    spending = picked(Spending("it flinched", 5), "a passing breeze's", "a minute", "a feather's")
    assert bill(hosted(), spending).spent == 1 + 1 + 2
    assert bill(hosted(), picked(spending, "a feather's")).spent == 1 + 1


def test_picks_survive_reordering_and_rewording_the_listing():
    spending = picked(Spending("it flinched", 5), "a feather's")
    categories = tuple(
        replace(c, name="x", options=tuple(replace(o, text="y") for o in reversed(c.options)))
        for c in reversed(listing().categories[1:])
    )
    edited = Spell(replace(listing(), categories=categories), "mind")
    assert [option.price for _, option in bill(edited, spending).bought] == [0, 2]


def test_a_pick_that_was_edited_away_falls_back_to_the_free_option():
    gone = (Pick(listing().categories[0].id, "gone"), Pick("gone", "gone"))
    now = bill(hosted(), Spending("it flinched", 3, "settle", gone))
    assert (now.homing, now.spent, len(now.bought)) == ("resettle", 1, 3)


@pytest.mark.parametrize(
    ("before", "then", "too_costly"),
    [
        ((), "a feather's", False),
        ((), "a passing breeze's", True),
        (("a passing breeze's", "a minute"), "a feather's", False),
        (("a passing breeze's",), "yourself", True),
    ],
)
def test_an_option_is_too_costly_if_it_overspends_and_saves_nothing(before, then, too_costly):
    spending = picked(Spending("it flinched", 3), *before)
    assert is_too_costly(hosted(), spending, picked(spending, then)) == too_costly


@given(
    st.sampled_from(shipped()),
    st.sampled_from(["none", "accommodating", "unsettled"]),
    st.integers(0, 99),
    st.integers(0, 999),
)
def test_a_spell_never_overspends_at_random(chosen, tag, motivity, seed):
    cast = Spell(chosen, "mind", tag)
    spending = spend_at_random(cast, Spending("you flinched", motivity), Random(seed))
    assert min(motivity, 3) <= bill(cast, spending).spent <= motivity


def test_a_spell_at_random_sometimes_stays_and_sometimes_leaves():
    spending = Spending("you flinched", 4)
    fates = {spend_at_random(hosted(), spending, Random(seed)).homing for seed in range(30)}
    assert fates == {"leave", "resettle"}


def test_with_nothing_to_spend_a_spell_picks_nothing():
    assert spend_at_random(hosted(), Spending("you flinched", 0), Random(1)).picks == ()
