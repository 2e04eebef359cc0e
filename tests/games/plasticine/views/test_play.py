"""Plasticine through the real window."""

import pytest
from PySide6.QtWidgets import QScrollArea

from sheetapp.core.record import replace
from sheetapp.games.plasticine.odds import rolls
from sheetapp.games.plasticine.rules.derived import body
from tests.games.plasticine.builders import bodies, example, file, hero, limit, offered, rated
from tests.player import settle


def price(player):
    return player.find("Price").accessibleDescription()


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
    player.pick("+ Part*", "Style pool*")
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
    player.type("Damage", 11, enter=True)
    player.restart()
    assert body(player.sheet) == 19
    player.pick("Rest", "4 hours")
    assert body(player.sheet) == 23
    player.press("Ctrl+Z")
    assert body(player.sheet) == 19
    player.click("New session")
    assert (body(player.sheet), player.sheet.turn.roll) == (30, None)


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
        "a attacks with Sword: ACC 9",
        "a hits with Sword: effect 6",
        "a waits",
    ]


def test_an_adjustment_is_listed_and_can_be_corrected(player):
    player.open(file(hero()))
    player.pick("Statistic", "ACC")
    player.type("Damage", 4, enter=True)
    assert player.find("Roll ACC, 1d6+2")
    player.click("Edit the adjustments")
    player.type_cell("Adjustment list", 0, 1, "-3")
    player.click("Close")
    assert player.find("Roll ACC, 2d6")
    player.click("End ACC −3")
    assert player.find("Roll ACC, 3d6")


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


def test_roll_goes_through_preparing_and_the_skill_roll_to_a_heal_that_cannot_miss(player):
    (touch,) = offered("Healing touch")
    touch = replace(touch, limitations=(*touch.limitations, limit(prepare=1)))
    player.open(file(hero(wounds=10, powers=(touch,))))
    player.use_real_dice()
    assert "To judge: Healing touch: Gestures" in player.text
    player.click("Prepare: action 1 of 1")
    assert player.odds.startswith("74% to work")
    player.click("Roll the effect")
    player.throw("3 3 3", "4 3")
    assert body(player.sheet) == 27
    assert "cooling down for 3" in player.odds


def test_a_block_is_played_from_the_parry_to_the_next_action(player):
    player.open(file(hero(powers=offered("Sword", "Block"))))
    player.use_real_dice()
    player.click("Roll Block: Parry*")
    player.click("Use it, as an action")
    player.type("Called attack", "12 8", enter=True)
    player.throw("3 3 3 3 3")
    player.click("Roll Block: Counter*")
    player.click("Roll the effect")
    player.throw("1 1 1")
    player.click("Roll ACT")
    player.throw("4 4 4 4")
    assert [rated(player.doc, each) for each in ("ACT", "DEF")] == [9, 15]
    player.click("Move or wait")
    assert (body(player.sheet), rated(player.doc, "DEF")) == (30, 9)


def test_typed_damage_names_its_resistance_and_its_pace(player):
    player.open(file(hero(powers=offered("Armour"))))
    player.click("More about the effect")
    player.pick("Resisted as", "Nothing")
    player.type("Hours a pip", 24, enter=True)
    for _ in range(2):
        player.type("Damage", 6, enter=True)
    assert [(a.change, a.hours_a_pip) for a in player.sheet.adjustments] == [(-6, 24)]
    assert player.sheet.wounds == 4


def test_what_is_picked_stays_picked_when_the_list_is_rearranged(player):
    player.open(file(hero(powers=offered("Sword", "Club"))))
    player.click("Roll Club*")
    turned = replace(player.sheet, powers=player.sheet.powers[::-1])
    player.session.edit(player.doc.put(turned), "Rearrange")
    assert [player.find(f"Roll {name}*").isChecked() for name in ("Sword", "Club")] == [False, True]
    player.press("Ctrl+R")
    assert player.sheet.open_attack.row == "Club"


def test_opening_play_works_out_the_odds_once(player, monkeypatch):
    asked, attack_odds = [], rolls.attack_odds
    monkeypatch.setattr(rolls, "attack_odds", lambda *given: asked.append(1) or attack_odds(*given))
    player.open(example("Vera"))
    assert player.odds and len(asked) == 1


def test_each_like_helper_is_played_on_a_sheet_of_its_own(player):
    player.open(file(hero(), hero("Dog", owner="a", helper_count=3)))
    player.click("Play Dog 3")
    player.type("Damage", 5, enter=True)
    assert bodies(player.doc) == [30, 30, 30, 25]
    player.tab("build")
    player.click("Open that sheet")
    player.type("How many", 2, enter=True)
    assert bodies(player.doc) == [30, 30, 30]
