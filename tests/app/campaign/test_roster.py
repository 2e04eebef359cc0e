from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QApplication, QTableView

from sheetapp.core.campaign import roster
from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.games.masters.model import Quality
from sheetapp.games.masters.rules.derived import damage_dealt
from tests.app.campaign.builders import add, campaign, cells, column_of, refocus, reviewing
from tests.player import LEFT

MASTERS = GAMES["masters"]


def open_roster(player, doc):
    player.open(doc)
    player.tab("roster")
    return player.find("Roster", QTableView)


@pytest.fixture
def table(player):
    return open_roster(player, campaign(MASTERS))


def names(player):
    return cells(player, "Roster", "Name")


def sort_by(player, title):
    header = player.find("Roster", QTableView).horizontalHeader()
    x = header.sectionViewportPosition(column_of(player, "Roster", title)) + 20
    QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(x, 8))


def test_a_new_campaign_fills_with_random_npcs_under_the_games_own_columns(player, game):
    player.open(game.new_campaign())
    player.type("Campaign name", "Saturdays")
    add(player, "10 random\n")
    assert len(set(names(player))) == len(player.doc.sheets) == 10
    titles = [each.title for each in player.find("Roster", QTableView).rows.columns]
    assert set(game.stat_line(player.doc, player.doc.sheets[0])) < set(titles)
    player.press("Ctrl+Z")
    assert (player.doc.name, player.doc.sheets, names(player)) == ("Saturdays", (), [])


def test_what_an_editable_cell_shows_can_be_typed_back_into_it(player, game):
    doc = roster.random_npcs(game, game.new_campaign(), 8, Random(3), present=False)
    player.open(doc)
    player.tab("roster")
    typed = [c for c in player.find("Roster", QTableView).rows.columns if c.kind != "choice"]
    typed = [c for c in typed if c.put and c.kind != "check"]
    assert len(typed) >= 3
    for column in typed:
        for sheet in (each for each in doc.sheets if column.text(each)):
            assert column.text(column.put(sheet, column.text(sheet))) == column.text(sheet)


def test_a_quick_npc_is_a_name_and_a_number_by_keyboard(player, table):
    player.type("Search the roster", "nobody")
    add(player, "Ferryman\t")
    player.retype(QApplication.focusWidget(), "9", enter=True)
    npc = player.doc.sheets[-1]
    assert (npc.name, npc.role, npc.conviction, npc.present) == ("Ferryman", "npc", 9, False)


def test_a_search_works_out_stats_again_only_after_a_change(player, table, monkeypatch):
    asked, stat_line = [], type(MASTERS).stat_line
    monkeypatch.setattr(
        type(MASTERS), "stat_line", lambda *args: asked.append(args[-1].id) or stat_line(*args)
    )
    player.type("Search the roster", "nobody")
    asked.clear()
    table.rows.refresh_all()  # as when the typing pauses
    player.type("Search the roster", "nobody at all")
    assert not {"guard", "spy"} & set(asked)
    player.session.edit(replace(player.doc, name="Sundays"), "Name")
    table.rows.refresh_all()
    player.type("Search the roster", "no one")
    assert set(asked) == {sheet.id for sheet in player.doc.sheets}


def test_copies_are_numbered_and_share_nothing_after_a_restart(player, table):
    player.click_cell("Roster", 2)
    player.pick("More for the selected", "2 numbered copies")
    assert names(player)[2:5] == ["Guard", "Guard 2", "Guard 3"]
    player.restart()
    player.type_cell("Roster", 3, column_of(player, "Roster", "Conviction"), "1 / 99")
    assert [sheet.full_conviction == 99 for sheet in player.doc.sheets[2:5]] == [False, True, False]


def test_sorting_counts_numbers_and_an_edit_then_goes_to_the_right_sheet(player):
    doc = roster.copies(MASTERS, campaign(MASTERS), ["guard"], 10, Random(7))
    table = open_roster(player, doc)
    QAbstractItemModelTester(
        table.rows, QAbstractItemModelTester.FailureReportingMode.Warning, table
    )
    player.click_cell("Roster", 2)
    sort_by(player, "Name")
    sort_by(player, "Name")
    assert names(player)[:6] == ["SECRET Spy", "Mule", "Ilse", "Guard 11", "Guard 10", "Guard 9"]
    assert table.ids() == ["guard"]
    player.type_cell("Roster", 0, 0, "Aaron")
    assert (player.doc.sheet("spy").name, names(player)[0]) == ("Aaron", "Aaron")
    assert [s.id for s in player.doc.sheets] == [s.id for s in doc.sheets]
    sort_by(player, "Name")
    assert names(player)[0] == "Ilse"


