from random import Random

import pytest

from sheetapp.core.dice import RandomDice, TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import with_ids
from sheetapp.games.platemail.model.character import Tilt
from sheetapp.games.platemail.rules import saves, side_attack, volley
from sheetapp.games.platemail.rules.damage import Blow, deal_hits
from sheetapp.games.platemail.rules.joust import settle_joust
from sheetapp.games.platemail.rules.scene import next_round
from tests.games.platemail import moves
from tests.games.platemail.builders import TOLL, alone, cast_spell, monster, person, scene


@pytest.mark.parametrize("seed", range(4))
def test_every_roll_has_an_action_and_a_short_result(seed):
    doc, rng = TOLL, Random(seed)
    for move in rng.choices(moves.MOVES, k=150):
        try:
            after, entry = move(doc, rng, RandomDice(rng))
        except Refused:
            continue
        doc = with_ids(after, rng, doc)
        if entry.throws or entry.say:
            assert entry.action and 0 < len(entry.result) <= 30, entry


@pytest.mark.parametrize(
    ("sheet", "faces", "result"),
    [
        (monster("a"), (), "1 hit, slain"),
        (monster("a", 2), (), "1 hit"),
        (person(level=6), (1,), "1 hit, a scratch"),
        (person(level=6), (5,), "1 hit, stunned"),
        (person(level=1), (1,), "1 hit, down"),
    ],
)
def test_a_hit_says_what_came_of_it(sheet, faces, result):
    assert (
        deal_hits(scene(sheet), "a", 1, Blow("skirmish"), TypedDice(*faces)).entry.result == result
    )


@pytest.mark.parametrize(
    ("mine", "theirs", "result"),
    [
        (Tilt("unhorse", 1, 1), Tilt("unhorse", 1, 1), "Both ride on"),
        (Tilt("unhorse", 1, 0), Tilt("unhorse", 1, 0), "Both are unhorsed"),
        (Tilt("unhorse", 2, 1), Tilt("injure", 1, 1), "Unhorses them"),
        (Tilt("injure", 3, 0), Tilt("unhorse", 1, 1), "Deals 2 hits, is unhorsed"),
        (Tilt("break a lance", 1, 0), Tilt("break a lance", 1, 0), "Breaks a lance, is struck"),
    ],
)
def test_a_joust_is_told_as_its_rider_sees_it(mine, theirs, result):
    doc = alone(person(level=6, tilt=mine))
    assert settle_joust(doc, "a", theirs, TypedDice()).entry.result == result


def test_a_round_of_many_has_a_step_for_each():
    doc = scene(person(level=3, conditions=("bleeding",)), *map(monster, "xyz"))
    doc, thrown = side_attack.throw_for_side(doc, "Party", 0, False, 0, TypedDice(5, 4, 2))
    doc, placed = volley.place_all(doc, TypedDice())
    assert (thrown.result, placed.result) == ("Up to 2 hits", "2 hits, 2 fallen")
    assert (placed.action, placed.steps) == ("Party strikes X and Y", ("X slain", "Y slain"))
    assert next_round(doc, TypedDice()).entry.steps == ("A 3 → 2",)
    morale = saves.check_morale(doc, ["a", "z"], 0, TypedDice(6, 2, 2, 2)).entry
    assert (morale.result, morale.steps) == ("1 of 2 flee", ("A holds", "Z flees"))


def test_those_who_throw_alike_share_a_line():
    doc = scene(*map(monster, "wxy"), replace(monster("z"), conditions=("stunned",)))
    assert side_attack.throw_for_side(doc, "Foes", 0, False, 0, TypedDice(2, 2, 2)).entry.lines == (
        "Z is stunned, and loses the action.",
        "W, X and Y: 1 die at +0 each.",
    )


def test_a_spell_names_its_targets_and_what_it_did():
    doc = scene(person("Wizard", spells=["Lightning"]), monster("x"), monster("y"))
    one = cast_spell(doc, "Lightning", 6, 2, on="x").entry
    assert (one.action, one.result) == ("A casts Lightning on X", "Cast, 1 hit, slain")
    assert cast_spell(doc, "Lightning", 6, 6, on="x").entry.result == "Cast, no effect"
    both = cast_spell(doc, "Lightning", 6, 6, 2, on="xy").entry
    assert (both.result, both.steps) == ("Cast, 1 of 2 affected", ("X unchanged", "Y slain"))
