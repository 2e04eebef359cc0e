"""What every game's scene has."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QLineEdit, QTableView

from sheetapp.games import GAMES
from tests.app.campaign.builders import campaign, cells


def cast(player):
    return sorted(cells(player, "Cast", "Name"))


def test_the_cast_comes_and_goes_a_step_at_a_time_and_resumes_after_a_restart(player, game):
    player.open(doc := campaign(game))
    table = player.find("Cast", QTableView)
    table.select("guard")
    player.pick("Make numbered copies", "2 copies")
    player.click("Leave the scene")
    player.click("+ From roster")
    player.type("Search those not in the scene", "spy", enter=True)
    player.click("Done")
    assert cast(player) == ["Guard", "Guard 3", "Ilse", "SECRET Spy"]
    player.pick("Everyone", "All NPCs leave")
    assert cast(player) == ["Ilse"]
    assert player.session.undo_stack.count() == 4
    player.session.undo_stack.setIndex(0)
    assert player.doc == doc
    player.session.undo_stack.setIndex(3)
    player.restart()
    assert cast(player) == ["Guard", "Guard 3", "Ilse", "SECRET Spy"]


def test_an_empty_scene_takes_the_party_and_quick_npcs(player, game):
    player.open(campaign(game))
    player.pick("Everyone", "Everyone leaves")
    assert "Nobody is here yet" in player.text
    player.click("+ From roster")
    player.click("The party")
    player.click("Done")
    player.click("+ Quick NPC")
    player.pick("Add random NPCs", "1 random NPC")
    assert len(player.doc.cast) == 3 and {"Ilse", "NPC 1"} < set(cast(player))


def test_a_dozen_are_all_on_view(player):
    player.open(campaign(GAMES["masters"]))
    table = player.find("Cast", QTableView)
    QAbstractItemModelTester(
        table.model(), QAbstractItemModelTester.FailureReportingMode.Warning, table
    )
    player.pick("Add random NPCs", "10 random NPCs")
    assert table.visualRect(table.model().index(11, 0)).bottom() <= table.viewport().height()
    assert table.rowAt(0) == 0


def test_a_number_typed_on_the_table_is_damage_and_the_arrows_go_on(player):
    player.open(doc := campaign(GAMES["masters"]))
    table = player.click_cell("Cast", 0)
    for key in ("1", "Return", "Down", "2", "Return"):
        player.press(key)
    lost = [
        old.conviction - new.conviction for old, new in zip(doc.cast, player.doc.cast, strict=True)
    ]
    assert lost == [1, 2]
    QTest.keyClick(player.find("Damage", QLineEdit), Qt.Key.Key_Up)
    assert table.ids() == [doc.sheets[0].id]
