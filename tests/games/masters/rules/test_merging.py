import pytest

from sheetapp.core.campaign import passing_time
from sheetapp.core.journal import Entry
from sheetapp.core.record import replace
from sheetapp.games.masters.game import GAME
from sheetapp.games.masters.model import Attack, Institution
from sheetapp.games.masters.rules import advancement, attacks, damage, rest
from tests.core.campaign.laptops import exchange, seated
from tests.games.masters.builders import PITS, master, states, with_states


def test_damage_adds_and_a_calling_halves_its_institution_once(order):
    gm, player = seated(replace(master(4, 6, conviction=35), journal=(Entry("Dear diary"),)))
    gm.doc = replace(gm.doc, institutions=(Institution("The mines", opposes=(PITS,), id="i"),))
    gm.act(damage.hurt, 14)
    player.act(damage.hurt, 7).act(advancement.fulfil, "pits").set(notes="A second shaft.")
    own = player.doc.journal
    exchange(gm, player, order)
    exchange(gm, player.set(name="Theon of Kos"), order)
    sheet = gm.sheet
    assert (sheet.conviction, sheet.callings[0].fulfilled, sheet.notes) == (
        14,
        True,
        "A second shaft.",
    )
    assert [each.power for each in gm.doc.institutions] == [250]
    assert player.doc.journal[:-1] == own
    assert player.doc.journal[-1].title == "From the GM: 14 damage"


def test_a_calling_fulfilled_on_both_laptops_has_one_successor(order):
    gm, player = seated(master(4))
    gm.act(advancement.fulfil, "pits"), player.act(advancement.fulfil, "pits")
    callings = tuple(
        c if c.atrocity else replace(c, atrocity="The mills.") for c in player.sheet.callings
    )
    exchange(gm, player.set(callings=callings), order)
    assert (gm.sheet.callings, gm.asked) == (callings, [])


def test_damage_past_the_floor_retires_on_both_sides(order):
    gm, player = seated(master(4, conviction=10))
    exchange(gm.act(damage.hurt, 7).set(attacks=(Attack(3),)), player.act(damage.hurt, 6), order)
    assert (player.sheet.conviction, player.sheet.attacks) == (0, ())
    assert player.doc.journal[-1].title.endswith("damage, retired")


def test_healing_on_both_sides_stops_at_full_conviction(order):
    gm, player = seated(master(4, conviction=15, full=22))
    exchange(gm.act(damage.heal, 6), player.act(damage.heal, 5), order)
    assert player.sheet.conviction == 22


def test_conviction_rolled_on_both_sides_is_a_clash_and_no_sum(order):
    gm, player = seated(master(4, conviction=0))
    gm.set(conviction=25, full_conviction=25), player.set(conviction=15, full_conviction=20)
    exchange(gm, player, order)
    assert (player.sheet.conviction, player.sheet.full_conviction) == (15, 20)
    player.answer(taken=True)
    assert (player.sheet.conviction, player.sheet.full_conviction) == (25, 25)


@pytest.mark.parametrize(("cost", "left"), [(3, 19), (0, 15)], ids=["defended", "dismissed"])
def test_an_attack_answered_on_both_laptops_lands_once(order, cost, left):
    gm, player = seated(master(4))
    exchange(gm.set(attacks=(Attack(7, id="a"),)), player)
    gm.act(attacks.take_attack, "a"), player.set(attacks=(), conviction=22 - cost)
    exchange(gm, player, order)
    assert player.sheet.conviction == left


def test_one_hour_of_rest_on_both_laptops_brings_back_the_die_that_the_player_chose(order):
    gm, player = seated(with_states(master(4, 20), "dead", "dead"))
    gm.do(passing_time.rest(GAME, gm.doc, 1))
    exchange(gm, player.act(rest.rest_for_die, player.sheet.dice[0].id), order)
    assert states(player.doc) == states(with_states(master(4, 20), "live", "dead"))
    player.answer(taken=True)
    assert {die.state for die in player.sheet.dice} == {"live"}


def test_a_lowered_maximum_holds_one_who_has_healed_to_full(order):
    gm, player = seated(master(4, 6, conviction=10, full=20))
    exchange(gm.set(full_conviction=15), player.set(conviction=20), order)
    assert (player.sheet.conviction, player.sheet.full_conviction) == (15, 15)
