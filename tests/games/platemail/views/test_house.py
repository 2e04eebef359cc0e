from random import Random

from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.catalogue import named
from tests.games.platemail.builders import PARCIFAL, SLORTIN, row


def test_the_real_rulebook_is_typed_over_the_house_tables(player):
    player.open(PARCIFAL)
    player.tab("house")
    player.type_cell("Class list", 0, 1, "1, 2, 3, 4, 5, 8")
    assert player.doc.rules.classes[0].source == "own"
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
    assert derived.ac(player.sheet).total == 9


def test_links_and_effects_are_typed_by_name(player):
    player.open(SLORTIN)
    player.tab("house")
    player.click("Races")
    player.type_cell("Race list", 0, 2, "fleet")
    assert player.doc.rules.races[0].gifts == (row("gifts", "Fleet").id,)
    player.click("Spells")
    player.click_cell("Spell list", 4, 5)
    player.type("Effect: Hits", 2)
    assert "Applied after a save: 2 hits, charmed, for 1 day." in player.text
    assert named(player.sheet.spells, "Charm")[0].effect.hits == 2


def test_a_new_character_has_no_table_of_monsters_and_nothing_to_reset(player):
    player.open(GAME.new_character(Random(1)))
    player.tab("house")
    assert "monsters" not in player.find("Table").buttons
    assert not player.find("Reset to the defaults").isEnabled()
