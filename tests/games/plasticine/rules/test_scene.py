import pytest

from sheetapp.core.campaign import passing_time
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasticine.game import GAME
from sheetapp.games.plasticine.model.character import Adjustment
from sheetapp.games.plasticine.rules import scene
from tests.games.plasticine.builders import bodies, campaign, fighter, file, hero, hurt


def rested(doc, *hours):
    for each in hours:
        doc = passing_time.rest(GAME, doc, each).doc
    return doc


def changes(doc):
    return [each.change for each in doc.sheets[0].adjustments]


@pytest.mark.parametrize("wounds", [[6] * 5, [30]])
def test_five_wounds_of_six_and_one_of_thirty_both_leave_body_four_after_four_hours(wounds):
    doc = file(hero())
    for each in wounds:
        doc = hurt(doc, each)
    assert bodies(rested(doc, 4)) == bodies(rested(doc, 1, 3)) == [4]


def test_each_statistic_heals_a_pip_an_hour_oldest_first():
    doc = hurt(hurt(hurt(file(hero()), 2, "ACC", improves=True), 5, "PER"), 4, "ACC")
    assert changes(rested(doc, 3)) == [-2, -3]
    turned = doc.put(replace(doc.sheets[0], adjustments=doc.sheets[0].adjustments[::-1]))
    assert changes(rested(turned, 3)) == [-3, -2]


def test_a_slow_adjustment_keeps_its_own_pace():
    doc = hurt(hurt(file(hero()), 5, "ACC", hours_a_pip=4), 9, "ACC")
    assert [changes(rested(doc, *hours)) for hours in ((3,), (2, 2))] == [[-5, -6], [-4, -5]]


def test_a_listed_wound_heals_before_later_ones():
    doc = rested(hurt(file(hero(adjustments=(Adjustment(change=-3),))), 5), 4)
    assert (changes(doc), doc.sheets[0].wounds) == ([], 4)


def test_a_new_session_heals_all_and_a_scenes_end_heals_nothing():
    doc = hurt(hurt(file(hero()), 5, "ACC", hours_a_pip=99), 9)
    assert passing_time.end_scene(GAME, doc).doc == passing_time.clocked(doc, ["a"], scenes=1)
    fresh = passing_time.clocked(file(hero()), ["a"], sessions=1)
    assert passing_time.new_session(GAME, doc).doc == replace(fresh, session=2)


def test_time_touches_only_the_sheets_given_and_ends_the_rounds_with_the_whole_cast():
    doc = campaign(fighter("a", wounds=5), fighter("b", wounds=5), round=3)
    some, every = (scene.rest(doc, ids, 2).doc for ids in (["a"], ["a", "b"]))
    assert [(bodies(each), each.round) for each in (some, every)] == [([27, 25], 3), ([27, 27], 0)]
    with pytest.raises(Refused, match="everyone's"):
        scene.end_fight(doc, "a")
