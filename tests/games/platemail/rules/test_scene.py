from random import Random

from sheetapp.games.platemail.rules.scene import add_group, by_side
from tests.games.platemail.builders import monster, person, row, scene


def test_monsters_are_numbered_from_the_second_or_when_several_come():
    doc, titles = scene(), []
    for count in (1, 1, 2):
        doc, entry = add_group(doc, row("monsters", "Orc"), count, "", Random(len(titles)))
        titles.append(entry.title)
    assert [c.name for c in doc.sheets] == ["Orc", "Orc 1", "Orc 2", "Orc 3"]
    assert titles == ["Orc joins Foes", "Orc joins Foes", "Orc ×2 joins Foes"]


def test_the_cast_stands_by_side_and_initiative():
    doc = scene(monster("x"), person(), monster("y", initiative=4))
    assert [c.id for c in by_side(doc)] == ["y", "x", "a"]
