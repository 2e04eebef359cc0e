from sheetapp.games.platemail.rules import derived, edits
from tests.games.platemail.builders import person


def test_the_weapon_in_hand_stays_there_when_the_list_changes():
    c = person(weapons=["Dagger", "Sword", "Mace"], in_hand=1)
    lists = (c.weapons[1:], c.weapons[::2], (c.weapons[1], c.weapons[0], c.weapons[2]))
    held = [derived.weapon(edits.with_weapons(c, each)).name for each in lists]
    assert held == ["Sword", "Dagger", "Sword"]
