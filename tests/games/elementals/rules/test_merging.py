import pytest

from sheetapp.core.campaign import passing_time, roster
from sheetapp.games.elementals.game import GAME
from sheetapp.games.elementals.rules import advancement, damage, edits
from tests.core.campaign.laptops import exchange, seated
from tests.games.elementals.builders import creature, file, id_of

FAST, CUTE = id_of("Fast"), id_of("Cute")


def table(**fields):
    return seated(file(creature(aspects={"Fast": 6, "Cute": 6}, **fields)))


def state(side):
    return *(each.current for each in side.sheet.aspects), side.sheet.damage


def test_damage_and_xp_are_told_in_the_games_words():
    gm, player = table()
    gm.act(damage.hurt, 4)
    gm.doc = gm.doc.put(edits.with_xp(gm.sheet, 3))
    assert player.take(gm.share()) == "From the GM: 3 XP, 4 damage"


def test_waiting_damage_that_both_place_comes_off_once_where_the_player_put_it(order):
    gm, player = table(damage=3)
    gm.act(damage.place_damage, FAST, 3).act(damage.hurt, 2)
    exchange(gm, player.act(damage.place_damage, CUTE, 3), order)
    assert state(player) == (6, 3, 2)


@pytest.mark.parametrize("placed", [False, True])
def test_one_blow_that_both_noted_counts_once_wherever_it_was_placed(order, placed):
    gm, player = table()
    gm.act(damage.hurt, 3), player.act(damage.hurt, 3).act(damage.place_damage, CUTE, 3)
    if placed:
        gm.act(damage.place_damage, FAST, 3)
    exchange(gm, player, order)
    assert state(player) == (6, 3, 0)
    player.answer(taken=True)
    assert player.sheet.condition[0] == 6


def test_what_both_take_off_one_aspect_past_0_is_still_to_place(order):
    gm, player = table()
    gm.act(damage.hurt, 5).act(damage.place_damage, FAST, 5)
    exchange(gm, player.act(damage.hurt, 4).act(damage.place_damage, FAST, 4), order)
    assert state(player) == (0, 6, 3)


def test_two_blows_that_are_fatal_together_put_out_of_play(order):
    gm, player = table()
    exchange(gm.act(damage.hurt, 7), player.act(damage.hurt, 6), order)
    assert state(player) == (0, 0, 0)


def test_a_raised_maximum_and_a_lost_point_both_stand(order):
    gm, player = table(xp=40, xp_earned=40)
    gm.act(damage.hurt, 2).act(damage.place_damage, FAST, 2)
    exchange(gm, player.act(advancement.raise_aspect, FAST), order)
    fast = player.sheet.aspect(FAST)
    assert (fast.current, fast.maximum, player.sheet.xp, player.asked) == (5, 7, 0, [])


@pytest.mark.parametrize(("gm_says", "player_says", "xp"), [(0, 0, 2), (1, 1, 1), (0, 1, 1)])
def test_a_scene_that_both_ended_pays_once(order, gm_says, player_says, xp):
    gm, player = table()
    gm.doc = roster.set_present(GAME, gm.doc, [gm.id], True)
    gm.do(passing_time.end_scene(GAME, gm.set(got_goal=bool(gm_says)).doc))
    exchange(gm, player.act(advancement.end_scene, bool(player_says)), order)
    assert (player.sheet.xp, player.sheet.xp_earned, len(player.asked)) == (xp, xp, 1)


def test_blows_that_both_noted_and_placed_while_nothing_got_through_count_once(order):
    gm, player = table()
    gm.act(damage.hurt, 3).share()
    gm.act(damage.place_damage, FAST, 3).share()
    gm.act(damage.hurt, 1).share()
    exchange(gm, player.act(damage.hurt, 4).act(damage.place_damage, CUTE, 4), order)
    assert state(player) == (6, 2, 0)
