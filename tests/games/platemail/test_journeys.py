"""Platemail through the real window."""

from random import Random

from PySide6.QtWidgets import QAbstractButton, QComboBox

from sheetapp.core.record import replace
from sheetapp.games.platemail import figures
from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.model import Casting, Split
from tests.games.platemail.folk import PARCIFAL, SLORTIN, TOLL, monster, scene


def last(player):
    return player.doc.journal[-1]


def test_parcifal_jousts_against_a_foe_across_the_table(player):
    player.open(PARCIFAL)
    player.use_real_dice()
    player.click("Joust")
    player.type("Dice in defence", 3)
    assert "you unhorse" in player.odds
    player.click("Ride")
    player.throw("2 4 4", "1 4 5")
    assert last(player).say == "To unhorse: 2 passes. In defence: 2."
    assert player.find("Last roll: 2 +2 fail, 4 +2 pass, 4 +2 pass, 1 +3 fail*")
    player.restart()
    player.type("Foe's attack passes", 2)
    player.click("Settle")
    assert last(player).title == "Joust: The foe is unhorsed. Parcifal is unhurt"
    player.press("Ctrl+Z")
    assert player.sheet.tilt.attack == 2


def test_a_casting_goes_on_after_a_restart(player):
    player.open(SLORTIN)
    player.use_real_dice()
    player.pick("Spell", "Lightning*")
    player.type("Casting level", 3)
    assert player.odds.startswith("63% finish unhurt")
    player.click("Cast: 3 dice")
    player.throw("6 1 1")
    odds = player.odds
    player.restart()
    assert (player.sheet.casting, player.odds) == (Casting("Lightning", 3, 1, 2, 1), odds)
    assert player.find("Passes: 1 of 3") and player.find("Natural 1s: 2 of 3")
    player.click("Go on: 3 dice")
    player.throw("1 1 6", "1")
    player.click("Go on: 3 dice")
    player.throw("6 2 2")
    assert (last(player).title, figures.hits_left(player.sheet)) == ("Lightning is cast", 2)


def test_a_duel_a_wound_a_prayer_and_a_rest(player):
    player.open(PARCIFAL)
    player.use_real_dice()
    player.pick("Weapon in hand", "Sword*")
    player.click("Duel")
    player.click("Parry")
    player.click("Loyalty +1")
    player.type("Hits coming", 2)
    player.type("Their damage", 4)
    player.click("Roll 1 die")
    player.throw("2")
    assert "Loyalty +1" in last(player).lines[0] and player.find("Duel pool: 5 of 6 left")
    player.click("Take the blow")
    player.throw("5")
    assert "A gash, 2 days" in player.text
    player.type("Hits taken or healed", 1)
    assert "Hits 5 → 4. Chance of a wound: 0.1%." in player.text
    player.click("Hurt")
    player.throw("1")
    assert last(player).title == "Parcifal takes 1 hit: A scratch"
    player.click("Miracle")
    player.click("In sin")
    assert "only a prayer for forgiveness" in player.odds
    player.pick("Miracle", "Prayer for Forgiveness*", nth=1)
    player.press("Ctrl+R")
    player.throw("6 1 1 1 1 1")
    player.click("Penance done")
    player.pick("Rest", "A week")
    assert (player.sheet.in_sin, player.sheet.hurts, player.sheet.dice_spent) == (False, (), 0)


def test_a_turn_can_be_ended_outside_a_duel(player):
    player.open(PARCIFAL)
    player.pick("Set a condition", "Bleeding")
    player.pick("Set a condition", "Stunned")
    player.click("End turn")
    assert (player.sheet.conditions, figures.hits_left(player.sheet)) == (("bleeding",), 5)


def test_heroic_combat_with_the_foe_rolled_here(player):
    player.open(PARCIFAL)
    player.use_real_dice()
    player.click("Heroic")
    assert player.find("Each die needs 4+")
    player.type("Intent", "Tie its laces")
    assert player.find("Each die needs a 6")
    player.pick("Heroic ability", "Steel Thews +2")
    player.type("Foe's dice", 2)
    player.press("Ctrl+R")
    player.throw("4 4 4 1 2 3")
    player.click("Roll for the foe")
    player.throw("6 5")
    assert last(player).title == "Parcifal wins: a full success"


def test_a_character_is_built_by_hand_and_gains_a_level_and_a_sidekick(player):
    player.open(GAME.new_character(Random(1)))
    player.use_real_dice()
    player.type("Name", "Odo")
    player.pick("Race", "Hobbit")
    player.pick("Class", "Knight")
    player.click("Roll 3")
    player.throw("1 1", "1 4", "6 6")
    for what, name in (
        ("ability", "Agile*"),
        ("ability", "Tough*"),
        ("weapon", "Mace"),
        ("armour", "Mail"),
    ):
        player.pick(f"Choose {what}", name)
    assert "Nothing: ready to play." in player.text
    player.click("Level up")
    assert [f(player.sheet).total for _, f in figures.FIGURES.values()] == [3, 2, 7, 9, 1, 0]
    player.type("Armour class", 9)
    assert player.sheet.overrides.ac == 9
    player.click("Reset Armour class")
    player.click("+ Sidekick")
    player.click("Surprise me")
    assert (player.sheet.owner, player.sheet.patron) == (player.doc.sheets[0].id, "Odo")
    assert not list(GAME.hints(player.doc, player.sheet))


