import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from sheetapp.core.record import replace
from tests.app.campaign.builders import cells, column_of
from tests.games.masters.builders import master


@pytest.fixture
def gm(player):
    """Theon in a scene, with no institution yet."""
    doc = replace(master(4, 6, 8, 12, 20), kind="campaign")
    player.open(doc.put(replace(doc.sheets[0], present=True)))
    return player


def bring_on_drakon(gm):
    gm.click("Add one for each")
    gm.use_real_dice()
    gm.click("+ Quick NPC")
    gm.retype(QApplication.focusWidget(), "Drakon")
    gm.press("Tab")
    gm.retype(QApplication.focusWidget(), "armored, Strong, Brave", enter=True)
    gm.click("Roll conviction")
    gm.throw("3 2 11")
    table = gm.find("Cast")
    champion = table.model().index(1, column_of(gm, "Cast", "Champion of"))
    table.model().setData(champion, gm.doc.institutions[0].id)


def test_a_champion_falls_before_witnesses_and_the_calling_is_fulfilled(gm):
    assert "No institution stands against 2 callings yet." in gm.text
    bring_on_drakon(gm)
    assert "No institution stands" not in gm.text
    assert [cells(gm, "Cast", each)[1] for each in ("Conviction", "Deals")] == ["16 / 16", "20"]
    gm.type("Damage", 25)
    assert "Drakon: conviction 16 → 0. Drakon is broken. The pits 500 → 484." in gm.text
    gm.click("Before witnesses")
    assert "484" not in gm.text
    gm.click("Before witnesses")
    assert gm.doc.institutions[0].power == 500
    gm.type("Damage", 25, enter=True)
    gm.restart()
    assert gm.find("Cast").model().index(1, 0).data(Qt.ItemDataRole.FontRole).strikeOut()
    gm.pick("Institution 1", "Theon: The pits.")
    assert [each.power for each in gm.doc.institutions] == [242, 500]
    gm.pick("Everyone", "End scene")
    assert cells(gm, "Cast", "Name") == ["Theon"]


@pytest.mark.parametrize(("answer", "left"), [("Take the damage", 9), ("Change their mind", 16)])
def test_the_listener_answers_a_speech_in_the_scene(gm, answer, left):
    bring_on_drakon(gm)
    gm.click_cell("Cast", 0)
    gm.click("Open in Play")
    gm.click("Speak")
    gm.pick("Listener", "Drakon")
    gm.click("Water d20*")
    gm.press("Ctrl+R")
    gm.throw("7")
    gm.click("← Back")
    assert "Spoken to, for 7." in gm.text
    gm.click(answer)
    assert gm.doc.sheets[1].conviction == left
    assert gm.doc.institutions[0].power == 500 - (16 - left)


def test_an_institution_is_written_by_hand_and_deleted_without_its_champion(gm):
    bring_on_drakon(gm)
    gm.click("+ Institution")
    gm.type("Institution", "Banned plays")
    gm.type("Full power", 150)
    gm.click("Done")
    assert [(e.name, e.power) for e in gm.doc.institutions][2] == ("Banned plays", 150)
    gm.pick("Institution 1", "Delete")
    assert gm.doc.journal[-1].lines == ("Drakon is no longer its champion.",)
    assert gm.doc.sheets[1].champion_of == ""
    gm.tab("roster")
    assert "Banned plays: the book starts power between 200 and 1,000" in gm.text


def test_a_champion_hurt_on_its_own_page_costs_its_institution(gm):
    bring_on_drakon(gm)
    gm.click("Open in Play")
    gm.type("Damage or healing", 5, enter=True)
    assert "Champion of: The pits, power 495" in gm.text


def test_an_npc_is_asked_for_callings_only_once_it_has_dice(gm):
    bring_on_drakon(gm)
    gm.click("Open in Build")
    assert "CALLINGS" not in gm.text
    gm.click("+ Fire d4")
    assert "CALLINGS" in gm.text
