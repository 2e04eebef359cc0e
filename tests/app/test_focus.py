"""Where the keys go after an action."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit, QSpinBox

from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.focus import is_typing_box, tab_stops
from sheetapp.ui.keys import ROLL
from tests.app.walking import usable
from tests.keyboard import keys
from tests.player import ready_to_roll, settle


def play(player, game):
    player.open(read_document(examples(game.info.id)[0], GAMES))
    player.tab("play")
    return player.window.view.view


def throw_ones(player):
    while pending := player.window.notice_bar._pending:
        keys("1 " * len(pending.need.sides) + "\n")


@pytest.mark.parametrize("typed", [False, True], ids=["app's dice", "typed dice"])
def test_after_a_roll_from_any_box_the_keys_are_in_the_page_and_in_no_box(player, game, typed):
    page = play(player, game)
    player.window.preferences.set("typed_dice", typed)
    starts = [box for box in tab_stops(player.window.centralWidget()) if is_typing_box(box)]
    for box in starts:
        ready_to_roll(player)
        box.setFocus()
        keys("<Ctrl+R>")
        throw_ones(player)
        focus = QApplication.focusWidget()
        assert player.doc.journal, box.accessibleName()
        assert focus in tab_stops(page) and not is_typing_box(focus), box.accessibleName()
        player.session.undo_stack.setIndex(0)
        settle()
    assert len(starts) >= 3


def test_a_digit_after_typed_dice_picks_a_die_and_leaves_obstacles_alone(player):
    play(player, GAMES["masters"])
    player.use_real_dice()
    keys("1")
    player.type("Obstacles", 1)
    keys("<Ctrl+R>4\n3")
    assert player.find("Obstacles", QSpinBox).value() == 1
    assert player.find(f"{player.sheet.dice[2].name}, chosen").isChecked()


def test_escape_leaves_any_box_on_play_and_enter_a_number_box(player, game):
    page = play(player, game)
    for box in usable(page, QLineEdit):
        box.setFocus()
        keys("<Escape>")
        assert QApplication.focusWidget().property("key") == ROLL, box.accessibleName()
    for box in usable(page, QSpinBox):
        box.setFocus()
        keys("\n")
        assert not is_typing_box(QApplication.focusWidget()), box.accessibleName()


@pytest.mark.parametrize("tab", ["build", "play"])
def test_a_button_that_vanishes_never_hands_the_keys_to_a_box(player, game, tab):
    play(player, game)
    player.tab(tab)
    view = player.window.view.view
    for button in usable(view, Button):
        button.setFocus()
        button.hide()
        settle()
        focus = QApplication.focusWidget()
        button.show()
        assert view.isAncestorOf(focus) and not is_typing_box(focus), button.text()


def test_each_hint_lands_in_its_own_field(player, game):
    player.open(game.new_character(Random(1)))
    hints = [hint for hint in game.hints(player.doc, player.sheet) if hint.field]
    for hint in hints:
        player.tab("play")
        player.session.jump(player.sheet.id, "build", hint.field)
        settle()
        focus = QApplication.focusWidget()
        assert player.window.view.view.isAncestorOf(focus), hint
        assert focus.size().isEmpty() or not focus.visibleRegion().isEmpty(), hint
        assert (focus.accessibleName() == "Name") == (hint.field == "name"), hint
    assert hints


def test_a_jump_to_a_field_that_is_not_there_types_nowhere(player):
    play(player, GAMES["masters"])
    before = player.doc
    player.session.jump(player.sheet.id, "build", "no such field")
    keys("x")
    assert player.doc == before


def test_write_it_writes_the_new_calling(player):
    play(player, GAMES["masters"])
    name = player.sheet.name
    player.click("Fulfil calling 1")
    player.click("Write it")
    keys("Tolls")
    assert (player.sheet.name, player.sheet.callings[1].atrocity) == (name, "Tolls")