def test_search_finds_names_tags_notes_and_stats(player, table):
    player.type_cell("Roster", 2, column_of(player, "Roster", "Tags"), "gate,  night watch, gate")
    assert player.doc.sheet("guard").tags == ("gate", "night watch")
    for words, found in (("MULE", ["Mule"]), ("watch guard", ["Guard"]), ("mule spy", [])):
        player.type("Search the roster", words)
        assert names(player) == found
    player.type("Search the roster", player.doc.sheet("spy").qualities[0].name)
    assert "SECRET Spy" in names(player) and "Ilse" not in names(player)


def test_a_search_that_drops_many_scattered_rows_keeps_the_selection(player):
    doc = roster.random_npcs(MASTERS, campaign(MASTERS), 40, Random(7), present=False)
    player.open(doc.put(*(replace(sheet, tags=("kept",)) for sheet in doc.sheets[::3])))
    player.tab("roster")
    table = player.click_cell("Roster", 6)
    player.type("Search the roster", "kept")
    assert names(player) == [sheet.name for sheet in doc.sheets[::3]]
    assert table.ids() == [doc.sheets[6].id]


def test_several_are_tagged_and_brought_into_the_scene_in_a_step_each(player, table):
    table.setFocus()
    player.press("Ctrl+A")
    player.type("Tags for the selected", "act two", enter=True)
    player.click("Bring into the scene")
    assert all(sheet.present and "act two" in sheet.tags for sheet in player.doc.sheets)
    player.press("Ctrl+Z")
    player.press("Ctrl+Z")
    assert player.doc == campaign(MASTERS)


def test_a_tick_brings_one_into_the_scene(player, table):
    index = table.model().index(3, column_of(player, "Roster", "Scene"))
    table.setCurrentIndex(index)
    QTest.keyClick(table, Qt.Key.Key_Space)
    assert player.doc.sheet("spy").present


def test_deleting_an_owner_says_who_goes_too_and_can_be_cancelled_or_undone(player, table):
    doc = player.doc
    said = reviewing("Cancel")
    player.pick("More for the selected", "Delete")
    assert "Mule belongs to Ilse, and goes too." in said
    assert player.doc == doc
    reviewing("Delete")
    QTest.keyClick(table, Qt.Key.Key_Delete)
    assert names(player) == ["Guard", "SECRET Spy"]
    refocus(player)
    player.press("Ctrl+Z")
    assert player.doc == doc


def test_after_a_deletion_a_neighbour_is_selected_and_a_held_key_spares_it(player, table):
    player.click_cell("Roster", 3)
    player.press("Delete")
    assert table.ids() == ["guard"]
    key = (Qt.Key.Key_Delete, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(table, QKeyEvent(QEvent.Type.KeyPress, *key, "", True))
    assert names(player) == ["Ilse", "Mule", "Guard"]


def test_a_stat_block_is_copied_as_text(player, table):
    player.click_cell("Roster", 2)
    player.pick("More for the selected", "Copy as text")
    guard = player.doc.sheet("guard")
    name, stats = QApplication.clipboard().text().splitlines()
    assert name == "Guard"
    assert stats.startswith(f"Conviction: {guard.conviction} / ")
    assert stats.endswith(f"Deals: {damage_dealt(guard)}")


def test_a_long_stat_of_the_selected_ends_in_an_ellipsis(player):
    doc = campaign(MASTERS)
    open_roster(player, doc.put(replace(doc.sheet("guard"), qualities=(Quality("Vast " * 90),))))
    player.click_cell("Roster", 2)
    assert "Vast…" in player.text


def test_an_npc_grows_into_a_players_character(player, table):
    player.click_cell("Roster", 2)
    player.pick("More for the selected", "Make a player's character")
    player.click("Open in Build")
    player.click("Surprise me")
    assert [sheet.name for sheet in player.doc.party] == ["Ilse", "Guard"]
    assert list(MASTERS.hints(player.doc, player.doc.sheet("guard")))[1:] == []
    assert len(player.doc.sheet("guard").dice) == 5


@pytest.mark.parametrize(("tab", "name"), [("roster", "Roster"), ("scene", "Cast")])
def test_a_pause_in_the_typing_leaves_a_cell_as_typed(player, tab, name):
    player.open(doc := campaign(MASTERS))
    player.tab(tab)
    table = player.find(name, QTableView)
    row = cells(player, name, "Name").index("Guard")
    table.setCurrentIndex(table.model().index(row, column_of(player, name, "Conviction")))
    table.edit(table.currentIndex())
    for key in "3/12":
        QTest.keyClicks(QApplication.focusWidget(), key)
        table.rows.refresh_all()
    assert QApplication.focusWidget().text() == "3/12"
    assert player.doc.sheet("guard").full_conviction == 12
    player.press("Escape")
    assert player.doc == doc
