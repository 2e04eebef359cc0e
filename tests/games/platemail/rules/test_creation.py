from random import Random

from sheetapp.core.dice import RandomDice, TypedDice
from sheetapp.core.record import replace
from sheetapp.games.platemail.model.tables import Rules, Trait
from sheetapp.games.platemail.rules import creation
from tests.games.platemail.builders import RULES, alone, person


def test_gifts_are_read_from_two_dice_and_a_repeat_is_rolled_again():
    doc = creation.roll_gifts(alone(person()), "a", TypedDice(1, 1, 1, 1, 6, 6, 2, 1)).doc
    assert doc.sheets[0].gifts == (RULES.gifts[0], RULES.gifts[35], RULES.gifts[6])
    short = replace(alone(person()), rules=Rules(gifts=(Trait(name="A"), Trait(), Trait(name="B"))))
    assert len(creation.roll_gifts(short, "a", RandomDice(Random(1))).doc.sheets[0].gifts) == 2
