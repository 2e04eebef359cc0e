"""Plasticine through the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.games.plasticine import turns
from sheetapp.games.plasticine.model import Plasticine
from sheetapp.games.plasticine.statistics import body
from sheetapp.storage.disk import read_document
from tests.games.plasticine.table import file, hero, offered, scene
from tests.player import settle


def example(name):
    return read_document(next(p for p in examples("plasticine") if p.name.startswith(name)), GAMES)


def price(player):
    return player.find("Price").accessibleDescription()


def build(player, doc):
    player.open(doc)
    player.tab("build")


def last(player):
    return player.doc.journal[-1]


def test_the_sword_specialist_is_built_from_nothing_and_fights(player):
    player.click("New character: Plasticine")
    player.type("Name", "Dario")
    player.type("Background", "A sword for hire.")
    player.pick("Choose problem", "Quick temper*")
    for attribute, typed in {"ACT": "3D6 + 1", "ACC": "10", "DEF": "3d6", "PER": "3d"}.items():
        player.type(attribute, typed, enter=True)
    player.click("+ Power")
    player.type("Power's name", "Sabre")
    player.type("Dice of part 1", "3d6")
    assert price(player) == "45"
    player.pick("+ Part", "Style pool*")
    player.click("+ Limitation")
    player.type_cell("Limitation list", 0, 0, "Needs a weapon")
    player.type_cell("Limitation list", 0, 1, "0,5")
    assert price(player) == "(45 + 12) ÷ 1.5 = 38"
    player.pick("Choose style", "Aggressive*")
    player.pick("Choose style", "Defensive: *")
    player.pick("Choose skill", "Evasion: Stealth*")
    assert player.find("Total CP: 60")
    assert player.find("Unspent CP: 2")

    player.click("Start playing")
    player.use_real_dice()
    player.pick("Style", "Aggressive")
    player.click("Roll ACT")
    player.throw("2 2 3 4")
    assert last(player).title == "Dario waits"
    player.click("Roll ACT")
    player.throw("2 2 3 4")
    assert last(player).say == "I act on 13."
    player.pick("Target", "Their DEF roll")
    player.type("Their roll", 20)
    assert player.odds.startswith("64% to hit")
    player.click("Roll ACC 6d6+1")
    player.throw("4 4 4 3 3 3", "6 5 2")
    assert last(player).say == "Sabre: ACC 22 hits. Reduce Body by 13."
    assert player.find("Next round: ACT 4d6+1")

    player.pick("Style", "Defensive")
    player.click("Roll DEF, 6d6")
    player.pick("Against", "Their roll")
    player.click("Roll 6d6")
    player.throw("1 2 3 4 5 4")
    assert last(player).title.endswith(": hit")
    player.type("Effect on you", 11, enter=True)
    player.restart()
    assert body(player.sheet) == 19
    player.pick("Rest", "4 hours")
    assert body(player.sheet) == 23
    player.press("Ctrl+Z")
    assert body(player.sheet) == 19
    player.click("New session")
    assert (body(player.sheet), player.sheet.turn.roll) == (30, None)


def test_a_power_is_priced_as_it_is_typed_and_nonsense_leaves_the_old_value(player):
    build(player, file(hero(powers=offered("Sword"))))
    player.pick("Add a modifier to part 1", "Range")
    assert price(player) == "45 × 4 ÷ 1.5 = 120"
    QTest.keyClicks(player.window.focusWidget(), "1 km")
    assert price(player) == "45 × 11 ÷ 1.5 = 330"
    before = player.doc
    player.type("Dice of part 1", "5d8", enter=True)
    assert "neither pips nor dice" in player.notice
    player.type_cell("Limitation list", 0, 1, "1 lot")
    assert "not a number" in player.notice
    assert player.doc == before
    QTest.keyClick(player.find("Dice of part 1"), Qt.Key.Key_PageUp)
    player.click("Remove range")
    player.pick("Add a modifier to part 1", "Your own")
    player.type("Your own", "1/3")
    assert price(player) == "60 × (1/3) ÷ 1.5 ≈ 13"
    player.pick("Kind of part 1", "Move")
    player.type("Amount of part 1", 45)
    assert price(player) == "9 × (1/3) ÷ 1.5 = 2"


def test_the_catalogue_variants_and_undo_keep_the_editor_on_its_power(player):
    build(player, start := file(hero()))
    for wanted in ("bow spec", "radio"):
        player.click("Catalogue")
        player.type("Search the catalogue", wanted, enter=True)
    assert [p.name for p in player.sheet.powers] == ["Bow specialist", "Receive", "Transmit"]
    player.click_cell("Power list", 0)
    player.click("Add a variant")
    player.type("Power's name", "Trick shot")
    assert "you pay 96 ÷ 10 ≈ 9" in player.text
    player.click_cell("Power list", 3)
    player.pick("Paid for", "As a variant of Bow specialist")
    assert player.find("Power's name").text() == "Transmit"
    assert player.find("Unspent CP: −140")
    player.click_cell("Power list", 0)
    player.click("Move power down")
    player.click("Remove power")
    listed = [(p.name, p.variant) for p in player.sheet.powers]
    assert listed == [("Receive", False), ("Trick shot", False), ("Transmit", True)]
    while player.session.undo_stack.canUndo():
        player.session.undo_stack.undo()
        settle()
    assert player.doc == start


def test_limited_extras_skills_and_helpers_are_paid_for(player):
    build(player, file(hero(pips=(0, 0, 0, 0))))
    player.click("+ Limited extra")
    player.type_cell("Limited extra list", 0, 0, "2d6")
    player.pick("Choose limitation", "Needs a weapon*")
    player.pick("Choose skill", "Security: Lock picking*")
    player.pick("Choose limitation", "Two hands*", nth=1)
    assert player.find("Spent: 4 on attributes, 6 on skills*")
    player.click("+ Vehicle")
    player.type("DEF", "34", enter=True)
    player.type("How many", 8)
    assert player.find("CP that its owner pays: 24")
    player.click("← Back")
    assert player.find("Unspent CP: 16")
    player.click_cell("Helper list", 0)
    player.click("Remove helper")
    assert player.find("Unspent CP: 40")


def test_an_award_and_what_it_buys_are_in_the_journal(player):
    player.open(example("Vera"))
    player.type("CP awarded", 3, enter=True)
    player.tab("build")
    player.type("PER", "3d6+2", enter=True)
    player.click("Confirm purchases")
    assert [entry.points for entry in player.doc.journal] == [3, -2]


def test_skills_combine_and_fate_and_the_wild_die_follow_the_house_rules(player):
    player.open(example("Vera"))
    player.tab("house")
    player.click("Wild die")
    player.tab("play")
    player.use_real_dice()
    player.click("Roll Security*")
    player.click("Roll Communication*")
    player.click("Fate point")
    player.pick("Difficulty band", "Heroic*")
    player.click("Roll 4d6+2")
    player.throw("6 6 5 6", "6", "2")
    assert last(player).say.endswith("33 against 33, success.")
    assert player.sheet.fate_points == 1
    assert player.find("Roll 2d6+1")
    player.click("Roll Profession*")
    assert player.find("Roll 3d6")


def test_enter_alone_runs_a_fight_from_the_first_act_roll(player):
    player.open(file(hero(powers=offered("Sword"))))
    player.use_real_dice()
    player.find("Roll ACT").setFocus()
    for faces in ("5 5 5", "3 3 3", "1 2 3", "1 1 1"):
        player.press("Return")
        player.throw(faces)
    assert [entry.title for entry in player.doc.journal] == [
        "a acts on 15",
        "a attacks with Sword",
        "a hits with Sword: effect 6",
        "a waits",
    ]


def test_an_adjustment_is_listed_and_can_be_corrected(player):
    player.open(file(hero()))
    player.pick("Statistic", "ACC")
    player.type("Effect on you", 4, enter=True)
    assert player.find("Roll ACC, 1d6+2")
    player.click("Adjustments: 1")
    player.type_cell("Adjustment list", 0, 1, "-3")
    assert player.find("Roll ACC, 2d6")


def test_an_area_attack_shows_its_odds_against_all_who_are_caught(player):
    mage = hero("Mage", present=True, powers=offered("Fire blast"))
    player.open(scene(mage, *(hero(name, role="npc", present=True) for name in ("Ann", "Bo"))))
    assert player.odds.startswith("45% to hit.")
    player.pick("Also in the area", "Bo")
    assert player.odds.startswith("62% to hit someone. 29% to hit both. How many are hit")


@pytest.mark.parametrize("tab", ["build", "play", "house"])
def test_no_page_scrolls_sideways_at_large_text(player, tab):
    player.window.preferences.set("text_size", "large")
    doc = example("Dario")
    player.open(doc.put(replace(doc.sheets[0], powers=offered("Fire blast", "Sword specialist"))))
    player.tab(tab)
    areas = [each for each in player.window.findChildren(QScrollArea) if each.isVisible()]
    settle()
    assert {each.horizontalScrollBar().maximum() for each in areas} == {0}


def test_an_attack_waits_for_the_other_laptop_across_a_restart(player):
    player.open(example("Arclight"))
    player.click("Roll Flash*")
    player.press("Ctrl+R")
    player.restart()
    assert "beat their DEF?" in player.text
    player.click("Roll PER*")
    player.press("Ctrl+R")
    assert "for PER" in last(player).title
    player.click("It hits")
    assert last(player).say.startswith("Reduce PER by")
    assert player.sheet.powers[1].state.used == 1


def test_the_gm_runs_a_fight_with_a_restart_and_a_changing_cast(player):
    vera = hero("Vera", present=True, powers=offered("Sword"))
    thug = hero("Thug", role="npc", present=True, powers=offered("Club", "Armour"))
    player.open(scene(vera, thug))
    player.use_real_dice()
    player.click("Players call theirs")
    player.click("Roll ACT for the round")
    player.throw("5 5 5")
    player.type("Called ACT", 17, enter=True)
    assert [sheet.name for sheet in turns.to_act(player.doc)] == ["Vera", "Thug"]
    player.click("Hold the action")

    player.click("+ Quick NPC")
    player.type_cell("Cast", 2, 9, "4d6+1")
    assert player.doc.sheets[2].powers[0].parts[0].amount == 13
    player.restart()
    player.click("Roll ACT for the round")
    player.throw("5 4 4")
    assert "Thug acts; 1 to follow." in player.text
    player.click_cell("Cast", 1)
    player.click("They call their DEF")
    player.type("Their roll", 9)
    player.click("Roll ACC 3d6")
    player.throw("3 3 4", "4 4")
    assert body(player.doc.sheet("Vera")) == 22
    player.click("Done")
    assert "Nobody is left to act." in player.text
    player.click_cell("Cast", 1)
    player.click("Next round")
    player.throw("6 6 6", "1 1 1")
    assert player.doc.round == 2
    player.press("Ctrl+Z")

    player.click_cell("Cast", 1)
    player.type("Damage", 40)
    assert "40 − 2 resistance = 38. Thug: Body 30 → 0, unconscious." in player.text
    player.click("Hurt")
    player.pick("Everyone", "New session")
    assert [body(sheet) for sheet in player.doc.sheets] == [30, 30, 30]
    assert (player.doc.round, player.doc.session) == (0, 2)


def test_the_gm_marks_a_problem_and_awards_the_party(player):
    player.open(example("The Night"))
    player.click("Problems: 3 due")
    player.click_cell("The party's problems", 1)
    player.click("It came up")
    assert player.find("Problems: 2 due")
    player.type("CP for each", 4, enter=True)
    assert [sheet.awarded for sheet in player.doc.party] == [4, 4]


def test_a_campaigns_own_power_and_budget_reach_the_builder(player):
    player.open(Plasticine(sheets=(hero(),)))
    player.tab("house")
    player.pick("Power level", "Superheroes*")
    player.click("+ Power", nth=1)
    player.type("Power's name", "Stun ray")
    player.tab("build")
    player.click("Catalogue")
    player.type("Search the catalogue", "stun", enter=True)
    assert player.sheet.powers == player.doc.rules.powers
    assert player.find("Unspent CP: 49")
