import json
from pathlib import Path
from random import Random

import pytest

from sheetapp.games import GAMES
from sheetapp.games.masters.game import GAME
from sheetapp.games.masters.model import CallingLink
from sheetapp.games.masters.rules import advancement, institutions
from sheetapp.games.masters.rules.derived import damage_dealt
from sheetapp.storage.codec import decode
from tests.games.masters.builders import PITS, master, powers

MOVED = {2: [r"\$\.institutions\[\d+\]\.opposes"]}
"""The places that the step to each format rewrites. Each is tested here."""

FROZEN = Path(__file__).parents[2] / "storage" / "format-1"


def old(sheets, opposes="The pits.", **more):
    raw = {"format": 1, "game": "masters", "kind": "campaign", "sheets": sheets, **more}
    raw["institutions"] = [{"id": "i", "name": "Mines", "opposes": opposes}]
    return decode(json.dumps(raw).encode(), GAMES)


def theon(*texts, sheet_id="m"):
    return {"id": sheet_id, "callings": [{"atrocity": text} for text in texts]}


def fulfilled(doc, sheet_id, position):
    return advancement.fulfil(doc, sheet_id, doc.sheet(sheet_id).callings[position].id).doc


def test_the_frozen_campaign_has_its_link_and_the_numbers_of_its_release():
    doc = decode((FROZEN / "masters.campaign.json").read_bytes(), GAMES)
    (exile,), master = doc.institutions, doc.sheets[0]
    assert exile.opposes == (CallingLink(master.id, master.callings[1].id, halved=True),)
    assert institutions.atrocities(doc, exile) == ["The sick are left outside the walls."]
    assert (exile.power, institutions.halvings_due(doc)) == (175, [])
    assert [damage_dealt(sheet) for sheet in doc.sheets] == [0, 20, 10, 10, 10, 18, 12, 6]
    assert GAME.stat_line(doc, master)["Dice"] == "d4"


def test_every_calling_with_the_atrocity_is_linked():
    doc = old([theon("The walls.", "The pits."), theon("The pits.", sheet_id="z")])
    assert powers(fulfilled(doc, "m", 0)) == [500]
    assert powers(fulfilled(fulfilled(doc, "m", 1), "z", 0)) == [125]


def test_words_that_match_no_calling_are_kept_and_find_it_later():
    doc = old([theon("The walls.")])
    assert (doc.institutions[0].opposes, doc.institutions[0].atrocity) == ((), "The pits.")
    doc = doc.put(master(6).sheet("m"))
    doc, _ = institutions.establish(doc, [PITS], Random(1))
    assert [each.opposes for each in doc.institutions] == [(PITS,)]


def test_no_words_link_to_no_empty_calling():
    assert old([theon("")], opposes="").institutions[0].opposes == ()


@pytest.mark.parametrize(("line", "power"), [("Mines 999 → 500.", 500), ("Mines 2 9 → 5.", 250)])
def test_what_the_gm_halved_by_hand_is_not_halved_again(line, power):
    doc = old([theon("The pits.")], journal=[{"title": "Calling fulfilled", "lines": [line]}])
    assert powers(fulfilled(doc, "m", 0)) == [power]


def test_two_differing_copies_agree_on_the_rows_that_both_have():
    gm, player = (
        old([theon(*texts)]).sheet("m") for texts in (["The pits."], ["New.", "The pits."])
    )
    assert gm.callings[0].id == player.callings[1].id
