from sheetapp.core.record import replace
from sheetapp.games.platemail.model.character import Casting
from sheetapp.games.platemail.rules import derived
from tests.app.fitting import misfits, place_of, resize
from tests.games.platemail.builders import (
    PARCIFAL,
    SLORTIN,
    alone,
    last_entry,
    monster,
    person,
    row,
    scene,
)


def test_parcifal_jousts_against_a_foe_across_the_table(player):
    player.open(PARCIFAL)
    player.use_real_dice()
    player.click("Joust")
    player.type("Dice in defence", 3)
    assert "you unhorse" in player.odds
    player.click("Ride")
    player.throw("2 4 4", "1 4 5")
    assert last_entry(player).say == "To unhorse: 2 passes. In defence: 2."
    assert player.last_roll.result == "2 in attack, 2 in defence"
    player.restart()
    player.type("Foe's attack passes", 2, enter=True)
    assert last_entry(player).title == "Joust: The foe is unhorsed. Parcifal is unhurt"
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
    assert (player.sheet.casting, player.odds) == (
        Casting("Lightning", 3, 1, 2, 1, row("spells", "Lightning").id),
        odds,
    )
    assert player.find("Passes: 1 of 3") and player.find("Natural 1s: 2 of 3")
    player.click("Go on: 3 dice")
    player.throw("1 1 6", "1")
    player.click("Go on: 3 dice")
    player.throw("6 2 2")
    assert (player.last_roll.result, derived.hits_left(player.sheet)) == ("Cast", 2)


def test_a_duel_a_wound_a_prayer_and_a_rest(player):
    player.open(PARCIFAL)
    player.use_real_dice()
    player.pick("Weapon in hand", "Sword*")
    player.click("Duel")
    player.click("Parry")
    player.click("Loyalty +1")
    player.type("Hits coming", 2)
    player.type("Their damage", 4)
    player.click("Parry: 1 of 6 dice")
    player.throw("2")
    assert "Loyalty +1" in last_entry(player).lines[0] and player.find("Pool: 5 of 6 left")
    player.click("Take the blow")
    player.throw("5")
    assert "A gash, 2 days" in player.text
    player.type("Hits", 1)
    assert "Hits 5 → 4. Chance of a wound: 0.1%." in player.text
    player.click("Hurt")
    player.throw("1")
    assert last_entry(player).title == "Parcifal takes 1 hit: A scratch"
    player.click("Miracle")
    player.click("In sin")
    assert "only a prayer for forgiveness" in player.odds
    player.pick("Miracle", "Prayer for Forgiveness*", nth=1)
    player.press("Ctrl+R")
    player.throw("6 1 1 1 1 1")
    player.click("Penance done")
    player.click("Rest")
    player.click("Days")
    player.type("How long", 7, enter=True)
    assert (player.sheet.in_sin, player.sheet.hurts, player.sheet.dice_spent) == (False, (), 0)


def test_a_turn_can_be_ended_outside_a_duel(player):
    player.open(PARCIFAL)
    player.pick("Set a condition", "Bleeding")
    player.pick("Set a condition", "Pushed back")
    assert "To judge: Pushed back" in player.text
    player.click("End turn")
    assert (player.sheet.conditions, derived.hits_left(player.sheet)) == (("bleeding",), 5)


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
    assert player.last_roll.result == "A full success"


def test_a_hit_added_by_hand_costs_a_lesser_npc_a_die(player):
    player.open(scene(monster("ogre", 4)))
    player.window.view.open_sheet("ogre", "play")
    player.pick("Edit", "Add a hit")
    assert derived.combat_dice(player.sheet) == 3


def test_a_stunned_player_loses_a_throw_and_then_places_one_on_mixed_armour(player):
    player.open(PARCIFAL)
    player.use_real_dice()
    player.pick("Set a condition", "Stunned")
    player.click("Lose the action")
    player.type("Other ACs", "8")
    assert "to hit AC 5" in player.odds and "to hit AC 8" in player.odds
    player.press("Ctrl+R")
    player.throw("5 2 2 1 1 1")
    assert player.find("Hit AC 8").hasFocus()
    player.restart()
    assert player.find("Dice to place: 8 AC 8, 5 AC 5, 5 AC 5")
    for button in ("Hit AC 8", "Hit AC 5", "Drop the rest"):
        player.click(button)
    assert [entry.say for entry in player.doc.journal[2:4]] == [
        "1 hit against AC 8, damage +2.",
        "1 hit against AC 5, damage +2.",
    ]
    assert player.find("Roll 6 dice")


def test_a_spell_from_the_gm_is_applied_and_a_potion_is_drunk(player):
    player.open(alone(person(level=4, items=["Healing Potion"], weapons=["Sword"])))
    player.use_real_dice()
    player.pick("Set a condition", "A spell or miracle…")
    player.pick("Spell or miracle", "Clumsiness")
    player.click("Apply")
    player.throw("2 3 4 5")
    assert "4 dice at −1 against 5 (Clumsiness −1)" in player.text
    player.click("No longer under Clumsiness")
    player.pick("Edit", "Add a wound of a week")
    player.pick("Use up an item", "Healing Potion*")
    assert (player.sheet.enchantments, player.sheet.hurts, player.sheet.items) == ((), (), ())


def test_the_chosen_spell_and_its_ticks_stay_when_the_lists_are_reordered(player):
    player.open(SLORTIN)
    player.pick("Spell", "Charm*")
    player.click("Love +1")
    c = player.sheet
    player.session.edit(
        player.doc.put(replace(c, spells=c.spells[::-1], gifts=c.gifts[::-1])), "Move"
    )
    player.use_real_dice()
    player.press("Ctrl+R")
    player.throw("5 2 2")
    assert last_entry(player).title == "Slortin the Vile casts Charm: Cast"


def test_many_conditions_move_nothing_and_each_can_be_ended(player):
    player.open(PARCIFAL)
    resize(player, (1280, 720))
    before = place_of(player.find("Action"))
    names = ["Bleeding", "Knocked down", "Disarmed", "Burnt", "Raging"]
    for name in names:
        player.pick("Set a condition", name)
    assert place_of(player.find("Action")) == before and not misfits(player.window.view)
    player.click("No longer bleeding")
    player.pick("Set a condition", "No longer raging")
    assert player.sheet.conditions == ("knocked down", "disarmed", "burnt")


def test_digits_pick_the_kinds_of_roll_that_a_sheet_has_a_use_for(player):
    player.open(SLORTIN)
    kinds = player.find("Kind of roll")
    for key, kind in (("3", "Duel"), ("7", "Duel"), ("6", "Cast")):
        player.press(key)
        assert kinds.value() == kind
    player.session.edit(player.doc.put(replace(player.sheet, spells=())), "Forget")
    assert (kinds.value(), kinds.buttons["Cast"].isVisible()) == ("Skirmish", False)


def test_belongings_are_written_on_play(player):
    player.open(SLORTIN)
    player.type("Belongings", "A skull")
    player.type("Shillings", 7)
    assert (player.sheet.gear, player.sheet.shillings) == ("A skull", 7)
