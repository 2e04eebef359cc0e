import pytest

from sheetapp.core.campaign import roster
from sheetapp.core.record import replace
from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.rules.scene import by_side
from tests.games.platemail.builders import monster, person, scene


@pytest.mark.parametrize(
    ("there", "own", "joins"),
    [
        (["Gang", "Gang", "Party"], "", "Gang"),
        (["Gang", "Wolves"], "", "Foes"),
        (["Gang"], "Trolls", "Trolls"),
        ([], "", "Foes"),
    ],
)
def test_a_newcomer_with_no_side_joins_the_foes_if_they_are_of_one(there, own, joins):
    doc = scene(person(), *(monster(f"m{i}", side=side) for i, side in enumerate(there)))
    doc = doc.put(replace(monster("new", side=own), present=False))
    assert roster.set_present(GAME, doc, ["new"], True).sheet("new").side_name == joins


def test_the_cast_stands_by_side_and_initiative():
    doc = scene(monster("x"), person(), monster("y", initiative=4))
    assert [c.id for c in by_side(doc)] == ["y", "x", "a"]
