import pytest
from PySide6.QtWidgets import QApplication, QScrollArea

from sheetapp.games.masters.game import GAME
from tests.app.campaign.builders import cells
from tests.app.printing.print_helpers import Tab
from tests.games.masters.builders import changed, master, states, with_states
from tests.keyboard import keys
from tests.printing.pdf_reader import text_of


def test_from_new_through_a_fight_and_a_restart_to_a_pdf(player, tmp_path, qtbot):
    player.click("New character: The Masters")
    player.type("Name", "Théon of Kos")
    player.type("Atrocity 1", "Children dig the silver.")
    player.type("Pledge 1", "I will close the pits.")
    player.pick("Ideas for calling 2", "The sick are left*")
    for kind in ("love", "travel", "action"):
        player.type(f"Regret of {kind}", f"No {kind} for me.")
    for die in ("Fire d4", "Earth d6", "Air d8", "Self d12", "Water d20"):
        player.click(f"+ {die}")
    player.click("Type my dice")
    player.click("Roll conviction")
    player.throw("2,5,3,8,4")
    player.click("Start playing")

    player.click("Defend")
    player.type("Incoming damage", 20)
    player.type("Obstacles", 1, enter=True)
    player.press("2")
    player.click("Self d12, live")
    player.click("Roll 2 dice")
    player.throw("7 7")
    assert "A d6 cannot show 7." in player.text
    assert player.window.notice_bar.faces.text() == "7 7"
    player.throw("3 7")
    assert player.sheet.conviction == 12
    for key in "1345":
        player.press(key)
    assert player.odds.startswith("40% block it all. 8% you retire")

    player.type("Damage or healing", 12, enter=True)
    assert "Retired" in player.text
    player.press("Ctrl+Z")
    assert player.sheet.conviction == 12
    before = player.doc
    player.restart()
    assert player.doc == before
    assert [entry.title for entry in before.journal] == [
        "Conviction rolled: 22",
        "Defend: 10 damage taken",
    ]
    assert player.find("Earth d6, dead")

    out = tmp_path / "theon.pdf"
    player.tab("print")
    Tab(player, qtbot).export(out)
    text = text_of(out.read_bytes())
    for words in ("Théon of Kos", "I will close the pits.", "No travel for me.", "22", "12"):
        assert words in text


def test_measures_wait_through_a_restart_and_undo_keeps_the_roll(player):
    player.open(master(20, 12, 4, 4, 8))
    player.use_real_dice()
    player.click("Bend")
    player.click("Bend to strike")
    for key in "12345":
        player.press(key)
    assert "Keep a live die back" in player.odds
    for key in "345":
        player.press(key)
    player.press("Ctrl+R")
    player.throw("9 4")
    assert player.window.focusWidget() is player.find("Double its amount")
    player.restart()

    player.click("Double its intensity")
    player.click("✓ Double intensity")
    player.click("Bend it")
    assert player.doc.journal[-1].lines == ("Double its intensity, twice.",)
    player.press("Ctrl+Z")
    assert player.sheet.bending.measures == 2
    for key in "345":
        player.press(key)
    player.press("Ctrl+R")
    player.throw("1 3 6")
    assert player.doc.journal[-1].title == "Strike: 20 damage"


def test_resting_setting_right_and_fulfilling(player):
    player.open(master(4, 6, 8, 12, 20, conviction=5, full=22))
    player.click("Heal", nth=1)
    player.press("1")
    player.press("Ctrl+R")
    player.pick("Rest", "Fire d4")
    player.pick("Set right the regret of travel", "Air d8*")
    player.click("Fulfil calling 1")
    assert [die.state for die in player.sheet.dice[:3]] == ["live", "live", "given up"]
    assert player.sheet.conviction == 22
    player.click("Write it")
    assert player.window.focusWidget() is player.find("Atrocity 2")
    assert player.window.focusWidget().text() == ""


@pytest.mark.parametrize("name", ["", "Kleon"])
def test_surprise_me_keeps_what_was_chosen_and_leaves_nothing_to_do(player, name):
    player.click("New character: The Masters")
    player.type("Name", name)
    player.click("+ Water d20")
    player.click_cell("To do", 1)
    assert player.window.focusWidget().accessibleName() == ("Pledge 1" if name else "Atrocity 1")
    player.click("Surprise me")
    assert player.sheet.name.startswith(name)
    assert player.sheet.dice[0].element == "water"
    assert not list(GAME.hints(player.doc, player.sheet))


def test_what_is_built_appears_on_the_sheet(player):
    player.open(master(4, 6, 8, 12, 20))
    player.use_real_dice()
    player.click("Build", nth=1)
    player.type("What you build", "A dam")
    player.click("Water d20*")
    player.press("Ctrl+R")
    player.throw("14")
    rows = player.find("Structure list").model()
    assert [rows.index(0, i).data() for i in (0, 1)] == ["A dam", "14"]
    player.type("Damage to the structure", 20, enter=True)
    assert cells(player, "Structure list", "Now") == ["fallen"]


def test_the_task_goes_in_the_journal_once(player):
    player.open(master(20))
    player.click("Tools")
    player.press("1")
    player.type("The task", "Pick the lock", enter=True)
    player.press("Ctrl+R")
    assert player.doc.journal[-1].lines[0] == "Pick the lock"
    assert player.find("The task").text() == ""


def test_a_rest_takes_its_hours_and_the_player_has_the_last_word_on_the_dice(player):
    player.open(with_states(master(4, 6, 8), "dead", "dead", "dead"))
    player.pick("Rest", "A number of hours…")
    keys("2\n")
    player.click("Fire d4, dead")
    player.choose(QApplication.activePopupWidget(), "Take this back instead of Air d8")
    assert states(player.doc) == ["live", "live", "dead"]


def test_the_chosen_dice_stay_chosen_when_the_row_changes(player):
    player.open(master(4, 20))
    player.press("2")
    player.session.edit(changed(player.doc, "m", dice=player.sheet.dice[::-1]), "Reorder")
    player.press("Ctrl+R")
    assert [face.sides for face in player.doc.journal[-1].throws[0].faces] == [20]


@pytest.mark.parametrize("tab", ["play", "build"])
def test_the_largest_text_needs_no_scrolling_sideways(player, tab):
    player.window.preferences.set("text_size", "largest")
    player.open(master(4, 6, 8, 12, 20))
    player.tab(tab)
    assert player.find("", QScrollArea).horizontalScrollBar().maximum() == 0


def test_typing_a_new_full_conviction_heals_nothing(player):
    player.open(master(4, 6, conviction=2, full=22))
    player.tab("build")
    player.type("Full conviction", 25)
    assert (player.sheet.conviction, player.sheet.full_conviction) == (2, 25)
