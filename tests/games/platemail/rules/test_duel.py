import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.platemail.model.character import Blows
from sheetapp.games.platemail.rules import derived, turns
from sheetapp.games.platemail.rules.conditions import with_conditions
from sheetapp.games.platemail.rules.dice import Edge
from sheetapp.games.platemail.rules.duel import (
    Duel,
    duel_pool,
    roll_duel,
    roll_initiative,
    spend_die,
)
from tests.games.platemail.builders import alone, lefts, person, scene

PAIR = scene(person(level=3, weapons=["Mace"]), person(level=2, sheet_id="b", weapons=["Sword"]))


def test_a_duel_pool_is_spent_and_a_hit_waits_for_a_parry():
    doc, entry = roll_duel(PAIR, "a", Duel("attack", 2, foe="b"), TypedDice(3, 4))
    assert (entry.title, doc.sheet("b").blows, lefts(doc)) == (
        "A attacks B: 2 hits",
        Blows(2, 1),
        [3, 2],
    )
    with pytest.raises(Refused, match="Only one die"):
        roll_duel(doc, "a", Duel("attack", 2), TypedDice())
    doc, entry = roll_duel(doc, "b", Duel("parry"), TypedDice(5))
    assert (doc.sheet("b").blows, entry.title) == (Blows(1, 1), "B's parry: 1 hit through")
    doc = roll_duel(doc, "b", Duel("dodge"), TypedDice(5, 3)).doc
    assert (doc.sheet("b").blows, doc.sheet("b").conditions) == (None, ("disarmed",))
    assert (derived.weapon(doc.sheet("b")).name, doc.last_fought) == ("Bare hands", "duel")
    with pytest.raises(Refused, match="spent"):
        spend_die(doc, "b")


@pytest.mark.parametrize("dice", [0, 3])
def test_a_die_or_two_is_spent_at_a_time(dice):
    with pytest.raises(Refused, match="one die or two"):
        duel_pool(PAIR, PAIR.sheet("a"), Duel(dice=dice))


@pytest.mark.parametrize(("waiting", "blows", "left"), [(1, Blows(2, 1), 2), (0, Blows(1, 1), 1)])
def test_blows_of_one_weapon_add_up_and_those_of_another_land(waiting, blows, left):
    doc = PAIR.put(replace(PAIR.sheet("b"), blows=Blows(1, waiting)))
    doc = roll_duel(doc, "a", Duel(foe="b"), TypedDice(4, 1)).doc
    assert (doc.sheet("b").blows, lefts(doc)[1]) == (blows, left)


def test_a_blow_on_one_who_is_held_lands_at_once():
    doc = PAIR.put(with_conditions(PAIR.sheet("b"), "held"))
    assert lefts(roll_duel(doc, "a", Duel(foe="b"), TypedDice(4, 1)).doc) == [3, 1]


def test_initiative_adds_reach_and_abilities_and_is_rolled_once_a_turn():
    doc = alone(person(weapons=["Spear"], abilities=["Agile"]))
    doc = roll_initiative(doc, "a", Edge(), TypedDice(4)).doc
    with pytest.raises(Refused, match="has initiative 7"):
        roll_initiative(doc, "a", Edge(), TypedDice(6))
    assert turns.next_turn(doc, "a", TypedDice()).doc.sheets[0].initiative is None
