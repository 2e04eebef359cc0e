from sheetapp.core.dice import TypedDice
from sheetapp.games.platemail.model.character import Blows
from sheetapp.games.platemail.rules import derived, turns
from tests.games.platemail.builders import alone, person


def test_the_end_of_a_turn_lands_blows_bleeds_and_fills_the_pool():
    c = person(level=6, conditions=("bleeding", "stunned"), dice_spent=4, blows=Blows(1))
    c = turns.next_turn(alone(c), "a", TypedDice(1)).doc.sheets[0]
    assert (derived.hits_left(c), c.conditions, c.dice_spent, c.blows) == (
        4,
        ("bleeding",),
        0,
        None,
    )
