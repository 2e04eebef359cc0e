import pytest

from sheetapp.core.record import Refused, replace
from sheetapp.games.platemail.model.tables import Trait
from sheetapp.games.platemail.rules import advancement
from tests.games.platemail.builders import alone, person

ROOM = "There is room for a new ability."


@pytest.mark.parametrize(
    ("level", "abilities", "lines"),
    [
        (1, 4, ["Hits 1 → 2."]),
        (1, 3, ["Hits 1 → 2.", ROOM]),
        (4, 9, ["Hits 4 → 5.", "Heroic abilities and heroic combat are open."]),
        (8, 12, ["Hits 8 → 9.", "Superheroic abilities are open."]),
    ],
)
def test_a_new_level_tells_what_it_brings(level, abilities, lines):
    c = person("Wizard", level)
    c = replace(c, abilities=(Trait(name="Any"),) * abilities)
    assert list(advancement.level_up(alone(c), "a").entry.lines) == lines


def test_the_last_level_is_99():
    doc = advancement.level_up(alone(person(level=98)), "a").doc
    with pytest.raises(Refused, match="level 99"):
        advancement.level_up(doc, "a")
