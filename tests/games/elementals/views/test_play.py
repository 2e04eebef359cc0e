"""The Play page, through the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from sheetapp.core.record import replace
from sheetapp.games.elementals import text
from sheetapp.games.elementals.model import Aspect
from tests.app.fitting import is_in_view, misfits
from tests.games.elementals.builders import creature, example, file, renamed, values
from tests.games.elementals.views.helpers import clicks, last
from tests.keyboard import keys


def test_make_ithos_lose_a_contest_restart_while_placing_damage_and_heal(player):
    player.press("Ctrl+N")
    player.click("New character: Tested on Elementals")
    player.type("Name", "Ithos")
    clicks(player, "Fire", "Heat", "Speed", "Burn", "Anger", "Anger", "Smoke", "Blast")
    player.type("New aspect", "Crackle", enter=True)
    player.type("Vice", "Prideful")
    player.type("Personality trait", "Cute")
    player.pick("Ideas for a skill", "Climbing")
    for name, value in (("Cute", 2), ("Prideful", 3), ("Speed", 2)):
        player.type(f"Value of {name}", value)
    assert "1 of 5" in player.text
    player.type("Value of Heat", 2)
    assert (player.sheet.points, [a.name for a in player.sheet.aspects if a.house]) == (
        14,
        ["Smoke"],
    )
    player.click("Start playing")

    player.type("Goal", "Get her help")
    clicks(player, "Cute: *", "Prideful: *", "Prideful: *", "Harm to me")
    player.type("Their modifier", 3)
    assert player.odds.startswith("10% win. 6% tie. 84% lose")
    player.use_real_dice()
    player.click("Roll 2d6 −1")
    player.throw("3 4", "3 4")
    assert last(player).say == "6 against 10: I lose. I take 4 damage."
    clicks(player, "Speed: *", "Speed: *", "Speed: *")
    assert "cannot go below 0" in player.notice

    player.restart()
    assert "2 of 4 damage to place" in player.text
    player.press("Ctrl+R")
    assert "damage to place first" in player.notice
    clicks(player, "Heat: *", "Heat: *")
    assert last(player).lines == ("Heat 2 → 0, Speed 2 → 0.",)
    player.press("Ctrl+Z")
    assert (player.sheet.unmarked, len(player.doc.journal)) == (1, 1)
    player.click("Burn: *")
    assert player.sheet.points == 10

    clicks(player, "Heal", "Speed: *", "Speed: *", "Burn: *", "Element at hand", "Heal these")
    assert "Healing 3 points: 15 minutes." in player.text
    assert "none is at hand" in player.notice
    clicks(player, "Element at hand", "Heal these")
    assert (values(player.sheet)["Speed"], player.sheet.points) == (2, 13)
    player.click("End the scene: missed it")
    assert (player.sheet.xp, player.sheet.goal) == (3, "")


def test_keys_declare_a_roll_and_shift_places_all_that_an_aspect_can_take(player):
    player.open(example("Ithos"))
    player.use_real_dice()
    player.pick("Against", "Their called total")
    player.type("Their called total", 9, enter=True)
    for key in "1779":
        player.press(key)
    player.press("Ctrl+R")
    player.throw("6 1")
    assert last(player).title == "Ithos wins, 10 against 9"
    player.type("Damage", 4, enter=True)
    tile = player.find("Prideful: *", QAbstractButton)
    QTest.mouseClick(tile, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    assert player.sheet.unmarked == 1
    player.click("Start over")
    assert player.sheet.unmarked == 4
    player.click("Spread it")
    QTest.keyClicks(tile, "+++++")
    assert (values(player.sheet)["Prideful"], player.sheet.points) == (3, 12)


def test_the_shop_sells_all_four_things_and_says_why_it_will_not(player):
    doc = example("Ithos")
    player.open(doc.put(replace(doc.sheets[0], xp=479, xp_earned=479)))
    clicks(player, "Spend XP", "Heat", "Buy", "Template aspect", "Blast", "Buy", "Other aspect")
    player.type("Custom aspect", "Yodel", enter=True)
    player.click("New element")
    player.pick("From the template", "Water")
    clicks(player, "Flow", "Mist", "Drench", "Buy")
    assert [entry.points for entry in player.doc.journal] == [-40, -80, -120, -200]
    assert (text.nature(player.sheet), player.sheet.points) == ("Fire and Water", 20)
    before = player.doc
    clicks(player, "Raise an aspect", "Yodel", "Buy")
    assert (player.notice, player.doc) == ("That costs 40 XP, and Ithos has 39.", before)
    player.tab("house")
    player.type("Raise an aspect", 39)
    player.tab("play")
    clicks(player, "Spend XP", "Yodel", "Buy")
    assert (player.sheet.xp, values(player.sheet)["Yodel"]) == (0, 2)


def test_damage_is_typed_and_placed_and_a_typed_number_heals_the_most_hurt(player):
    player.open(example("Ithos"))
    player.type("Damage", 4, enter=True)
    for key in "9991":
        player.press(key)
    assert last(player).lines == ("Heat 2 → 1, Prideful 3 → 0.",)
    player.type("Damage", 2)
    player.click("Heal")
    player.press("Return")
    assert last(player).lines == ("Prideful 0 → 2.", "2 × 5 minutes: 10 minutes.")


@pytest.mark.parametrize(
    ("name", "tab"), [("Ithos", "play"), ("Ithos", "build"), ("Night Shift", "scene")]
)
def test_the_largest_text_needs_no_scrolling_sideways(player, name, tab):
    player.window.preferences.set("text_size", "largest")
    player.open(example(name))
    player.tab(tab)
    assert player.find("", QScrollArea).horizontalScrollBar().maximum() == 0


def test_the_shop_raises_the_namesake_that_is_clicked(player):
    player.open(
        file(
            replace(
                creature(xp=40, xp_earned=40),
                aspects=(Aspect("Heat", id="a"), Aspect("Heat", id="b")),
            )
        )
    )
    player.click("Spend XP")
    assert is_in_view(player.find("Buy"))
    clicks(player, "Heat (2)", "Buy")
    assert [aspect.maximum for aspect in player.sheet.aspects] == [1, 2]


def test_a_long_form_without_spaces_is_shown(player):
    player.open(file(creature(form="火" * 80)))
    assert "火" * 80 in player.text and not misfits(player.window.view)


def test_a_call_survives_a_restart_and_its_reply_brings_the_harm(player):
    player.open(example("Ithos"))
    player.use_real_dice()
    player.pick("Against", "I call first")
    clicks(player, "Harm to whoever loses", "Roll 2d6")
    player.throw("3 4")
    assert player.find("Their reply").hasFocus()
    player.press("Ctrl+R")
    assert "has called 7" in player.notice
    player.restart()
    player.type("Their reply", "lots", enter=True)
    assert ("not a whole number" in player.notice, player.sheet.call.total) == (True, 7)
    player.type("Their reply", 9, enter=True)
    keys("11")
    assert (values(player.sheet)["Heat"], player.sheet.points, player.sheet.call) == (0, 12, None)


def test_a_declared_aspect_stays_declared_when_the_list_is_renamed_and_reordered(player):
    player.open(example("Ithos"))
    player.click("Prideful: *")
    aspects = renamed(player.sheet.aspects, "Prideful", "Haughty")[::-1]
    player.session.edit(player.doc.put(replace(player.sheet, aspects=aspects)), "Edit")
    assert player.find("Haughty: 3 of 3, helps") and player.find("Roll 2d6 +3")


def test_a_custom_aspect_that_was_typed_waits_in_the_shop_after_a_restart(player):
    player.open(file(creature("a", {"Heat": 1}, xp=120, xp_earned=120)))
    clicks(player, "Spend XP", "Other aspect")
    player.type("Custom aspect", "Yodel")
    player.restart()
    player.tab("play")
    clicks(player, "Spend XP", "Buy")
    assert (values(player.sheet), player.sheet.xp) == ({"Heat": 1, "Yodel": 1}, 0)
