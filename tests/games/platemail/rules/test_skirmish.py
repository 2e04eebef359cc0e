import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.platemail.rules.conditions import with_conditions
from sheetapp.games.platemail.rules.damage import Blow, deal_hits
from sheetapp.games.platemail.rules.scene import next_round
from sheetapp.games.platemail.rules.skirmish import (
    Skirmish,
    can_throw,
    ready_helpers,
    roll_skirmish,
    skirmish_pool,
)
from tests.games.platemail.builders import alone, lefts, monster, person, scene


def test_allies_join_one_pot_each_with_their_own_modifier():
    helper = person(sheet_id="b", weapons=["Dagger"], owner="a")
    doc = alone(person(level=2, weapons=["Battle axe"]), helper)
    plan = Skirmish(5, charge=True, allies=("b",), allied_dice=1, allied_modifier=3)
    entry = roll_skirmish(doc, "a", plan, TypedDice(3, 2, 4, 2)).entry
    assert [f.note for f in entry.throws[0].faces] == ["+2 pass", "+2 fail", "fail", "+3 pass"]
    assert entry.say == "2 hits against AC 5, damage +2 and +0."


def test_only_helpers_who_are_there_and_are_not_the_foe_can_join():
    helpers = (person(sheet_id=each, owner="a") for each in "bcd")
    doc = scene(person(), *helpers)
    doc = doc.put(replace(doc.sheet("d"), present=False))
    assert ready_helpers(doc, doc.sheet("a"), "c") == ("b",)


def test_a_foe_in_the_file_takes_the_hits_and_is_named():
    doc = scene(person(level=2, weapons=["Sword"]), monster("ogre", 4, 4))
    doc, entry = roll_skirmish(doc, "a", Skirmish(foe="ogre"), TypedDice(3, 4))
    assert (entry.title, lefts(doc)) == ("A skirmishes with Ogre: 1 hit", [2, 3])
    with pytest.raises(Refused, match="has thrown"):
        roll_skirmish(doc, "a", Skirmish(), TypedDice())


def test_a_stun_from_this_round_spares_its_throw_and_costs_the_next():
    doc = scene(person(level=6))
    doc = deal_hits(doc, "a", 1, Blow("skirmish"), TypedDice(5)).doc
    sizes = []
    for _ in range(3):
        sizes.append(skirmish_pool(doc.sheets[0], 5).size)
        doc = roll_skirmish(doc, "a", Skirmish(), TypedDice(*[2] * 6)).doc
        doc = next_round(doc, TypedDice()).doc
    assert sizes == [6, 0, 6]


def test_one_who_was_hit_and_then_fled_does_not_throw():
    doc = deal_hits(scene(monster("ogre", 4)), "ogre", 1, Blow("skirmish"), TypedDice()).doc
    assert can_throw(doc.sheets[0]) and not can_throw(with_conditions(doc.sheets[0], "fleeing"))
