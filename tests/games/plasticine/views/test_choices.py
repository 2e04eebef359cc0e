"""Declaring a roll: keys, conditions and sums of skills, and that no control moves."""

import pytest
from PySide6.QtWidgets import QApplication

from sheetapp.games.plasticine.game import GAME
from tests.app.fitting import misfits, resize
from tests.app.test_every_roll import moved, places
from tests.games.plasticine.builders import campaign, example, fighter, file, hero, offered, skill


def test_digits_pick_the_attributes_and_then_the_powers(player):
    player.open(file(hero(pips=(9, 9, 9, 4), powers=offered("Sword", "Club"))))
    player.press("4")
    assert player.find("Roll 1d6+1")
    for key in "69":
        player.press(key)
    player.type("Name of the target", "the ogre")
    player.press("Ctrl+R")
    assert player.last_roll.action == "a attacks the ogre with Club"


def test_a_condition_holds_until_it_is_taken_off_or_used_up(player):
    player.open(file(hero(powers=offered("Sword"))))
    player.pick("Target", "Their DEF roll")
    player.use_real_dice()
    player.click("Roll ACT")
    player.throw("1 1 1")
    player.pick("Conditions", "From behind*")
    player.pick("Conditions", "Out of turn*")
    player.click("Roll ACC 4d6")
    player.throw("1 1 1 1")
    assert player.find("Next round: ACT*")
    assert "From behind" in player.text and "Out of turn" not in player.text


@pytest.mark.parametrize("size", [(560, 680), (1280, 720)], ids=str)
def test_no_control_moves_through_a_turn(player, size):
    player.open(file(hero(pips=(60, 9, 9, 9), fate_points=1, powers=offered("Sword"))))
    resize(player, size)
    before = places(player, player.find("State"), player.find("Action"))
    for step in ("Roll ACT", "Hold", "Fate point", "Roll ACC 6d6", "It hits", "End the fight"):
        player.click(step)
        assert moved(player, before) == [], step
    assert player.sheet.fate_points == 0 and len(player.doc.journal) == 5


def test_skills_add_up_in_the_scene(player):
    player.open(campaign(fighter("Bo", skills=(skill("Climb", 6), skill("Rope", 4)))))
    player.pick("What to roll", "Climb*")
    player.pick("Skills that apply", "Rope*")
    assert player.find("What to roll").currentText() == "Climb + Rope"
    player.click("Roll 3d6+1")
    assert player.last_roll.action == "Bo rolls Climb + Rope"


def test_the_scene_remembers_each_ones_weapon_and_that_players_call_their_def(player):
    armed = fighter("Bo", powers=offered("Sword", "Club"))
    player.open(campaign(armed, fighter("Vera", role="player")))
    player.pick("What to roll", "Club*")
    player.pick("Conditions", "They call their DEF*")
    for row in (1, 0):
        player.click_cell("Cast", row)
    player.type("Their roll", 99)
    player.press("Ctrl+R")
    assert player.last_roll.title == "Bo misses Vera with Club"


def test_belongings_are_written_on_play_and_printed(player):
    player.open(file(hero()))
    player.type("Belongings", "A brass key")
    assert "A brass key" in repr(GAME.blocks(player.doc, player.sheet))


def test_the_dialogs_fit_a_narrow_window_at_the_largest_text(player):
    player.window.preferences.set("text_size", "largest")
    opened = {"Vera": ("More about the effect", "Edit the adjustments"), "The": ("Problems: *",)}
    for name, buttons in opened.items():
        player.open(example(name))
        resize(player, (560, 680))
        for button in buttons:
            player.click(button)
            dialog = QApplication.activeModalWidget()
            assert not misfits(dialog) and dialog.width() <= 560, button
            dialog.reject()
