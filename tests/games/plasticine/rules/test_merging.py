import pytest

from sheetapp.core.campaign import passing_time
from sheetapp.core.record import replace
from sheetapp.core.rows import without_ids
from sheetapp.games.plasticine.game import GAME
from sheetapp.games.plasticine.rules import advancement, damage, derived
from tests.core.campaign.laptops import exchange, seated
from tests.games.plasticine.builders import file, hero, hurt, rated, skill


def table(**fields):
    return seated(file(hero(**fields)))


def struck(side, amount, *statistic, **effect):
    (sheet,) = hurt(side.doc, amount, *statistic, **effect).sheets
    return side.set(wounds=sheet.wounds, adjustments=without_ids(sheet.adjustments))


def rested(side, hours):
    return side.do(passing_time.rest(GAME, side.doc, hours))


def test_a_skill_that_one_renames_while_the_other_drains_it_is_renamed_and_drained(order):
    gm, player = table(skills=(skill("Climb", 9),))
    player.set(skills=(replace(player.sheet.skills[0], path="Scale"),))
    exchange(struck(gm, 6, "Climb"), player, order)
    pips = {each.path: each.pips for each in derived.skills(player.doc, player.sheet)}
    assert (pips["Scale"], "Climb" in pips) == (3, False)


@pytest.mark.parametrize(("own", "body"), [(5, 25), (4, 21), (28, 0)])
@pytest.mark.parametrize("slow", [1, 24])
def test_damage_adds_unless_it_is_the_same_blow(order, own, body, slow):
    gm, player = table()
    exchange(struck(gm, 5, hours_a_pip=slow), struck(player, own), order)
    assert derived.body(player.sheet) == body
    assert player.sheet.wounds - derived.adjusted(player.sheet, "Body") == 30 - body


def test_one_drain_that_both_noted_counts_once(order):
    gm, player = table()
    exchange(struck(gm, 6, "ACC"), struck(player, 6, "ACC"), order)
    assert len(player.sheet.adjustments) == 1
    before = rated(player.doc, "ACC")
    player.answer(taken=True)
    assert rated(player.doc, "ACC") < before


@pytest.mark.parametrize(("gms", "own", "wounds"), [(8, 8, 15), (8, 2, 15), (2, 8, 15), (8, 0, 15)])
def test_a_rest_on_both_laptops_heals_for_the_longer_of_the_two(order, gms, own, wounds):
    gm, player = table(wounds=20)
    struck(player, 3)
    exchange(rested(gm, gms), rested(player, own) if own else player, order)
    assert (player.sheet.wounds, player.sheet.time_passed.hours) == (wounds, 8)


def test_a_new_session_on_both_laptops_is_one_and_later_wounds_stay(order):
    gm, player = table(wounds=20)
    for side in (gm, gm, player):
        side.do(passing_time.new_session(GAME, side.doc))
    exchange(struck(gm, 4), struck(player, 3), order)
    assert (player.sheet.wounds, player.doc.session) == (7, 3)


def test_the_gms_award_starts_the_players_record_of_purchases():
    gm, player = table()
    exchange(gm.act(advancement.award, 5), player)
    player.set(skills=(skill("Climb", 3),))
    assert [each.points for each in advancement.unrecorded(player.doc, player.sheet)] == [3]


def test_blows_and_drains_that_both_noted_while_nothing_got_through_count_once(order):
    gm, player = table()
    for blow in ((5,), (6, "ACC"), (3,), (6, "ACC")):
        gm.do(damage.take_effect(gm.doc, [gm.id], blow[0], damage.Effect(*blow[1:]))).share()
        player.do(damage.take_effect(player.doc, [gm.id], blow[0], damage.Effect(*blow[1:])))
    own = player.sheet
    exchange(gm, player, order)
    assert player.sheet == own


def test_all_that_counts_once_is_named():
    gm, player = table()
    for side in (gm, player):
        struck(struck(side, 16), 3, "DEF")
    exchange(gm, player)
    assert player.asked[0].text == "You both noted 16 damage and DEF −3, so it counts once"


def test_an_adjustment_that_heals_away_between_both_sides_goes(order):
    gm, player = table(skills=(skill("Climb", 9),))
    exchange(struck(gm, 3, "Climb"), player, order)
    (row,) = player.sheet.adjustments
    gm.set(adjustments=(replace(row, change=-1),))
    exchange(gm, player.set(adjustments=(replace(row, change=-2),)), order)
    assert player.sheet.adjustments == ()
