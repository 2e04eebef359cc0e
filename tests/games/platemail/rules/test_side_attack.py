"""The GM's skirmish."""

from random import Random

import pytest

from sheetapp.core.campaign import roster
from sheetapp.core.campaign.hand_out import character_copy
from sheetapp.core.dice import NeedDice, TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.model.character import Split
from sheetapp.games.platemail.rules import derived, side_attack, volley
from sheetapp.games.platemail.rules.scene import next_round
from tests.core.campaign.scene_builders import typed
from tests.games.platemail.builders import TOLL, monster, scene

FIELD = scene(
    monster("ogre", 3, 4, 1, side="Raiders"),
    monster("imp", 1, 3, -1, side="Raiders"),
    monster("knight", 2, 7, side="Town"),
    monster("serf", 2, 3, side="Town"),
)


def thrown(doc, side, *faces):
    return side_attack.throw_for_side(doc, side, 3, False, 0, TypedDice(*faces)).doc


def left(doc):
    return [derived.hits_left(c) for c in doc.sheets]


def test_a_hit_takes_the_lowest_die_that_reaches_its_target():
    doc = thrown(FIELD, "Raiders", 6, 2, 1, 5)
    assert [each.total for each in doc.volley.strikes] == [7, 4, 3]
    doc = volley.place(doc, ["serf"], TypedDice()).doc
    assert [each.total for each in doc.volley.strikes] == [7, 4]
    doc = volley.place(doc, ["knight"], TypedDice()).doc
    with pytest.raises(Refused, match="No die reaches"):
        volley.place(doc, ["knight"], TypedDice())
    doc, entry = volley.place_elsewhere(doc, 4)
    assert (left(doc), doc.volley, entry.say) == (
        [3, 1, 1, 1],
        None,
        "1 hit against AC 4, damage +0.",
    )


def test_sixes_are_rolled_on_up_to_the_best_armour():
    assert thrown(FIELD, "Raiders", 1, 1, 1, 6, 6, 6).volley.strikes[0].total == 7


def test_those_cut_down_before_their_throw_still_make_it():
    doc = volley.place_all(thrown(FIELD, "Raiders", 6, 2, 3, 5), TypedDice()).doc
    assert left(doc) == [3, 1, 1, 0]
    assert [pool.size for pool in side_attack.side_pools(doc, "Town", 3, False, 0)] == [2, 2]
    doc = next_round(doc, TypedDice()).doc
    assert [pool.size for pool in side_attack.side_pools(doc, "Town", 3, False, 0)] == [1]


def test_newcomers_and_copies_throw_but_nobody_throws_twice():
    doc = thrown(FIELD, "Raiders", 1, 1, 1, 1)
    for present in (False, True):
        doc = roster.set_present(GAME, doc, ["ogre"], present)
    doc = roster.copies(GAME, doc, ["imp"], 1, Random(1))
    doc = typed(GAME, doc, "2 orc", present=True)
    doc = doc.put(*(replace(orc, side="Raiders") for orc in doc.sheets[-2:]))
    assert [c.name for c in side_attack.throwers(doc, "Raiders")] == ["Imp 2", "Orc 1", "Orc 2"]
    doc = roster.set_present(GAME, doc, ["ogre"], False)
    doc = roster.set_present(GAME, next_round(doc, TypedDice()).doc, ["ogre"], True)
    assert len(side_attack.throwers(doc, "Raiders")) == 5


def test_real_dice_are_asked_for_by_fighter_only_when_their_modifiers_differ():
    for side, label in (("Town", "Town"), ("Raiders", "Raiders (3 for Ogre, then 1 for Imp)")):
        with pytest.raises(NeedDice) as need:
            thrown(FIELD, side)
        assert need.value.label == label


def test_a_joust_split_is_in_nothing_that_is_handed_out_or_printed():
    leslie = TOLL.sheet("leslie")
    other = replace(leslie, split=Split(3, "break a lance"))
    for made in (GAME.stat_line, GAME.blocks, GAME.cards):
        assert made(TOLL, leslie) == made(TOLL.put(other), other)
    assert character_copy(TOLL, "leslie") == character_copy(TOLL.put(other), "leslie")
