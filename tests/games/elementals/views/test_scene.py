"""The Scene page, through the real window."""

from random import Random

import pytest
from PySide6.QtWidgets import QScrollArea

from sheetapp.core.record import replace
from sheetapp.games.elementals.game import GAME
from sheetapp.games.elementals.model import Call
from sheetapp.games.elementals.rules import scene
from tests.app.campaign.builders import add
from tests.games.elementals.builders import creature, example, file, values
from tests.games.elementals.views.helpers import clicks, last, named


def test_a_gm_runs_a_round_through_a_restart_and_a_change_of_cast(player):
    player.open(example("Night Shift"))
    player.use_real_dice()
    player.pick("Against", "The little girl")
    clicks(
        player, "Cute: *", *["Prideful: *", "Empathetic: *"] * 2, "Hyperactive: *", "Roll 2d6 −1"
    )
    player.throw("3 4", "2 4")
    assert last(player).title == "Ithos loses to The little girl, 6 against 9"

    clicks(player, "Turn to The little girl", "Leave the scene")
    add(player, "Intern\n")
    player.type_cell("Cast", 3, 3, "Tough 6, Clumsy 2")
    player.restart()
    assert "Round 1, 2 left" in player.text
    player.click("Turn to Intern")
    player.type("Damage", 3)
    assert "Tough 6 → 3." in player.text
    player.type("Damage", 3, enter=True)
    assert values(named(player, "Intern")) == {"Tough": 3, "Clumsy": 2}

    player.click("Turn to Bonbon")
    player.pick("Against", "Intern")
    clicks(player, "Harm to them", "Roll 2d6")
    player.throw("4 4", "3 4")
    assert values(named(player, "Intern")) == {"Tough": 2, "Clumsy": 2}
    assert "Who starts round 2?" in player.text
    player.click("Turn to Ithos")
    assert len(scene.waiting(player.doc)) == 3

    player.pick("More for the scene", "Heal the elementals")
    assert last(player).title == "The elementals heal: 5 minutes"
    clicks(player, "End scene", "Bonbon got it", "End the scene")
    assert [sheet.xp for sheet in player.doc.party] == [3, 89]
    player.press("Ctrl+Z")
    assert ([sheet.xp for sheet in player.doc.party], player.doc.round) == ([0, 88], 2)


def test_an_opponent_who_leaves_or_is_deleted_is_no_longer_rolled_against(player):
    player.open(example("Night Shift"))
    player.pick("Against", "Guard Okafor")
    player.click("Tough: *")
    guard = named(player, "Guard Okafor")
    player.session.edit(GAME.remove(player.doc, [guard.id]), "Delete")
    assert player.odds.startswith("44% win")


def test_hiding_the_gms_view_hides_what_the_humans_have_learned(player):
    player.open(example("Night Shift"))
    player.click("Humans know…")
    field = player.window.focusWidget()
    assert "wet floor" in field.toPlainText()
    player.press("F9")
    assert not field.isVisible()


@pytest.mark.parametrize("rival", ["Their modifier", "Guard Okafor"])
def test_nine_in_a_scene_are_all_on_view(player, rival):
    doc, rng = example("Night Shift"), Random(3)
    more = (GAME.random_npc(doc, rng) for _ in range(9 - len(doc.cast)))
    player.open(doc.put(*(replace(npc, present=True) for npc in more)))
    player.pick("Against", rival)
    for area in (player.find("Cast"), player.find("", QScrollArea)):
        assert area.verticalScrollBar().maximum() == 0


def test_a_quick_npc_is_typed_in_one_go_with_any_nature(player):
    player.open(example("Night Shift"))
    add(player, "Nibbler\tpred\tBite 3, Wary 2\t")
    rat = named(player, "Nibbler")
    assert (rat.being, values(rat)) == ("animal", {"Bite": 3, "Wary": 2})


def test_the_turn_bar_names_all_who_are_left_with_the_players_first(player):
    npcs = (creature(f"n{i}", {"Heat": 1}, role="npc", present=True) for i in range(6))
    player.open(file(*npcs, creature("hero", {"Heat": 1}, present=True)))
    shown = [player.find("Turn to *", nth=i).text() for i in range(7)]
    assert shown == ["Hero", "N0", "N1", "N2", "N3", "N4", "N5"]


def test_heal_reaches_all_who_are_selected(player):
    player.open(file(*(creature(each, {"Tough": 9}, role="npc", present=True) for each in "ab")))
    player.find("Cast").select_rows([0, 1])
    player.type("Damage", 5, enter=True)
    player.click("Heal")
    assert player.notice == "Type how many points each of the 2 heals."
    player.type("Damage", 3)
    player.click("Heal")
    assert [sheet.points for sheet in player.doc.sheets] == [7, 7]


def test_all_who_are_selected_answer_a_players_call_and_spread_or_place_as_set(player):
    guards = (creature(each, {"Tough": 9}, role="npc", present=True) for each in "ab")
    player.open(file(*guards, creature("hero", {"Heat": 1}, present=True, call=Call(9, "them"))))
    player.use_real_dice()
    player.click("Spread")
    player.find("Cast").select_rows([0, 1])
    player.pick("Against", "Call of 9 by Hero")
    player.click("Roll for 2")
    player.throw("3 4", "1 4")
    assert player.last_roll.steps == ("A: takes 2 damage", "B: takes 4 damage")
    assert player.find("Harm to nobody").isChecked()
    assert [(s.points, s.to_place, s.call) for s in player.doc.sheets] == [
        (9, 2, None),
        (5, 0, None),
        (1, 0, None),
    ]
