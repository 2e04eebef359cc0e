import pytest

from sheetapp.core.campaign import passing_time
from sheetapp.core.record import Refused
from sheetapp.games.masters.game import GAME
from sheetapp.games.masters.rules import rest
from tests.games.masters.builders import master, mines, roll, states, with_ally, with_states

D, L, G = "dead", "live", "given up"
TIRED = with_states(mines(4, 20, 8, 12, conviction=9, full=22), D, D, D, G)


@pytest.mark.parametrize(
    ("hours", "after"), [(1, [D, L, D, G]), (2, [D, L, L, G]), (3, [L, L, L, G]), (9, [L, L, L, G])]
)
def test_each_hour_brings_back_one_die_for_everyone_and_no_conviction(hours, after):
    doc, _ = passing_time.rest(GAME, with_ally(TIRED), hours)
    assert (states(doc), doc.sheet("m").conviction) == (after, 9)
    assert doc.sheet("z").dice == doc.sheet("m").dice


def test_one_master_rests_alone():
    doc, entry = rest.rest_alone(with_ally(TIRED), "m", 2)
    assert (entry.title, states(doc)) == ("Theon rests for 2 hours", [D, L, L, G])
    assert doc.sheet("z").dice == TIRED.sheet("m").dice


def test_the_player_may_change_which_dice_came_back_until_the_next_roll():
    doc, _ = rest.rest_alone(TIRED, "m", 2)
    doc, _ = rest.swap_rested(doc, "m", "0", "1")
    assert states(doc) == [L, D, L, G]
    doc, _ = roll(doc, "look", 4)
    with pytest.raises(Refused, match="just brought back"):
        rest.swap_rested(doc, "m", "1", "2")


def test_an_hour_brings_back_the_chosen_die_but_never_one_given_up():
    assert states(rest.rest_for_die(TIRED, "m", "0").doc) == [L, D, D, G]
    with pytest.raises(Refused, match="dead die"):
        rest.rest_for_die(TIRED, "m", "3")


def test_a_new_session_brings_back_every_dead_die_and_no_conviction():
    doc, _ = passing_time.new_session(GAME, TIRED)
    assert (states(doc), doc.sheet("m").conviction) == ([L, L, L, G], 9)


def test_a_bend_does_not_outlast_an_hours_rest():
    doc, _ = roll(master(20, 4), "bend", 9, to_strike=True)
    assert rest.rest_for_die(doc, "m", "0").doc.sheet("m").bending is None
