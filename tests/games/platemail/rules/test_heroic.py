import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused
from sheetapp.games.platemail.model.character import Feat
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.heroic import Intent, hero, settle_heroic
from tests.games.platemail.builders import RULES, alone, monster, person


def test_heroic_combat_needs_level_or_magic_and_takes_no_mundane_ability():
    with pytest.raises(Refused, match="level 5"):
        hero(RULES, person(level=4), Intent())
    c = person("Wizard", 2, weapons=["Magic staff"], abilities=["Agile", "Steel Thews"])
    intents = [Intent(ability=name, item="Magic staff") for name in ("Agile", "Steel Thews")]
    assert [hero(RULES, c, each).pool.modifier for each in intents] == [1, 3]
    assert hero(RULES, monster("wasp", 2, pool=5), Intent()).pool.size == 5


@pytest.mark.parametrize(("theirs", "left"), [(Feat(2), 6), (Feat(4), 4), (Feat(4, False), 6)])
def test_a_heroic_margin_is_hits_only_for_a_foe_that_means_harm(theirs, left):
    doc = alone(person(level=6, feat=Feat(2)))
    doc = settle_heroic(doc, "a", theirs, TypedDice(1, 1)).doc
    assert (derived.hits_left(doc.sheets[0]), doc.sheets[0].feat) == (left, None)
