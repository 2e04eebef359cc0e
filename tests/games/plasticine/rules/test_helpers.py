import pytest

from sheetapp.core.campaign import roster
from sheetapp.core.campaign.hand_out import character_copy
from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasticine.game import GAME
from sheetapp.games.plasticine.rules import creation, edits, helpers, limits, rounds
from tests.games.plasticine.builders import (
    bodies,
    campaign,
    hero,
    hurt,
    limit,
    part,
    power,
    rated,
    use,
)
from tests.games.plasticine.moves import figures


def pack(count=3, **fields):
    bite = power(part("move", 10), name="Dash", limitations=(limit(uses=1),))
    return campaign(hero(), hero("dog", owner="a", helper_count=count, powers=(bite,), **fields))


def called_in(doc):
    return roster.set_present(GAME, doc, ["dog"], True)


def test_each_of_several_like_helpers_has_its_own_body_turn_and_uses():
    doc = called_in(pack())
    first, second, third = (sheet.id for sheet in doc.cast)
    assert [sheet.name for sheet in doc.cast] == ["dog", "dog 2", "dog 3"]
    doc = rounds.roll_round(hurt(doc, 7, who=second), TypedDice(5, 5, 5, 1, 1, 1, 6, 6, 6)).doc
    assert (bodies(doc), [s.id for s in rounds.to_act(doc)]) == ([30, 30, 23, 30], [third, first])
    doc = use(doc, "Dash", who=first).doc
    assert [limits.readiness_of(doc, sheet, "Dash").uses_left for sheet in doc.cast] == [0, 1, 1]
    doc = use(doc, "Dash", who=third).doc
    assert [limits.readiness_of(doc, sheet, "Dash").uses_left for sheet in doc.cast] == [0, 1, 0]


def test_like_helpers_follow_the_first_ones_build_and_cost_nothing_more():
    doc = called_in(pack())
    assert creation.budget(doc, doc.sheets[0]) == creation.budget(pack(), hero())
    doc = doc.put(edits.with_rating(doc, doc.sheet("dog"), "DEF", 12))
    assert [rated(doc, "DEF", sheet.id) for sheet in doc.cast] == [12] * 3
    assert not list(GAME.hints(doc, doc.cast[1]))
    with pytest.raises(Refused, match="built as dog"):
        edits.with_rating(doc, doc.cast[1], "DEF", 12)


def test_two_laptops_make_the_same_sheets_and_a_lower_count_takes_the_last_away():
    doc = called_in(pack())
    assert helpers.mustered(doc, ["dog"]) == doc == called_in(pack())
    fewer = helpers.with_helper(doc, replace(doc.sheet("dog"), helper_count=2))
    assert fewer.sheets[2:] == doc.sheets[2:3]


def test_helpers_already_in_the_scene_get_their_sheets_at_the_next_round():
    doc = rounds.roll_round(pack(2, present=True), TypedDice(*[6] * 6)).doc
    assert [sheet.name for sheet in rounds.to_act(doc)] == ["dog", "dog 2"]


@pytest.mark.parametrize(("count", "sheets"), [(1, 1), (50, 50), (9999, 50)])
def test_fifty_like_helpers_get_a_sheet_each(count, sheets):
    assert len(called_in(pack(count)).cast) == sheets


def test_one_of_several_is_whole_in_a_file_of_its_own():
    doc = called_in(pack())
    alone = character_copy(doc, doc.cast[1].id)
    assert figures(alone)[doc.cast[1].id] == figures(doc)[doc.cast[1].id]


def test_one_that_was_deleted_stays_out_of_the_fight():
    doc = called_in(pack())
    doc = rounds.roll_round(GAME.remove(doc, [doc.cast[2].id]), TypedDice(*[6] * 6)).doc
    assert len(doc.cast) == 2
