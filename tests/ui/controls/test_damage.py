"""Damage that is typed in a scene goes to all who are selected."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QTableView

from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.ui.controls.damage import Damage
from tests.app.campaign.builders import campaign, cells
from tests.keyboard import keys
from tests.player import settle

GUARDS = ["Guard", "Guard 2", "Guard 3", "Guard 4"]


def select_four_guards(player, doc):
    guard = doc.sheet("guard")
    player.open(doc.put(*(replace(guard, id=name, name=name) for name in GUARDS[1:])))
    table = player.find("Cast", QTableView)
    for i, name in enumerate(cells(player, "Cast", "Name")):
        if name in GUARDS:
            held = (
                Qt.KeyboardModifier(0) if name == "Guard" else Qt.KeyboardModifier.ControlModifier
            )
            place = table.visualRect(table.model().index(i, table.name_column)).center()
            QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, held, place)
    return player.window.findChildren(Damage)[-1]


def changed(before, after):
    return [new.name for old, new in zip(before.sheets, after.sheets, strict=True) if old != new]


@pytest.mark.parametrize("game_id", ["masters", "elementals", "plasticine", "platemail"])
def test_all_selected_are_hurt_in_one_step_as_the_preview_said(player, game_id):
    damage = select_four_guards(player, campaign(GAMES[game_id]))
    before = player.doc
    assert "all 4 selected" in player.text
    keys("9")
    preview = damage.effects.text().splitlines()
    assert [name in line for name, line in zip(GUARDS, preview, strict=True)] == [True] * 4
    keys("\n")
    assert changed(before, player.doc) == GUARDS
    (entry,) = player.doc.journal[len(before.journal) :]
    assert entry.throws or list(entry.lines) == preview
    keys("<Ctrl+Z>")
    assert player.doc == before


def test_one_who_cannot_be_hurt_is_passed_over_with_the_reason(player):
    damage = select_four_guards(player, campaign(GAMES["masters"]))
    broken = replace(player.doc.sheet("Guard 3"), conviction=0)
    player.session.edit(before := player.doc.put(broken), "Break")
    keys("1\n")
    assert changed(before, player.doc) == ["Guard", "Guard 2", "Guard 4"]
    assert player.doc.journal[-1].title == "Damage 1: Guard, Guard 2 and Guard 4"
    assert player.doc.journal[-1].lines[-1].startswith("Guard 3 has no conviction")
    keys("999\n")
    steps = player.session.undo_stack.count()
    keys("5\n")
    assert player.session.undo_stack.count() == steps
    assert (damage.amount.line.text(), bool(player.notice)) == ("5", True)


def test_giving_up_real_dice_keeps_the_number_and_another_selection_gives_them_up(player):
    doc = campaign(GAMES["platemail"])
    player.open(doc)
    player.use_real_dice()
    table = player.find("Cast", QTableView)
    table.select(doc.sheets[0].id)
    keys("1\n<Escape>")
    assert player.find("Hits", QLineEdit).text() == "1"
    keys("\n")
    assert player.notice
    table.select("guard")
    settle()
    assert (player.notice, player.doc) == ("", doc)
