from functools import partial

import pytest

from sheetapp.core.campaign.hand_out import character_copy
from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused
from sheetapp.games.plasmic.model import Category, Challenge, Option, Resettling, Spending
from sheetapp.games.plasmic.rules import casting, mind, stealing
from sheetapp.games.plasmic.rules.derived import being_cast, open_spending
from sheetapp.games.plasmic.rules.dice import Method
from sheetapp.games.plasmic.rules.stealing import Target
from tests.games.plasmic.builders import (
    DOOR,
    LIGHT,
    NO_DICE,
    choosing,
    first,
    hosted,
    own,
    spell,
    table,
    wizard,
)


def cast(margin, *others, of=None):
    doc = table(wizard(of or hosted(), hosted("Door")), *others)
    return casting.end_challenge(doc, "ilse", first(doc).id, margin).doc


def spend(doc, let_go=False):
    return casting.spend(doc, "ilse", first(doc).id, let_go)


def rolled(*faces, **stats):
    return casting.challenge(table(wizard(hosted(), **stats)), "ilse", LIGHT, TypedDice(*faces)).doc


def test_a_win_by_two_buys_resettling_a_minute_and_a_feather():
    doc = casting.go_on(rolled(2, 5), "ilse", LIGHT, None, TypedDice(3)).doc
    assert first(doc).casting == Spending("it flinched", 4)
    doc, entry = spend(choosing(doc, "a minute", "a feather's"))
    assert entry.title == "Ilse casts Weightlessness"
    assert entry.lines[-2:] == ("It stays (1).", "4 of 4 spent.")
    assert first(doc) == hosted(just_cast=True)
    assert [(x.spell_id, x.hours_left) for x in doc.sheets[0].effects] == [(LIGHT, 0)]


def test_a_flinch_by_one_lets_the_spell_leave_and_a_rival_with_room_takes_it():
    doc = cast(-1, wizard(id="hux"))
    assert first(doc).casting == Spending("you flinched", 3)
    named = "whatever you name aloud or point out"
    doc, entry = spend(choosing(doc, "a minute", named, homing="leave"), True)
    assert entry.title == "Weightlessness has its way with Ilse"
    assert entry.lines[-2:] == ("It leaves the mind.", "3 of 3 spent.")
    assert first(doc).place == "loose"
    doc, entry = stealing.steal(doc, "hux", Target("ilse", LIGHT), Method(), NO_DICE)
    assert not entry.throws
    assert doc.sheet("hux").spells == (hosted(),)
    assert first(doc) == spell(place="gone")


def test_an_unsettled_spell_resettled_for_two_stays_unsettled_with_nothing_left():
    doc, entry = spend(choosing(cast(1, of=hosted(tag="unsettled")), "a minute"))
    assert entry.lines[-2:] == ("It stays, still unsettled (2).", "3 of 3 spent.")
    assert (first(doc).place, first(doc).tag) == ("mind", "unsettled")


def test_paying_three_clears_unsettled_and_resettles():
    doc, entry = spend(choosing(cast(1, of=hosted(tag="unsettled")), homing="settle"))
    assert first(doc) == hosted(just_cast=True)
    assert entry.lines[-2] == "It stays, and is unsettled no more (3)."


def test_an_accommodating_spell_resettles_free_and_the_excess_is_the_gms():
    doc, entry = spend(cast(2, of=hosted(tag="accommodating")))
    assert entry.lines[-1] == "0 of 4 spent. The excess 4 is the GM's call."
    assert not doc.sheets[0].effects


@pytest.mark.parametrize(("price", "homing"), [(3, "resettle"), (4, "leave")])
def test_resettling_is_chosen_at_first_if_it_can_be_paid_for(price, homing):
    costly = own(place="mind", magnitude=1, resettling=Resettling(normal=price))
    assert first(cast(1, of=costly)).casting.homing == homing


def test_backing_down_casts_at_zero_and_resettles_even_an_unsettled_spell():
    doc = cast(casting.BACK_DOWN, of=hosted(tag="unsettled"))
    assert first(doc) == hosted(tag="unsettled", just_cast=True)


