from random import Random

import pytest

from sheetapp.core.dice import RandomDice, TypedDice
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import with_ids
from sheetapp.games.platemail.model.character import Hurt, Tilt
from sheetapp.games.platemail.rules import results, saves, side_attack, turns, volley
from sheetapp.games.platemail.rules.damage import Blow, deal_hits
from sheetapp.games.platemail.rules.joust import settle_joust
from sheetapp.games.platemail.rules.scene import next_round
from sheetapp.games.platemail.rules.wording import few_names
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


@pytest.mark.parametrize(("letters", "kept"), [(24, True), (25, False)])
def test_a_detail_is_added_while_the_result_stays_short(letters, kept):
    assert (results.with_detail("Cast", "x" * letters) != "Cast") == kept


@pytest.mark.parametrize(
    ("change", "result"),
    [
        ({"conditions": ("stunned",)}, "Cast, stunned"),
        ({"hurts": (Hurt(),)}, "Cast, 1 hit"),
        ({"hurts": (Hurt(days=1),)}, "Cast, 1 hit, wounded"),
    ],
)
def test_a_result_tells_only_what_changed_on_its_target(change, result):
    before, after = alone(person(level=3)), alone(person(level=3, **change))
    assert results.with_targets(Entry("", result="Cast"), before, after, ["a"]).result == result


@pytest.mark.parametrize(
    ("conditions", "result"), [((), "A full pool"), (("bleeding",), "Loses 1 hit")]
)
def test_the_end_of_a_turn_tells_any_loss(conditions, result):
    doc = alone(person(level=3, conditions=conditions))
    assert turns.next_turn(doc, "a", TypedDice()).entry.result == result


@pytest.mark.parametrize(("count", "named"), [(3, True), (4, False)])
def test_up_to_three_are_named(count, named):
    ids = list("bcde"[:count])
    doc = scene(person(level=5), *(monster(each, 2) for each in ids))
    assert ("more" not in few_names(ids, 3)) == named
    assert (
        "Foes" not in saves.check_morale(doc, ids, 0, RandomDice(Random(1))).entry.action
    ) == named
