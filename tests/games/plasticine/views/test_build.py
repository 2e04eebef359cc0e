from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from sheetapp.core.rows import without_ids
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.rules import limits
from tests.games.plasticine.builders import file, hero, offered, part, power, skill
from tests.player import settle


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
    listed = [(p.name, bool(p.variant_of)) for p in player.sheet.powers]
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
    player.click("Back")
    assert player.find("Unspent CP: 16")
    player.click_cell("Helper list", 0)
    player.click("Remove helper")
    assert player.find("Unspent CP: 40")


def test_a_campaigns_own_power_and_budget_reach_the_builder(player):
    player.open(Plasticine(sheets=(hero(),)))
    player.tab("house")
    player.pick("Power level", "Superheroes*")
    player.click("+ Power")
    player.type("Power's name", "Stun ray")
    player.tab("build")
    player.click("Catalogue")
    player.type("Search the catalogue", "stun", enter=True)
    assert without_ids(player.sheet.powers) == without_ids(player.doc.rules.powers)
    assert player.find("Unspent CP: 49")


def build(player, doc):
    player.open(doc)
    player.tab("build")


def price(player):
    return player.find("Price").accessibleDescription()


def test_a_skill_roll_and_a_resistance_are_linked_and_follow_a_renaming(player):
    build(
        player,
        file(hero(has_package=True, skills=(skill("Law", 9),), powers=(power(part("resist", 2)),))),
    )
    player.type("Profession", "Judge")
    player.pick("Choose limitation", "Skill roll*")
    player.pick("Skill to roll", "Profession: Judge")
    player.type("Difficulty of the skill roll", 11, enter=True)
    player.type("Statistic of part 1", "law")
    player.type_cell("Skill list", 0, 0, "Lore")
    assert player.find("Statistic of part 1").text() == "Lore"
    (asked,) = limits.skill_rolls(player.doc, player.sheet, player.sheet.powers)
    assert (asked.name, asked.difficulty) == ("Profession: Judge", 11)


def test_the_catalogue_gives_the_authors_price_where_it_differs(player):
    build(player, file(hero()))
    player.click("Catalogue")
    player.type("Search the catalogue", "invisibility")
    assert player.find("Catalogue of powers").model().index(0, 2).data() == "45 (author: 10)"
