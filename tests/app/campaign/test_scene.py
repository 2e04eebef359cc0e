"""What every game's scene has."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QLineEdit, QTableView

from sheetapp.games import GAMES
from tests.app.campaign.builders import add, campaign, cells


def cast(player):
    return sorted(cells(player, "Cast", "Name"))


def test_the_cast_comes_and_goes_a_step_at_a_time_and_resumes_after_a_restart(player, game):
    player.open(doc := campaign(game))
    table = player.find("Cast", QTableView)
    table.select("guard")
    add(player, "2 guard\n")
    player.click("Leave the scene")
    add(player, "spy\n")
    assert cast(player) == ["Guard", "Guard 3", "Ilse", "SECRET Spy"]
    player.click("End scene")
    if game.info.id == "elementals":
        player.click("End the scene")
    assert (cast(player), len(player.doc.sheets)) == (["Ilse"], len(doc.sheets))
    assert player.session.undo_stack.count() == 4
    player.session.undo_stack.setIndex(0)
    assert player.doc == doc
    player.session.undo_stack.setIndex(3)
    player.restart()
    assert cast(player) == ["Guard", "Guard 3", "Ilse", "SECRET Spy"]


def test_an_empty_scene_takes_the_party_and_new_npcs(player, game):
    player.open(campaign(game))
    player.pick("More for the scene", "Everyone leaves")
    assert "Nobody is here yet" in player.text
    player.pick("More for the scene", "Bring in the party")
    add(player, "Bob\nrandom\n")
    assert len(player.doc.cast) == 4 and {"Ilse", "Mule", "Bob"} < set(cast(player))


def test_a_dozen_are_all_on_view(player):
    player.open(campaign(GAMES["masters"]))
    table = player.find("Cast", QTableView)
    QAbstractItemModelTester(
        table.model(), QAbstractItemModelTester.FailureReportingMode.Warning, table
    )
    add(player, "10 random\n")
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
