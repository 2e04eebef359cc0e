import pytest

from sheetapp.core.campaign import passing_time
from sheetapp.core.dice import TypedDice
from sheetapp.core.record import replace
from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.model.character import Blows, Casting, Enchantment, Hurt
from sheetapp.games.platemail.rules import damage, derived, recovery
from tests.core.campaign.laptops import exchange, seated
from tests.games.platemail.builders import alone, person


def table(**fields):
    return seated(alone(person(level=5, **fields)))


def struck(side, hits, face=1):
    return side.act(damage.deal_hits, hits, damage.Blow("duel"), TypedDice(*[face] * hits))


def test_hits_add_and_are_told_as_hits(order):
    gm, player = table()
    exchange(struck(gm, 2), struck(player, 1), order)
    assert len(player.sheet.hurts) == 3
    assert player.doc.journal[-1].title.startswith("From the GM: 2 hits")


def test_as_many_hits_on_both_sides_are_one_blow_with_the_players_consequences(order):
    gm, player = table()
    own = struck(player, 2, face=1).sheet
    assert struck(gm, 2, face=5).sheet.conditions != own.conditions
    exchange(gm, player, order)
    assert player.sheet == own
    assert [each.text for each in gm.asked] == ["You both noted 2 hits, so it counts once"]
    gm.answer(taken=True)
    exchange(gm, player)
    assert len(player.sheet.hurts) == 4


def test_blows_that_land_on_both_laptops_land_once(order):
    gm, player = table(blows=Blows(2))
    exchange(struck(gm, 2).set(blows=None), struck(player, 1).set(blows=None), order)
    assert len(player.sheet.hurts) == 1


def test_hits_past_the_last_bring_down_and_end_a_casting(order):
    gm, player = table(casting=Casting("Sleep", 2))
    most = derived.hits(player.sheet).total
    gm.set(hurts=(Hurt(text="Hit"),) * (most - 1)), player.set(hurts=(Hurt(text="Hit"),) * 2)
    exchange(gm, player, order)
    assert (len(player.sheet.hurts), player.sheet.casting) == (most, None)


def test_conditions_merge_one_by_one(order):
    gm, player = table(conditions=("stunned", "held"))
    exchange(gm.set(conditions=("held", "burnt")), player.set(conditions=("stunned",)), order)
    assert (player.sheet.conditions, player.asked) == (("burnt",), [])


@pytest.mark.parametrize(("own", "days"), [(24, 4), (48, 3), (8, 4)])
def test_a_wound_heals_once_for_a_day_that_passed_on_both_laptops(order, own, days):
    gm, player = table(hurts=(Hurt(text="Gash", days=5, id="g"),))
    gm.do(passing_time.rest(GAME, gm.doc, 24))
    exchange(gm, player.act(recovery.rest_with_helpers, own), order)
    assert [each.days for each in player.sheet.hurts] == [days]
    assert not any(each.is_clash for each in player.asked)


def test_a_wound_that_one_healed_while_the_other_let_it_mend_is_gone(order):
    gm, player = table(hurts=(Hurt(text="Gash", days=5, id="g"),))
    gm.do(passing_time.rest(GAME, gm.doc, 24))
    exchange(gm, player.act(recovery.heal, 1), order)
    assert (player.sheet.hurts, player.asked) == ((), [])


def test_hits_that_both_noted_while_nothing_got_through_count_once(order):
    gm, player = table()
    for hits in (2, 1):
        struck(gm, hits).share()
        own = struck(player, hits).sheet
    exchange(gm, player, order)
    assert player.sheet == own


def test_time_is_told_as_the_gm_gave_it():
    gm, player = table()
    gm.set(present=True).do(passing_time.end_scene(GAME, gm.doc))
    assert player.take(gm.share()) == "From the GM: the end of a scene"
    gm.do(passing_time.rest(GAME, gm.doc, 7 * 24))
    assert player.take(gm.share()) == "From the GM: 7 days of rest"


@pytest.mark.parametrize(("lasts", "left"), [(3, []), (4, [1])])
def test_an_enchantment_ends_when_both_sides_turns_use_it_up(order, lasts, left):
    spell = Enchantment(id="e", name="Haste", ends="turns", left=lasts)
    gm, player = table(enchantments=(spell,))
    gm.set(enchantments=(replace(spell, left=lasts - 1),))
    exchange(gm, player.set(enchantments=(replace(spell, left=lasts - 2),)), order)
    assert [each.left for each in player.sheet.enchantments] == left
