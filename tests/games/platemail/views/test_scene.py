from PySide6.QtWidgets import QAbstractButton, QComboBox

from sheetapp.core.record import replace
from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.model.character import Split
from sheetapp.games.platemail.rules import derived
from sheetapp.ui.keys import ROLL, controls_for
from tests.app.campaign.builders import add
from tests.app.fitting import is_in_view, misfits, resize
from tests.games.platemail.builders import TOLL, last_entry, lefts, monster, person, scene


def test_the_gm_runs_a_skirmish_across_a_restart_and_a_change_of_cast(player):
    player.open(TOLL)
    player.use_real_dice()
    player.click("Toll gang: 8 dice")
    assert "(4 for Leslie the Fey Knight, then 1 for Goblin 1, then" in player.text
    player.throw("6 2 1 1 1 1 6 1")
    assert "Toll gang, sixes again (1 for Ogre)" in player.text
    player.throw("2")
    player.restart()
    assert "3 reach AC 3, 1 reaches AC 8" in player.odds
    player.click_cell("Cast", 0, 1)
    player.click("Hit Parcifal")
    player.throw("3")
    assert derived.hits_left(player.doc.sheet("parcifal")) == 5
    player.click("Drop the rest")
    add(player, "2 wolves\n")
    player.pick("Side", "Toll gang")
    player.click("Toll gang: 2 dice")
    player.throw("1 1")
    player.click("Party: 7 dice")
    player.throw("2 1 1 1 1 1 1")
    player.click("Spread the rest")
    assert last_entry(player).title == "Party strikes Ogre: 1 hit"
    player.click("Next round")
    player.click("Morale")
    player.pick("Side", "Toll gang")
    assert "all flee" in player.odds
    player.click("End scene")
    assert (player.doc.round, [c for c in player.doc.sheets if c.thrown]) == (1, [])


def test_a_quick_npc_is_typed_in_one_line_and_hit_with_a_number(player):
    player.open(GAME.new_campaign("Test"))
    player.tab("scene")
    add(player, "Bear\n")
    for column, text in enumerate(("Beasts", "4", "3", "5", "Claws +1"), 2):
        player.type_cell("Cast", 0, column, text)
    assert list(GAME.stat_line(player.doc, player.sheet).values()) == [
        "4 hit dice", "4 / 4", "3", "5", "Claws +1", "0",
    ]  # fmt: skip
    player.type("Hits", 1)
    assert "hits 4 → 3. Pool now 2." in player.text
    player.type("Hits", 1, enter=True)
    assert (player.sheet.side, derived.combat_dice(player.sheet)) == ("Beasts", 2)


def test_an_npc_keeps_its_joust_split_for_whoever_rides_against_it(player):
    player.open(TOLL)
    player.click("One by one")
    player.click_cell("Cast", 2, 1)
    player.click("Joust")
    player.type("Dice in defence", 1)
    assert player.doc.sheet("leslie").split == Split(1, "injure")
    player.click_cell("Cast", 0, 1)
    assert player.find("Foe", QComboBox).currentText().startswith("Leslie")
    player.click("Ride")
    assert last_entry(player).title.startswith("Joust:")


def test_in_a_scene_absent_helpers_stay_out_and_only_the_round_ends_a_turn(player):
    player.open(TOLL)
    player.window.view.open_sheet("slortin", "play")
    player.click("Skirmish")
    assert "With my helpers" not in captions(player)
    player.click("Duel")
    assert "End turn" not in captions(player)
    player.session.edit(player.doc.put(replace(player.sheet, present=False)), "Leave")
    assert "End turn" in captions(player)
    player.click("Skirmish")
    assert "With my helpers" in captions(player)


def captions(player):
    return [b.text() for b in player.window.findChildren(QAbstractButton) if b.isVisible()]


def test_dice_short_of_the_armour_elsewhere_are_marked_so(player):
    player.open(scene(monster("ogre", 5)))
    player.use_real_dice()
    player.click("Foes: 5 dice")
    player.throw("2 3 3 4 5")
    assert player.find("Dice to place: 5 short, 4 short, 3 short, 3 short, 2 short")
    assert player.find("AC of the one hit").value() == 6
    player.type("AC of the one hit", 5)
    assert player.find("Dice to place: 5 AC 5, 4 short*")


