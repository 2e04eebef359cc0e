"""Dice that are thrown first and placed afterwards."""

import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused
from sheetapp.games.platemail.model.document import Strike
from sheetapp.games.platemail.rules import side_attack, volley
from sheetapp.games.platemail.rules.skirmish import Skirmish, roll_skirmish
from sheetapp.games.platemail.rules.volley import armour_classes, labelled_strikes, next_called_ac
from tests.games.platemail.builders import alone, monster, person, scene


def labels(doc, *more):
    acs = armour_classes(doc, doc.volley.side, (*doc.volley.called_acs, *more))
    return [face.note for face in labelled_strikes(doc.volley, acs).faces]


def test_dice_that_fall_short_of_the_armour_elsewhere_are_not_labelled_hits():
    doc = scene(monster("ogre", 5))
    doc = side_attack.throw_for_side(doc, "Foes", 6, False, 0, TypedDice(2, 3, 3, 4, 5)).doc
    assert (labels(doc), next_called_ac(doc.volley)) == (["short"] * 5, 6)
    assert labels(doc, 4) == ["AC 4", "AC 4", "short", "short", "short"]


def mixed(*faces):
    doc = alone(person(level=4, weapons=["Sword"]))
    return roll_skirmish(doc, "a", Skirmish(4, other_acs=(7,)), TypedDice(*faces)).doc


def test_a_player_places_dice_on_several_armour_classes():
    doc, said = mixed(6, 4, 3, 1, 6), []
    assert labels(doc) == ["AC 7", "AC 4", "short"]
    while doc.volley:
        doc, entry = volley.place_elsewhere(doc, next_called_ac(doc.volley))
        said.append(entry.say)
    assert said == ["1 hit against AC 7, damage +0.", "1 hit against AC 4, damage +0."]


def test_a_second_throw_waits_for_the_first_to_be_placed():
    doc = mixed(5, 5, 5, 5)
    with pytest.raises(Refused, match="Place the hits"):
        roll_skirmish(doc, "a", Skirmish(4, other_acs=(7,)), TypedDice())
    assert volley.drop_volley(doc).doc.volley is None and mixed(1, 1, 1, 1).volley is None


@pytest.mark.parametrize(
    ("ac", "reason"), [(7, r"^No die reaches AC 7\.$"), (8, "only up to AC 7")]
)
def test_armour_that_no_die_reaches_is_refused_with_the_cause(ac, reason):
    with pytest.raises(Refused, match=reason):
        volley.place_elsewhere(mixed(5, 5, 5, 5), ac)


def test_the_gms_dice_stay_for_worse_armour_than_was_called():
    doc = side_attack.throw_for_side(
        scene(monster("o", 3)), "Foes", 6, False, 0, TypedDice(6, 3, 1)
    )
    assert [face.note for face in doc.entry.throws[0].faces] == ["", "", "fail"]
    assert volley.place_elsewhere(doc.doc, 6).doc.volley.strikes == (Strike(3),)
    with pytest.raises(Refused, match="not of Foes"):
        volley.place(doc.doc, ["o"], TypedDice())
