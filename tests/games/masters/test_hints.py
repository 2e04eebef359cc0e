from random import Random

import pytest

from sheetapp.core.record import replace
from sheetapp.games.masters.game import GAME
from sheetapp.games.masters.model import Institution, Masters
from tests.games.masters.builders import master


def fields(doc):
    return [hint.field for hint in GAME.hints(doc, doc.sheets[0])]


@pytest.mark.parametrize(
    ("count", "texts"),
    [(4, ["Choose 1 more die"]), (5, []), (6, ["A Master has 5 dice, not 6"])],
)
def test_a_master_has_five_dice(count, texts):
    doc = master(*[6] * count)
    assert [hint.text for hint in GAME.hints(doc, doc.sheets[0])] == texts


@pytest.mark.parametrize(("full", "hinted"), [(4, True), (5, False), (30, False), (31, True)])
def test_conviction_is_one_that_the_dice_can_roll(full, hinted):
    assert fields(master(*[6] * 5, conviction=full)) == (["conviction"] if hinted else [])


def test_conviction_above_full_is_pointed_out():
    assert fields(master(*[6] * 5, conviction=23, full=22)) == ["conviction"]


def test_a_new_master_is_asked_for_everything_in_the_order_of_the_book():
    assert fields(GAME.new_character(Random(1))) == [
        *("name", "atrocity 0", "pledge 0", "atrocity 1", "pledge 1"),
        *("regret love", "regret travel", "regret action", "dice", "conviction"),
    ]


def test_only_the_missing_regret_and_calling_are_asked_for():
    doc = master(*[6] * 5)
    theon = doc.sheets[0]
    doc = doc.put(replace(theon, regrets=theon.regrets[1:], callings=theon.callings[1:]))
    assert fields(doc) == ["callings", "regret love"]


@pytest.mark.parametrize(
    ("powers", "count"),
    [
        ([199], 1),
        ([200], 0),
        ([1000], 0),
        ([1001], 1),
        ([399, 399], 1),
        ([400, 400], 0),
        ([600, 600], 0),
        ([601, 601], 1),
    ],
)
def test_power_starts_from_200_to_1000_and_averages_about_500(powers, count):
    made = tuple(Institution(id=str(i), full_power=power) for i, power in enumerate(powers))
    assert len(list(GAME.campaign_hints(Masters(institutions=made)))) == count