def test_the_real_rulebook_is_typed_over_the_house_tables(player):
    player.open(PARCIFAL)
    player.tab("house")
    player.type_cell("Class list", 0, 1, "1, 2, 3, 4, 5, 8")
    assert player.doc.rules.classes[0].origin == "Yours"
    player.click("Abilities")
    player.click_cell("Ability list", 0, 2)
    player.type("Change to ac", 2)
    player.type("Bonus", 2)
    player.click("Melee")
    player.tab("play")
    assert player.find("Armour class: 9")
    assert "8 dice at +5 against 5" in player.text
    player.tab("house")
    for table in player.find("Table").buttons.values():
        table.click()
        if table.text() != "Targets and dice":
            player.click("Empty it")
    player.tab("play")
    for kind in player.find("Kind of roll").buttons.values():
        kind.click()
        assert player.odds
    assert figures.ac(player.sheet).total == 9


def test_the_gm_runs_a_skirmish_across_a_restart_and_a_change_of_cast(player):
    player.open(TOLL)
    player.use_real_dice()
    player.click("Roll 8 dice")
    assert "(4 for Leslie the Fey Knight, then 1 for Goblin 1, then" in player.text
    player.throw("6 2 1 1 1 1 6 1")
    assert "Toll gang, sixes again (1 for Ogre)" in player.text
    player.throw("2")
    player.restart()
    assert "3 reach AC 3, 1 reach AC 8" in player.text
    player.click_cell("Cast", 0, 1)
    player.click("Hit the selected")
    player.throw("3")
    assert figures.hits_left(player.doc.sheet("parcifal")) == 5
    player.click("Drop the rest")
    player.click("Add monsters")
    player.pick("Monster", "Wolf")
    player.type("How many", 2)
    player.type("Their side", "Toll gang")
    player.click("Add the group")
    player.click("Side's throw")
    player.pick("Side", "Toll gang")
    player.click("Roll 2 dice")
    player.throw("1 1")
    player.click("Roll 7 dice")
    player.throw("2 1 1 1 1 1 1")
    player.click("Spread the rest")
    assert last(player).title == "Party: 1 hit"
    player.click("Next round")
    player.click("Morale")
    player.pick("Side", "Toll gang")
    assert "all flee" in player.odds
    player.pick("Everyone", "End scene")
    assert (player.doc.round, [c for c in player.doc.sheets if c.thrown]) == (1, [])


def test_a_quick_npc_is_typed_in_one_line_and_hit_with_a_number(player):
    player.open(GAME.new_campaign("Test"))
    player.tab("scene")
    player.click("+ Quick NPC")
    for column, text in enumerate(("Bear", "Beasts", "4", "3", "5", "Claws +1"), 1):
        player.type_cell("Cast", 0, column, text)
    assert list(GAME.stat_line(player.doc, player.sheet).values()) == [
        "4 hit dice", "4 / 4", "3", "5", "Claws +1", "0",
    ]  # fmt: skip
    player.type("Hits", 1)
    assert "hits 4 → 3. Pool now 2." in player.text
    player.type("Hits", 1, enter=True)
    assert (player.sheet.side, figures.combat_dice(player.sheet)) == ("Beasts", 2)


def test_an_npcs_joust_split_and_its_odds_hide_with_the_gms_view(player):
    player.open(TOLL)
    player.click("One by one")
    player.click_cell("Cast", 2, 1)
    player.click("Joust")
    player.type("Dice in defence", 1)
    assert player.doc.sheet("leslie").split == Split(1, "injure")
    player.press("F9")
    boxes = player.window.findChildren(QComboBox)
    assert not [box for box in boxes if box.isVisible() and box.accessibleName() == "Goal"]
    assert "%" not in player.odds and "3 attack" not in player.text and "Attack:" not in player.text
    player.click_cell("Cast", 0, 1)
    assert player.find("Foe", QComboBox).currentText().startswith("Leslie")
    assert "%" not in player.odds
    player.click("Ride")
    assert last(player).title.startswith("Joust:")


def test_in_a_scene_absent_helpers_stay_out_and_only_the_round_ends_a_turn(player):
    player.open(TOLL)
    player.window.view.open_sheet("slortin", "play")
    player.click("Skirmish")
    assert "With my helpers" not in captions(player)
    player.click("Duel")
    assert "Next turn" not in captions(player)
    player.session.edit(player.doc.put(replace(player.sheet, present=False)), "Leave")
    assert "Next turn" in captions(player)
    player.click("Skirmish")
    assert "With my helpers" in captions(player)


def captions(player):
    return [b.text() for b in player.window.findChildren(QAbstractButton) if b.isVisible()]


def test_a_hit_added_by_hand_costs_a_lesser_npc_a_die(player):
    player.open(scene(monster("ogre", 4)))
    player.window.view.open_sheet("ogre", "play")
    player.pick("Edit", "Add a hit")
    assert figures.combat_dice(player.sheet) == 3
