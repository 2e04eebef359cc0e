import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from sheetapp.core.record import replace
from sheetapp.games.masters.model import Institution
from sheetapp.games.masters.rules import advancement, damage
from sheetapp.games.masters.rules.derived import damage_dealt
from tests.app.campaign.builders import add, cells, column_of
from tests.games.masters.builders import (
    changed,
    master,
    mines,
    powers,
    states,
    with_ally,
    with_states,
)
from tests.keyboard import keys


@pytest.fixture
def gm(player):
    """Theon in a scene, with no institution yet."""
    doc = replace(master(4, 6, 8, 12, 20), kind="campaign")
    player.open(doc.put(replace(doc.sheets[0], present=True)))
    return player


def bring_on_drakon(gm):
    gm.click("Add one for each")
    gm.use_real_dice()
    add(gm, "Drakon\t")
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
    gm.click("End scene")
    assert cells(gm, "Cast", "Name") == ["Theon"]


def test_witnesses_that_are_out_of_view_do_not_count(gm):
    bring_on_drakon(gm)
    drakon = gm.doc.sheets[1]
    gm.session.edit(gm.doc.put(replace(drakon, role="player")), "Change role")
    gm.session.jump(drakon.id, "play")
    gm.press("F9")
    gm.type("Damage or healing", 3, enter=True)
    assert (gm.sheet.conviction, gm.doc.institutions[0].power) == (13, 500)


@pytest.mark.parametrize(("answer", "left"), [("Take the damage", 9), ("Change their mind", 16)])
def test_the_listener_answers_a_speech_in_the_scene(gm, answer, left):
    bring_on_drakon(gm)
    gm.click_cell("Cast", 0)
    gm.click("Speak")
    gm.pick("Listener", "Drakon")
    gm.click("Water d20*")
    gm.press("Ctrl+R")
    gm.throw("7")
    assert "Spoken to, for 7." in gm.text
    gm.click(answer)
    assert gm.doc.sheets[1].conviction == left
    assert gm.doc.institutions[0].power == 500 - (16 - left)


def test_an_institution_is_written_by_hand_and_deleted_without_its_champion(gm):
    bring_on_drakon(gm)
    gm.pick("More for the scene", "Add an institution")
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


def test_a_quick_npc_gets_its_conviction_once_its_new_quality_has_an_element(gm):
    add(gm, "Kleon\tFamous, Intelligent, Cruel\t")
    assert cells(gm, "Cast", "Qualities or dice")[1] == "Famous, Intelligent, Cruel"
    gm.click("Fire d4, 10 damage")
    kleon = gm.doc.sheets[1]
    assert (damage_dealt(kleon), 3 <= kleon.conviction <= 24) == (18, True)
    add(gm, "Myron\tcruel\t")
    assert cells(gm, "Cast", "Deals")[2] == "10"
    assert 1 <= gm.doc.sheets[2].conviction <= 4


@pytest.mark.parametrize("page", ["", "Open in Play", "Open in Build"])
def test_the_roll_key_rolls_an_unrolled_conviction_and_never_rolls_it_again(player, page):
    player.open(changed(mines(6), "d", conviction=0, full_conviction=0))
    player.use_real_dice()
    player.click_cell("Cast", 1)
    if page:
        player.click(page)
    player.press("Ctrl+R")
    player.throw("3 2 11")
    player.session.act(lambda doc: damage.hurt(doc, "d", 5))
    player.press("Ctrl+T")
    player.press("Ctrl+R")
    assert (player.doc.sheet("d").conviction, player.doc.sheet("d").full_conviction) == (11, 16)


def test_rolling_again_takes_a_menu_and_keeps_the_wound(player):
    player.open(changed(mines(6), "d", conviction=11, full_conviction=21))
    player.use_real_dice()
    player.click_cell("Cast", 1)
    player.pick("Conviction", "Roll a new*")
    player.throw("1 2 12")
    assert cells(player, "Cast", "Conviction")[1] == "5 / 15"


@pytest.mark.parametrize(("action", "left"), [("Defend", 7), ("Avoid", 12)])
def test_an_npc_attacks_in_one_step_and_the_master_answers_in_the_panel(player, action, left):
    player.open(mines(6, 20))
    player.use_real_dice()
    player.click_cell("Cast", 1)
    player.click("Attack for 20")
    player.restart()
    assert "Drakon attacks for 20." in player.text
    player.click(action)
    player.click("Water d20, live")
    player.press("Ctrl+R")
    player.throw("5")
    assert (player.doc.sheet("m").conviction, player.doc.sheet("m").attacks) == (left, ())


def test_a_master_defends_a_friend_who_is_attacked(player):
    player.open(with_ally(mines(20)))
    player.use_real_dice()
    player.click_cell("Cast", 1)
    player.pick("Attack whom", "Zoe")
    player.click("Attack for 20")
    player.click_cell("Cast", 0)
    player.click("Defend")
    player.pick("For", "Zoe")
    player.click("Water d20, live")
    player.press("Ctrl+R")
    player.throw("15")
    assert cells(player, "Cast", "Conviction") == ["22 / 22", "16 / 16", "17 / 22"]


def test_everyone_rests_for_the_hours_asked(player):
    player.open(with_states(mines(4, 6, 8), "dead", "dead", "dead"))
    player.pick("More for the scene", "Awards and time…")
    keys("2\n")
    assert states(player.doc) == ["dead", "live", "live"]


def test_a_calling_fulfilled_elsewhere_is_offered_for_halving_once(player):
    fulfilled = advancement.fulfil(master(6), "m", "pits").doc.sheet("m")
    player.open(changed(mines(6), "m", callings=fulfilled.callings))
    player.click("Halve what opposed it")
    assert powers(player.doc) == [250]
    assert "been fulfilled" not in player.text


def test_a_calling_is_set_against_an_institution_and_reworded_in_build(player):
    player.open(mines(6))
    player.pick("Institution 1", "Edit")
    player.pick("Callings", "Theon: The walls.")
    player.click("Open in Build")
    player.type("Atrocity 2", "The sick are shut out.")
    player.pick("Ideas for calling 2", "Foreigners are branded*")
    player.tab("play")
    player.click("Fulfil calling 2")
    assert powers(player.doc) == [250]


def test_nine_institutions_leave_a_party_of_four_in_view_on_a_small_laptop(player):
    doc = mines(4, 6, 8, 12, 20)
    nine = tuple(Institution(f"Law {i} against the sick and the poor", id=str(i)) for i in range(9))
    party = (replace(doc.sheet("m"), id=f"p{i}") for i in range(3))
    player.open(replace(doc.drop(["d"]).put(*party), institutions=nine))
    player.window.resize(1366, 700)  # less the title bar and a task bar
    table = player.find("Cast")
    last = table.visualRect(table.model().index(3, 0))
    assert table.viewport().visibleRegion().boundingRect().contains(last)
    assert not player.find("Institution 9").visibleRegion().isEmpty()


def test_the_roster_asks_for_the_element_of_a_new_quality_too(gm):
    gm.tab("roster")
    add(gm, "Kleon\n")
    gm.type_cell("Roster", 1, column_of(gm, "Roster", "Qualities"), "Famous, Cruel")
    gm.click_cell("Roster", 1)
    gm.click("Air d8, 2 damage")
    assert [each.name for each in gm.doc.rules.qualities] == ["Cruel"]
    assert 2 <= gm.doc.sheets[1].conviction <= 20
