from sheetapp.core.dice import TypedDice
from sheetapp.games.platemail.rules.skirmish import Skirmish, roll_skirmish
from tests.games.platemail.builders import alone, person


def test_allies_join_one_pot_each_with_their_own_modifier():
    doc = alone(
        person(level=2, weapons=["Battle axe"]), person(sheet_id="b", weapons=["Dagger"], owner="a")
    )
    plan = Skirmish(5, charge=True, allies=("b",), allied_dice=1, allied_modifier=3)
    entry = roll_skirmish(doc, "a", plan, TypedDice(3, 2, 4, 2)).entry
    assert [f.note for f in entry.throws[0].faces] == ["+2 pass", "+2 fail", "fail", "+3 pass"]
