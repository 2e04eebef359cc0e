from random import Random

from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.rules import derived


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
    assert "All done: ready to play." in player.text
    player.type("Experience", 120)
    player.click("Level up")
    assert (player.sheet.experience, player.sheet.level) == (120, 2)
    player.press("Ctrl+R")
    assert len(player.sheet.gifts) == 4
    assert [f(player.sheet).total for _, f in derived.FIGURES.values()] == [3, 2, 7, 9, 1, 0]
    player.type("Armour class", 9)
    assert player.sheet.overrides.ac == 9
    player.click("Reset Armour class")
    player.click("+ Sidekick")
    player.click("Surprise me")
    assert player.sheet.owner == player.doc.sheets[0].id
    assert not list(GAME.hints(player.doc, player.sheet))
