from random import Random

import pytest

from sheetapp.core.dice import RandomDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasmic.match_ups import MATCH_UPS, chance_to_steal
from sheetapp.games.plasmic.rules import stealing
from sheetapp.games.plasmic.rules.derived import in_mind
from sheetapp.games.plasmic.rules.dice import Method
from sheetapp.games.plasmic.rules.mind import with_spell
from tests.games.trials import TRIALS, assert_average, example, named

DOC = example("plasmic")


@pytest.mark.parametrize(("thief", "thieves"), [("Vashtine", 1), ("Ulmo", 3)])
def test_a_spell_is_stolen_as_often_as_the_match_up_says(thief, thieves):
    ilse = named(DOC, "Ilse")
    spell = replace(in_mind(ilse)[0], just_cast=True)
    rivals = [replace(named(DOC, thief), id=str(i)) for i in range(thieves)]
    doc, dice = DOC.put(with_spell(ilse, spell), *rivals), RandomDice(Random(16))

    def stolen():
        target = stealing.Target(ilse.id, spell.id)
        after = (stealing.steal(doc, rival.id, target, Method(), dice).doc for rival in rivals)
        return any(len(in_mind(each.sheet(ilse.id))) < len(in_mind(ilse)) for each in after)

    exact = chance_to_steal(DOC, rivals[0], ilse, thieves)
    assert_average(exact, [int(stolen()) for _ in range(TRIALS)])


def test_a_full_mind_an_empty_one_and_a_table_without_dice_are_told():
    ilse, rival = named(DOC, "Ilse"), named(DOC, "Vashtine")
    assert MATCH_UPS.between(DOC, ilse, rival, 1)[:3] == (
        "steals 39%, given room",
        "loses 39%",
        False,
    )
    assert MATCH_UPS.between(DOC, ilse, replace(rival, spells=()), 2)[:3] == (
        "steals nothing",
        "loses 63%",
        True,
    )
    with pytest.raises(Refused):
        MATCH_UPS.between(replace(DOC, rules=replace(DOC.rules, house_dice=False)), ilse, rival, 1)
