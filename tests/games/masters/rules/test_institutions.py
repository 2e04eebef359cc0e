from random import Random

import pytest

from sheetapp.core.record import Refused, replace
from sheetapp.games.masters.game import GAME
from sheetapp.games.masters.model import CallingLink
from sheetapp.games.masters.rules import advancement, damage, institutions
from tests.games.masters.builders import PITS, changed, master, mines, powers, with_ally

WALLS = CallingLink("m", "walls")


def test_a_reworded_and_reordered_calling_still_halves_its_institution():
    doc = mines(6)
    pits, walls = doc.sheet("m").callings
    doc = changed(doc, "m", callings=(walls, replace(pits, atrocity="Children dig.")))
    assert list(institutions.unopposed(doc)) == [WALLS]
    assert institutions.atrocities(doc, doc.institutions[0]) == ["Children dig."]
    assert powers(advancement.fulfil(doc, "m", "walls").doc) == [500]
    assert powers(advancement.fulfil(doc, "m", "pits").doc) == [250]


def test_a_copy_of_a_master_does_not_halve_the_institution_of_the_original():
    assert powers(advancement.fulfil(with_ally(mines(6)), "z", "pits").doc) == [500]


def test_masters_who_share_an_atrocity_share_its_institution_and_each_halves_it():
    doc = with_ally(mines(6))
    doc, _ = institutions.establish(doc, institutions.unopposed(doc), Random(1))
    assert [(e.name, len(e.opposes)) for e in doc.institutions] == [
        ("The pits", 2),
        ("The walls", 2),
    ]
    assert not institutions.unopposed(doc)
    for each in "mz":
        doc, _ = advancement.fulfil(doc, each, "pits")
    assert powers(doc) == [125, 500]


def test_a_calling_fulfilled_on_another_laptop_halves_its_institution_once():
    doc = mines(6).put(advancement.fulfil(master(6), "m", "pits").doc.sheet("m"))
    assert institutions.halvings_due(doc) == [PITS]
    for _ in range(2):
        doc, _ = institutions.halve_for_callings(doc, [PITS])
        assert (powers(doc), institutions.halvings_due(doc)) == ([250], [])


def test_what_the_gm_has_halved_by_hand_is_not_halved_again():
    doc, _ = institutions.halve_for_callings(mines(6), [PITS])
    assert powers(advancement.fulfil(doc, "m", "pits").doc) == [250]


@pytest.mark.parametrize("gone", ["calling", "sheet"])
def test_a_link_to_what_has_gone_leads_to_nothing(gone):
    doc = changed(mines(6), "m", callings=()) if gone == "calling" else mines(6).drop(["m"])
    assert institutions.atrocities(doc, doc.institutions[0]) == []
    assert institutions.halvings_due(doc) == []
    assert GAME.campaign_blocks(doc)


def test_a_retired_master_needs_no_institution():
    assert not institutions.unopposed(changed(mines(6), "m", conviction=0))


def test_a_loss_rounds_down_and_an_institution_breaks_at_nothing():
    doc = mines(6)
    doc = replace(doc, institutions=(replace(doc.institutions[0], power=5),))
    doc, _ = institutions.halve(doc, "i")
    assert powers(doc) == [3]
    doc, entry = damage.hurt(doc, "d", 9, witnessed=True)
    assert entry.lines[-1] == "The pits 3 → 0. It is broken for good."
    with pytest.raises(Refused, match="broken already"):
        institutions.halve(doc, "i")


def test_deleting_an_institution_frees_its_champions():
    doc, entry = institutions.abolish(mines(6), "i")
    assert (doc.institutions, doc.sheet("d").champion_of) == ((), "")
    assert entry.lines == ("Drakon is no longer its champion.",)
