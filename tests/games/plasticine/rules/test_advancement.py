import pytest

from sheetapp.core.record import Refused, replace
from sheetapp.games.plasticine.model.traits import Attributes, Skill
from sheetapp.games.plasticine.rules import advancement
from tests.games.plasticine.builders import file, hero, offered


def test_awards_and_later_purchases_reach_the_journal_but_renaming_does_not():
    doc = file(hero(skills=(Skill("Old", pips=3),)))
    assert not advancement.unrecorded(doc, doc.sheets[0])
    doc, entry = advancement.award(doc, "a", 5)
    assert entry.points == 5
    sheet = replace(doc.sheets[0], skills=(Skill("New", pips=3),))
    assert not advancement.unrecorded(doc, sheet)
    sheet = replace(sheet, attributes=Attributes(10, 9, 9, 9), powers=offered("Flight"))
    doc, entry = advancement.record_purchases(doc.put(sheet), "a")
    assert (entry.points, entry.lines[:2]) == (-4, ("ACT: +1 CP.", "Flight: +3 CP."))
    with pytest.raises(Refused):
        advancement.record_purchases(doc, "a")