def test_typed_hits_start_from_the_combat_last_fought_and_can_be_of_another(player):
    knight = person("Knight", 6, role="npc", important=True, armour=["Plate"])
    player.open(replace(scene(knight), last_fought="joust"))
    player.use_real_dice()
    player.type("Hits", 1, enter=True)
    player.throw("3")
    player.pick("Hits come from", "Skirmish")
    player.type("Hits", 1, enter=True)
    player.throw("3")
    assert [each.text for each in player.sheet.hurts] == ["A scratch", "Pushed back"]


def test_a_spell_is_cast_on_a_whole_side(player):
    player.open(scene(person("Wizard", spells=["Lightning"]), monster("x"), monster("y")))
    player.use_real_dice()
    player.click("One by one")
    player.click("Cast", nth=0)
    assert player.find("Targets").text() == "X" and "to save against it" in player.odds
    player.pick("Targets", "All of Foes")
    player.click("Cast: 1 die")
    player.throw("6", "6", "2")
    assert lefts(player.doc) == [1, 1, 0]


def test_a_foes_heroic_ability_and_item_are_chosen(player):
    foe = person(
        level=5, sheet_id="b", role="npc", abilities=["Steel Thews"], items=["Caster's Gem"]
    )
    player.open(scene(person(level=5), foe))
    player.click("One by one")
    player.click("Heroic")
    assert "B: 5 dice at +2" in player.text
    player.pick("Foe's magic item", "Caster's Gem +1")
    assert "B: 5 dice at +3" in player.text
    player.click("The foe means harm")
    assert "B: 5 dice at +0" in player.text


def roll_caption(player):
    return controls_for(player.window.view.view, ROLL)[-1].text()


def test_one_key_goes_through_a_round_and_a_charge_is_only_one_sides(player):
    player.open(scene(person(level=2, armour=["Plate"]), monster("x"), monster("y")))
    player.use_real_dice()
    player.click("Charging +1")
    pressed = []
    for faces in (("5 2",), ("1",), (), ("4 3",), (), ()):
        pressed.append(roll_caption(player))
        player.press(ROLL)
        player.throw(*faces)
    assert pressed == [
        "Foes: 2 dice", "Hit A", "Drop what is left", "Party: 2 dice", "Spread the hits",
        "On to round 2",
    ]  # fmt: skip
    assert (lefts(player.doc), player.doc.round) == ([1, 0, 1], 2)


def test_a_duel_goes_to_whoever_must_parry_and_that_one_strikes_back(player):
    player.open(scene(person(level=3), person(level=3, sheet_id="b"), monster("x", 3)))
    player.use_real_dice()
    player.click("One by one")
    player.click_cell("Cast", 1, 1)
    player.press(ROLL)
    player.throw("6")
    assert roll_caption(player) == "Parry: 1 of 3 dice" and player.find("Take the blow")
    player.press(ROLL)
    player.throw("6")
    player.press(ROLL)
    player.throw("1")
    assert [entry.title for entry in player.doc.journal] == [
        "B attacks X: 1 hit",
        "X's parry: Parried",
        "X attacks B: No hit",
    ]


def test_a_leaders_retreat_asks_the_whole_side_for_morale(player):
    player.open(scene(person(), monster("x"), monster("y"), monster("z")))
    player.use_real_dice()
    player.click_cell("Cast", 1, 1)
    player.pick("Set a condition", "Leader")
    player.click_cell("Cast", 0, 1)
    player.click("One by one")
    player.click("Save")
    player.pick("Kind of save", "Single out a foe")
    player.press(ROLL)
    player.throw("6")
    player.click("Retreat")
    player.click("Check morale")
    player.throw("6", "2")
    assert player.last_roll.steps == ("Y holds", "Z flees")


def test_every_kind_of_roll_has_its_button_in_view_in_a_small_window(player):
    player.open(TOLL)
    resize(player, (560, 680))
    player.click("One by one")
    for kind in player.find("Kind of roll").buttons.values():
        kind.click()
        assert is_in_view(controls_for(player.window.view.view, ROLL)[-1])
        assert not misfits(player.window.view), kind.text()