def test_backing_down_still_leaves_a_choice_between_free_options():
    colours = (Category("Colour", (Option(0, "red"), Option(0, "blue"))),)
    paint = own("Paint", "mind", 1, categories=colours)
    doc, entry = spend(choosing(cast(casting.BACK_DOWN, of=paint), "blue", homing="leave"))
    assert entry.lines[0] == "Colour: blue (0)."
    assert first(doc).place == "mind"


def test_a_tie_starts_the_challenge_again():
    doc, entry = casting.go_on(rolled(4, 1), "ilse", LIGHT, None, TypedDice(4, 2, 1))
    assert first(doc).casting == Challenge(2)
    assert [[face.value for face in throw.faces] for throw in entry.throws] == [[4], [2, 1]]


def test_the_spells_roll_can_be_called_across_the_table():
    doc = casting.go_on(rolled(6, 1, discipline=0), "ilse", LIGHT, 6, NO_DICE).doc
    assert first(doc).casting == Spending("you flinched", 7)


def test_the_casters_roll_is_made_once():
    with pytest.raises(Refused, match="rolled already"):
        casting.challenge(rolled(1, 1), "ilse", LIGHT, TypedDice(6, 6))


def test_overspending_and_losing_a_spell_unawares_are_refused():
    with pytest.raises(Refused, match="takes 4 motivity, and there is only 3"):
        spend(choosing(cast(1), "a passing breeze's"))
    with pytest.raises(Refused, match="would leave the mind"):
        spend(choosing(cast(1), homing="leave"))


@pytest.mark.parametrize(
    "rule",
    [
        lambda doc: casting.challenge(doc, "ilse", DOOR, TypedDice(1, 1)),
        lambda doc: casting.end_challenge(doc, "ilse", LIGHT, 5),
        lambda doc: mind.release(doc, "ilse", LIGHT),
    ],
)
def test_a_casting_under_way_must_be_finished_first(rule):
    with pytest.raises(Refused, match="Finish"):
        rule(cast(1))


def test_only_a_spell_in_the_mind_is_cast():
    with pytest.raises(Refused, match="not in the mind"):
        cast(1, of=spell(place="gone"))


def test_a_second_casting_ends_the_race_for_the_first_but_not_for_a_loose_spell():
    cast_before = hosted("Door", just_cast=True, raced_by=("hux",))
    loose = spell("Porter", "loose", raced_by=("hux",))
    doc = casting.end_challenge(table(wizard(hosted(), cast_before, loose)), "ilse", LIGHT, 0).doc
    assert doc.sheets[0].spells == (hosted(just_cast=True), hosted("Door"), loose)


def left_to_gm():
    return casting.leave_to_gm(cast(-2), "ilse", LIGHT).doc


def test_a_flinch_left_to_the_gm_holds_up_only_its_own_spell():
    doc = casting.end_challenge(left_to_gm(), "ilse", DOOR, 1).doc
    assert being_cast(doc.sheets[0]).id == DOOR
    for rule in (casting.take_back, partial(casting.end_challenge, margin=1)):
        with pytest.raises(Refused, match="Finish"):
            rule(doc, "ilse", LIGHT)


def test_the_gms_copy_spends_a_flinch_that_was_left_to_it_once():
    copy = character_copy(left_to_gm(), "ilse")
    doc = spend(choosing(copy, "until you dismiss it", homing="leave"), True).doc
    assert first(doc).place == "loose"
    with pytest.raises(Refused, match="no motivity to spend"):
        spend(doc)


def test_a_flinch_spent_on_both_laptops_makes_one_effect():
    taken_back = casting.take_back(left_to_gm(), "ilse", LIGHT).doc
    assert open_spending(taken_back.sheets[0]).motivity == 4
    ours, theirs = (spend(choosing(d, "a minute")).doc for d in (taken_back, left_to_gm()))
    assert ours.sheets[0].effects == theirs.sheets[0].effects
    assert ours.sheets[0].effects[0].id


def test_motivity_that_the_caster_won_is_not_left_to_the_gm():
    with pytest.raises(Refused, match="only after the caster has flinched"):
        casting.leave_to_gm(cast(2), "ilse", LIGHT)


def test_the_players_see_that_a_spell_is_loose_but_not_which():
    doc = table(wizard(hosted(casting=Spending("it flinched", 3, "leave"))))
    shown = casting.spend(doc, "ilse", LIGHT, let_go=True).entry.shown
    assert (shown.sheets, shown.words) == (("ilse",), "casts a spell, and it is loose")
