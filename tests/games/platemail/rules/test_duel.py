import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused
from sheetapp.games.platemail.model.character import Blows
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.dice import Edge
from sheetapp.games.platemail.rules.duel import Duel, roll_duel, roll_initiative
from tests.games.platemail.builders import alone, person, scene


def test_a_duel_pool_is_spent_and_a_hit_waits_for_a_parry():
    doc = scene(person(level=3, weapons=["Mace"]), person(level=2, sheet_id="b", weapons=["Sword"]))
    doc = roll_duel(doc, "a", Duel("attack", 2, foe="b"), TypedDice(3, 4)).doc
    assert (doc.sheet("b").blows, doc.sheet("b").hurts) == (Blows(2, 1), ())
    with pytest.raises(Refused, match="Only one die"):
        roll_duel(doc, "a", Duel("attack", 2), TypedDice())
    doc = roll_duel(doc, "b", Duel("parry"), TypedDice(5)).doc
    assert doc.sheet("b").blows == Blows(1, 1)
    doc = roll_duel(doc, "b", Duel("dodge"), TypedDice(5, 3)).doc
    assert (doc.sheet("b").blows, doc.sheet("b").conditions) == (None, ("disarmed",))
    assert derived.weapon(doc.sheet("b")).name == "Bare hands"


def test_initiative_adds_reach_and_abilities():
    doc = alone(person(weapons=["Spear"], abilities=["Agile"]))
    assert roll_initiative(doc, "a", Edge(), TypedDice(4)).doc.sheets[0].initiative == 7
