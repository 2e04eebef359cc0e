from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.campaign import roster
from sheetapp.core.campaign.hand_out import character_copy
from sheetapp.core.record import Refused, replace
from sheetapp.games.elementals.game import GAME
from sheetapp.games.elementals.model import Call
from sheetapp.games.elementals.rules import damage, scene
from sheetapp.storage.codec import encode
from tests.games.elementals.builders import creature, example, file

CAST = file(*(creature(each, {"Heat": 9}, present=True) for each in "abc"))


def after_turns(doc, order):
    for sheet_id in order:
        doc = scene.give_turn(doc, sheet_id).doc
    return doc


def left(doc):
    return "".join(each.id for each in scene.waiting(doc))


def test_each_actor_picks_the_next_and_nobody_goes_twice():
    doc = after_turns(CAST, "ba")
    assert (doc.round, left(doc)) == (1, "c")
    with pytest.raises(Refused, match="Still to act: 1"):
        scene.give_turn(doc, "b")
    doc = after_turns(doc, "cc")
    assert (doc.round, left(doc)) == (2, "ab")


def test_the_fallen_are_not_waited_for():
    doc = damage.hurt(after_turns(CAST, "a"), "b", 9).doc
    assert left(doc) == "c"
    with pytest.raises(Refused, match="out of play"):
        scene.give_turn(doc, "b")


@pytest.mark.parametrize("original", "ab")
def test_a_copy_of_someone_who_has_acted_has_a_turn_of_its_own(original):
    doc = roster.copies(GAME, after_turns(CAST, "ab"), [original], 1, Random(1))
    assert len(scene.waiting(doc)) == 2


@given(st.lists(st.tuples(st.booleans(), st.sampled_from("abc")), max_size=40))
def test_nobody_is_skipped_or_acts_twice_as_the_cast_changes(steps):
    doc, acted = CAST, set()
    for moves, sheet_id in steps:
        if moves:
            doc = roster.set_present(GAME, doc, [sheet_id], not doc.sheet(sheet_id).present)
        elif doc.sheet(sheet_id) in scene.candidates(doc):
            if {each.id for each in doc.cast} <= acted:
                acted = set()
            assert sheet_id not in acted
            acted.add(sheet_id)
            doc = scene.give_turn(doc, sheet_id).doc
        assert set(left(doc)) == {each.id for each in doc.cast} - acted


def test_the_end_of_the_scene_pays_the_players_present_and_ends_the_turns():
    doc = after_turns(CAST, "a").put(
        replace(CAST.sheet("b"), got_goal=True, goal="Escape"),
        replace(CAST.sheet("c"), role="npc", call=Call(7)),
        creature("absent"),
    )
    doc, entry = scene.end_scene(doc, "abc")
    assert [sheet.xp for sheet in doc.sheets] == [2, 1, 0, 0]
    assert (entry.points, doc.round, left(doc)) == (3, 0, "abc")
    assert (doc.sheet("b").goal, doc.sheet("b").got_goal) == ("", False)
    assert doc.sheet("c").call is None


def test_the_elementals_heal_side_by_side():
    doc = CAST.put(replace(CAST.sheet("a"), spread=True), replace(CAST.sheet("c"), being="human"))
    for sheet_id, amount in zip("abc", (2, 4, 8), strict=True):
        doc = damage.hurt(doc, sheet_id, amount).doc
    doc, entry = scene.heal_all(doc)
    assert [sheet.condition[0] for sheet in doc.sheets] == [9, 9, 1]
    assert entry.title == "The elementals heal: 20 minutes"
    with pytest.raises(Refused, match="No elemental"):
        scene.heal_all(doc)


@pytest.mark.parametrize(("hours", "points"), [(1, [29, 30, 0, 17]), (2, [30, 30, 0, 17])])
def test_a_rest_heals_each_elemental_in_play_twelve_points_an_hour(hours, points):
    doc = file(*(creature(each, {"Heat": 30}, spread=True) for each in "abcd"))
    for sheet_id, amount in zip("abcd", (13, 12, 30, 13), strict=True):
        doc = damage.hurt(doc, sheet_id, amount).doc
    assert [sheet.points for sheet in scene.rest(doc, "abc", hours).doc.sheets] == points


def test_a_new_session_ends_the_turns_and_heals_nothing():
    hurt = damage.hurt(CAST, "a", 3).doc
    assert scene.new_session(after_turns(hurt, "ab"), "abc").doc == hurt


def test_those_left_to_act_are_listed_with_the_players_first():
    doc = CAST.put(replace(CAST.sheet("a"), role="npc"))
    assert [each.id for each in scene.candidates(doc)] == ["b", "c", "a"]
    assert [each.id for each in scene.earners(doc)] == ["b", "c"]


@pytest.mark.parametrize(("before", "after"), [("", "b"), ("b", "")])
def test_who_acted_and_left_has_a_turn_in_the_next_scene(before, after):
    doc = roster.set_present(GAME, after_turns(CAST, "a"), ["a"], False)
    doc = after_turns(scene.end_scene(doc, "bc").doc, before)
    doc = after_turns(roster.set_present(GAME, doc, ["a"], True), after)
    assert (doc.round, left(doc)) == (1, "ac")


def test_what_the_humans_have_learned_stays_in_the_campaign():
    doc = example("Night Shift")
    handed = character_copy(doc, doc.party[0].id)
    assert b"spray bottle" in encode(doc)
    assert b"spray bottle" not in encode(handed)
    assert (doc.party[0].turn, handed.sheets[0].turn) == ("acting", "waiting")


def test_a_copy_does_not_repeat_an_npcs_call_and_a_player_keeps_one_on_leaving():
    doc = CAST.put(
        replace(CAST.sheet("a"), role="npc", call=Call(7)), replace(CAST.sheet("b"), call=Call(8))
    )
    doc = roster.set_present(GAME, roster.copies(GAME, doc, ["a"], 1, Random(1)), ["b"], False)
    assert [each.call for each in doc.sheets] == [Call(7), None, Call(8), None]
