from random import Random

import pytest

from sheetapp.core.campaign import awards, roster
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.games.plasticine.game import GAME
from sheetapp.games.plasticine.model.traits import Attributes
from sheetapp.games.plasticine.rules import advancement
from tests.games.plasticine.builders import campaign, file, hero, offered, skill


def test_awards_and_later_purchases_reach_the_journal_but_renaming_does_not():
    doc = file(hero(skills=(skill("Old", 3),)))
    assert not advancement.unrecorded(doc, doc.sheets[0])
    doc, entry = advancement.award(doc, "a", 5)
    assert entry.points == 5
    sheet = replace(doc.sheets[0], skills=(replace(skill("Old", 3), path="New"),))
    assert not advancement.unrecorded(doc, sheet)
    sheet = replace(sheet, attributes=Attributes(10, 9, 9, 9), powers=offered("Flight"))
    doc, entry = advancement.record_purchases(doc.put(sheet), "a")
    assert (entry.points, entry.lines[:2]) == (-4, ("ACT: +1 CP.", "Flight: +3 CP."))
    with pytest.raises(Refused):
        advancement.record_purchases(doc, "a")


@pytest.mark.parametrize(
    ("pips", "title"), [((8, 9), "a gets back 1 CP"), ((8, 10), "a spends 0 CP")]
)
def test_points_can_come_back(pips, title):
    doc = advancement.award(file(hero()), "a", 1).doc
    doc = doc.put(replace(doc.sheets[0], attributes=Attributes(*pips, 9, 9)))
    assert advancement.record_purchases(doc, "a").entry.title == title


def test_a_copy_of_a_hero_has_not_bought_its_helper_again():
    doc = advancement.award(campaign(hero(), hero("h", owner="a")), "a", 1).doc
    doc = roster.copies(GAME, doc, ["a"], 1, Random(1))
    assert [advancement.unrecorded(doc, sheet) for sheet in doc.party] == [[], []]


def test_cp_and_fate_go_to_the_whole_party_and_nobody_else():
    doc = campaign(hero(), hero("b", fate_points=1), hero("h", owner="a"), hero("n", role="npc"))
    doc = awards.award(GAME, doc, "abhn", {"CP": 3, "fate": 2}).doc
    assert [(s.awarded, s.fate_points) for s in doc.sheets] == [(3, 2), (3, 3), (0, 0), (0, 0)]
    line = GAME.stat_line(doc, doc.sheets[1])
    assert (line["CP"], line["Fate"]) == ("53, 17 unspent", "3")
    assert GAME.stat_line(doc, doc.sheets[3])["CP"] == "36"


@pytest.mark.parametrize(("name", "most"), [("CP", 99_900), ("fate", 999)])
def test_an_award_stops_at_what_a_sheet_holds(name, most):
    doc = awards.award(GAME, campaign(hero()), "a", {name: most}).doc
    with pytest.raises(Refused, match="at most"):
        awards.award(GAME, doc, "a", {name: 100 if name == "CP" else 1})


def test_awards_go_up_to_the_largest_stored_number():
    doc = advancement.award(file(hero()), "a", MAX_NUMBER).doc
    assert doc.sheets[0].awarded == MAX_NUMBER
    with pytest.raises(Refused, match="at most"):
        advancement.award(doc, "a", 1)
