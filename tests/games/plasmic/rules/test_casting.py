from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasmic.model import Category, Challenge, Option, Spell, Spending
from sheetapp.games.plasmic.rules import casting, mind, scene, stealing
from sheetapp.games.plasmic.rules.catalogue import shipped
from sheetapp.games.plasmic.rules.dice import Method
from sheetapp.games.plasmic.rules.motivity import bill, spend_at_random, with_pick
from tests.games.plasmic.builders import choosing, hosted, listing, table, wizard


def cast(margin, *others, spell=None):
    doc = table(wizard(spell or hosted(), hosted("Door")), *others)
    return casting.end_challenge(doc, "ilse", 0, margin).doc


def first(doc):
    return doc.sheets[0].spells[0]


def test_a_win_by_two_buys_resettling_a_minute_and_a_feather():
    doc = casting.challenge(table(wizard(hosted())), "ilse", 0, TypedDice(2, 5)).doc
    doc = casting.go_on(doc, "ilse", None, TypedDice(3)).doc
    assert first(doc).casting == Spending("it flinched", 4)
    doc, entry = casting.spend(choosing(doc, picks=(1, 2, 0)), "ilse")
    assert entry.lines[-2:] == ("It stays (1).", "4 of 4 spent.")
    assert first(doc) == hosted(just_cast=True)
    assert [effect.spell for effect in doc.sheets[0].effects] == ["Weightlessness"]


def test_a_flinch_by_one_lets_the_spell_leave_and_a_rival_with_room_takes_it():
    doc = cast(-1, wizard(id="hux"))
    assert first(doc).casting == Spending("you flinched", 3)
    doc, entry = casting.spend(choosing(doc, homing="leave", picks=(1, None, 2)), "ilse", True)
    assert entry.lines[-2:] == ("It leaves the mind.", "3 of 3 spent.")
    assert first(doc).place == "loose"
    doc, entry = stealing.steal(doc, "hux", stealing.Target("ilse", 0), None, Method(), TypedDice())
    assert not entry.throws
    assert doc.sheet("hux").spells == (hosted(),)
    assert first(doc) == Spell(listing("Weightless"), "gone")


def test_an_unsettled_spell_resettled_for_two_stays_unsettled_with_nothing_left():
    doc = choosing(cast(1, spell=hosted(tag="unsettled")), picks=(1,))
    doc, entry = casting.spend(doc, "ilse")
    assert entry.lines[-2:] == ("It stays, still unsettled (2).", "3 of 3 spent.")
    assert (first(doc).place, first(doc).tag) == ("mind", "unsettled")


def test_paying_three_clears_unsettled_and_resettles():
    doc = choosing(cast(1, spell=hosted(tag="unsettled")), homing="settle")
    assert first(casting.spend(doc, "ilse").doc) == hosted(just_cast=True)


def test_an_accommodating_spell_resettles_free_and_the_excess_is_the_gms():
    doc, entry = casting.spend(cast(2, spell=hosted(tag="accommodating")), "ilse")
    assert entry.lines[-1] == "0 of 4 spent. The excess 4 is the GM's call."
    assert not doc.sheets[0].effects


def test_backing_down_casts_at_zero_and_resettles_even_an_unsettled_spell():
    doc = cast(casting.BACK_DOWN, spell=hosted(tag="unsettled"))
    assert first(doc) == hosted(tag="unsettled", just_cast=True)


def test_backing_down_still_leaves_a_choice_between_free_options():
    colours = (Category("Colour", (Option(0, "red"), Option(0, "blue"))),)
    spell = Spell(replace(listing("Door"), name="Paint", categories=colours), "mind")
    doc = choosing(cast(casting.BACK_DOWN, spell=spell), picks=(1,), homing="leave")
    doc, entry = casting.spend(doc, "ilse")
    assert entry.lines[0] == "Colour: blue (0)."
    assert first(doc).place == "mind"


def test_a_tie_starts_the_challenge_again():
    doc = casting.challenge(table(wizard(hosted())), "ilse", 0, TypedDice(4, 1)).doc
    doc, entry = casting.go_on(doc, "ilse", None, TypedDice(4, 2, 1))
    assert first(doc).casting == Challenge(2)
    assert [[face.value for face in throw.faces] for throw in entry.throws] == [[4], [2, 1]]


def test_the_spells_roll_can_be_called_across_the_table():
    doc = casting.challenge(table(wizard(hosted(), discipline=0)), "ilse", 0, TypedDice(6, 1)).doc
    assert first(casting.go_on(doc, "ilse", 6, TypedDice()).doc).casting.motivity == 7
    with pytest.raises(Refused, match="A d6 cannot show 7"):
        casting.go_on(doc, "ilse", 7, TypedDice())


def test_overspending_and_losing_a_spell_unawares_are_refused():
    with pytest.raises(Refused, match="takes 4 motivity, and there is only 3"):
        casting.spend(choosing(cast(1), picks=(0, 3)), "ilse")
    with pytest.raises(Refused, match="would leave the mind"):
        casting.spend(choosing(cast(1), homing="leave"), "ilse")


@pytest.mark.parametrize(
    "rule",
    [
        lambda doc: casting.challenge(doc, "ilse", 1, TypedDice(1, 1)),
        lambda doc: casting.end_challenge(doc, "ilse", 0, 5),
        lambda doc: mind.release(doc, "ilse", 0),
        scene.end_scene,
        scene.rest,
    ],
)
def test_a_casting_under_way_must_be_finished_first(rule):
    with pytest.raises(Refused, match="Finish"):
        rule(cast(1))


def test_a_category_takes_one_option_and_a_second_click_gives_it_back():
    spell, spending = hosted(), Spending("it flinched", 5)
    spending = with_pick(spell, with_pick(spell, spending, 1, 3), 1, 2)
    assert bill(spell, spending).spent == 1 + 2
    assert bill(spell, with_pick(spell, spending, 1, 2)).picks == (0, 0, 0)


def test_a_pick_that_was_edited_away_falls_back_to_the_free_option():
    spending = Spending("it flinched", 3, "settle", (9, 1, 0, 2, 2))
    assert bill(hosted(), spending).picks == (0, 1, 0)
    assert bill(hosted(), spending).homing == "resettle"


@given(
    st.sampled_from(shipped()),
    st.sampled_from(["none", "accommodating", "unsettled"]),
    st.integers(0, 99),
    st.integers(0, 999),
)
def test_a_spell_never_overspends_at_random(chosen, tag, motivity, seed):
    spell = Spell(chosen, "mind", tag)
    spent = bill(
        spell, spend_at_random(spell, Spending("you flinched", motivity), Random(seed))
    ).spent
    assert min(motivity, 3) <= spent <= motivity


def test_a_spell_at_random_sometimes_stays_and_sometimes_leaves():
    spending = Spending("you flinched", 4)
    fates = {spend_at_random(hosted(), spending, Random(seed)).homing for seed in range(30)}
    assert fates == {"leave", "resettle"}
