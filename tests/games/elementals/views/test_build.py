"""The Build and House rules pages, through the real window."""

from random import Random

from PySide6.QtWidgets import QAbstractButton, QSpinBox

from sheetapp.core.record import replace
from sheetapp.games.elementals import text
from sheetapp.games.elementals.game import GAME
from sheetapp.games.elementals.model import Aspect
from sheetapp.games.elementals.views.play.shop import Shop
from sheetapp.games.elementals.views.shared.chips import Chips
from tests.games.elementals.builders import creature, example, file, values
from tests.games.elementals.views.helpers import clicks
from tests.keyboard import keys


def test_templates_are_made_for_one_sheet_or_for_the_house(player):
    player.open(GAME.new_character(Random(1)))
    player.click("Make my own")
    player.type("Your element", "Glass")
    player.type(
        "Its ten aspects", "Clear, Sharp, Ring, Lens, Brittle, Smooth, Melt, Cut, Tint, Blow"
    )
    clicks(player, "Lens", "Surprise me")
    assert (text.nature(player.sheet), player.sheet.aspects[0].name) == ("Glass", "Lens")
    assert not list(GAME.hints(player.doc, player.sheet))
    player.tab("house")
    player.click("+ Template")
    keys("Paper\t\tFold, Rustle\t")
    player.tab("build")
    clicks(player, "Paper", "Fold")
    assert (text.nature(player.sheet), player.sheet.aspects[0].house) == ("Paper", True)


def test_typing_a_maximum_in_a_cell_keeps_the_damage(player):
    player.open(file(replace(creature(), aspects=(Aspect("Heat", id="a", current=5, maximum=10),))))
    player.tab("build")
    player.type_cell("Aspect list", 0, 3, 12)
    assert (values(player.sheet), player.sheet.aspects[0].maximum) == ({"Heat": 7}, 12)


def test_lowering_a_maximum_under_its_damage_and_raising_it_again_heals_nothing(player):
    player.open(file(replace(creature(), aspects=(Aspect("Heat", id="a", current=5, maximum=10),))))
    player.tab("build")
    player.type("Value of Heat", 2)
    assert values(player.sheet) == {"Heat": 0}
    player.type("Value of Heat", 10)
    assert values(player.sheet) == {"Heat": 5}


def test_all_of_a_duplicated_template_can_be_changed(player):
    player.open(example("Ithos"))
    player.tab("house")
    player.click_cell("Template list", 5, 2)
    player.pick("More for template", "Duplicate")
    player.type_cell("Template list", 6, 3, "Ash, Ember")
    fire, copy = player.doc.rules.templates[5:7]
    assert (len(fire.aspects), [each.name for each in copy.aspects]) == (10, ["Ash", "Ember"])


def test_damage_to_place_shows_what_is_stored(player):
    player.open(example("Ithos"))
    player.tab("build")
    player.type("Damage to place", 150)
    keys("\t")
    assert (player.find("Damage to place", QSpinBox).text(), player.sheet.damage) == ("14", 14)


def test_renaming_a_template_and_its_entry_changes_nothing_that_the_sheet_has(player):
    player.open(example("Ithos"))
    before = player.sheet.aspects
    player.tab("house")
    player.type_cell("Template list", 5, 0, "Flame")
    player.type_cell("Template list", 5, 3, "Smoke, Shine, Hungry")
    player.tab("play")
    clicks(player, "Spend XP", "Template aspect")
    shop = player.window.findChild(Shop).findChild(Chips)
    sold = [each.accessibleName() for each in shop.findChildren(QAbstractButton)]
    assert (text.nature(player.sheet), player.sheet.aspects) == ("Flame", before)
    assert sold == ["Blast", "Anger", "Smoke", "Hungry"]
