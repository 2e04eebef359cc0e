import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document
from sheetapp.ui.controls.dice_tray import fit_dice
from sheetapp.ui.controls.result import paint_result
from tests.games.masters.builders import master
from tests.player import ready_to_roll


def strike(player, faces):
    player.use_real_dice()
    ready_to_roll(player)
    player.press("Ctrl+R")
    player.throw(faces)


def test_it_follows_rolls_undo_and_redo_and_survives_a_restart(player):
    player.open(master(4, 6))
    assert player.last_roll is None
    assert not player.find("Copy the last roll").isEnabled()
    strike(player, "1 2")
    strike(player, "3 6")
    assert (player.last_roll.action, player.last_roll.result) == ("Strike", "5 damage")
    player.click("Undo the last roll")
    assert player.last_roll.result == "10 damage"
    player.press("Ctrl+Shift+Z")
    player.restart()
    assert player.last_roll.result == "5 damage"
    assert not player.find("Undo the last roll").isEnabled()


def test_its_undo_takes_back_nothing_else(player):
    player.open(master(4, 6))
    strike(player, "1 2")
    player.type("Journal note", "The overseer flinched.", enter=True)
    assert player.last_roll.result == "10 damage"
    assert not player.find("Undo the last roll").isEnabled()
    player.press("Ctrl+Z")
    assert player.find("Undo the last roll").isEnabled()


def test_copy_gives_plain_lines_that_name_the_roller_and_the_target(player):
    player.open(master(4, 6))
    player.type("Whom you strike", "the overseer")
    strike(player, "1 5")
    player.click("Copy the last roll")
    lines = QGuiApplication.clipboard().text().splitlines()
    assert lines[:2] == ["Theon · Strike: 5 damage to the overseer", "d4: 1 (+5) · d6: 5 (dies)"]
    assert lines[-1] == "“I strike the overseer for 5 damage.”"


def test_each_page_has_its_own_and_f9_leaves_only_what_is_public(player):
    player.open(read_document(examples("masters")[-1], GAMES))
    player.click_cell("Cast", 1)
    player.press("Ctrl+R")
    assert player.last_roll.action == "Overseer Drakon attacks Theon of Kos"
    player.click("Open in Play")
    assert player.last_roll is None
    player.type("Damage or healing", 1, enter=True)
    player.click("Back")
    assert player.last_roll.result == "20 damage"
    player.window.view.open_sheet(player.doc.party[0].id, "play")
    player.press("F9")
    assert player.last_roll is None


def test_a_long_entry_is_short_in_the_journal_until_it_is_opened(player):
    player.open(master(4))
    throws = tuple(Throw((Face(6, 3), Face(6, 4)), f"Guard {i}") for i in range(8))
    entry = Entry("Round 1", ("3 + 4 = 7.",) * 8, throws, steps=("Guard 7",) * 8)
    player.session.act(lambda doc: Outcome(doc, entry))
    view = player.click_cell("Journal", 0)
    opened = view.sizeHintForRow(0)
    player.press("Return")
    assert view.sizeHintForRow(0) < opened / 2


@pytest.mark.parametrize("size", [(200, 24), (280, 70), (480, 150), (1000, 420)], ids=str)
@pytest.mark.parametrize("count", [0, 3, 500])
@pytest.mark.parametrize("words", ["9 hits", "W" * 300, "so " * 900], ids=["few", "one", "many"])
def test_a_result_is_painted_within_its_room(player, size, count, words):
    throws = (Throw((Face(20, 20, "hits"),) * count, words),)
    image = QImage(size[0] + 60, size[1] + 60, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    blank, room = image.copy(), QRect(30, 30, *size)
    with QPainter(image) as painter:
        paint_result(painter, room, Entry(words, (words,), throws, words, result=words))
    assert image != blank
    with QPainter(image) as painter:
        painter.fillRect(room.adjusted(-6, -3, 6, 3), QColor("white"))
    assert image == blank


def test_dice_that_do_not_fit_are_counted(player):
    tray = fit_dice([Throw((Face(6, 1),) * 100)], 300, 60, 50)
    assert len(tray.faces) - 1 + tray.left_out == 100
