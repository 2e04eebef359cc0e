"""What must hold in every editable table of every game."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit, QSpinBox
from shiboken6 import Shiboken

from sheetapp.app.campaign.add_box import AddBox
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document
from sheetapp.ui.controls.inputs import Segments
from sheetapp.ui.focus import focus_on
from sheetapp.ui.tables.editable_table import EditableTable
from sheetapp.ui.tables.list_editor import ListEditor
from sheetapp.ui.tables.models import ListModel
from sheetapp.ui.tables.table import Table
from tests.app.walking import pages, visible
from tests.keyboard import keys, open_list
from tests.player import settle


def tables(player):
    """Each table that can be edited, with a row in it, on each page and each of its tabs."""
    for page in pages(player):
        if page == "house" and player.doc.kind == "character":  # it is the same in a campaign
            continue
        view = player.window.view.view
        tabs = [s for s in visible(view, Segments) if s.accessibleName() == "Table"]
        for tab in tabs[0].buttons.values() if tabs else [None]:
            if tab:
                tab.click()
            for editor in visible(view, ListEditor):
                if not editor.model.rows:
                    editor.add(editor.model.new())
            for table in visible(view, Table):
                editable = isinstance(table.rows, ListModel) and stops(table)
                if editable and Shiboken.isValid(table) and table.rows.rows:
                    assert isinstance(table, EditableTable), (page, table.accessibleName())
                    yield f"{page}: {table.accessibleName()}", table


def stops(table):
    return [i for i, each in enumerate(table.rows.columns) if each.put]


def tab_visits_each_cell_once(table, row):
    table.type_in(row)
    visited = []
    while table.isAncestorOf(QApplication.focusWidget()) and table.currentIndex().row() == row:
        visited.append(table.currentIndex().column())
        keys("\t")
    return visited == stops(table)


def typing_picks_each_choice_and_goes_on(table, row):
    for i in (i for i in stops(table) if table.rows.columns[i].kind == "choice"):
        column = table.rows.columns[i]
        caption = [text for text in column.options().values() if text.isascii()][-1]
        table.type_in(row, i)
        keys(f"{caption}\t")
        stuck = table.hasFocus() and table.currentIndex() == table.rows.index(row, i)
        if stuck or open_list() or table.rows.index(row, i).data() != caption:
            return False
    return True


def cells_keep_nonsense_or_show_what_is_stored(player, table, row):
    for i in (i for i in stops(table) if table.rows.columns[i].kind in ("text", "meter")):
        before = player.doc
        table.type_in(row, i)
        keys("7?\t")
        editor = table.indexWidget(table.rows.index(row, i))
        if isinstance(editor, QLineEdit) and (editor.text(), player.doc) != ("7?", before):
            return False
        keys("<Esc>")
        rows = table.rows.items.get()
        stored = table.rows.columns[i].text(
            (player.doc.roster if rows is player.doc.sheets else rows)[row]
        )
        if table.rows.index(row, i).data().split() != stored.split():
            return False
    return True


def pasted_lines_become_rows_or_one_line(table, row):
    for i in (i for i in stops(table) if table.rows.columns[i].is_plain_text):
        table.type_in(row, i)
        QApplication.clipboard().setText("one\ntwo")
        keys("<Ctrl+V>")
        if preview := QApplication.activeModalWidget():
            preview.reject()
            table.window().activateWindow()
            settle()
        elif QApplication.focusWidget().text() != "one two":
            return False
        else:
            keys("<Esc>")
    return True


@pytest.mark.parametrize("example", [0, -1], ids=["character", "campaign"])
def test_every_table_has_a_spreadsheets_habits(player, game, example):
    player.open(read_document(examples(game.info.id)[example], GAMES))
    for name, table in tables(player):
        last, before = len(table.rows.rows) - 1, player.doc
        assert tab_visits_each_cell_once(table, last), name
        table.type_in(last)
        keys("\n")
        drafted = table.rows.rowCount() == last + 2
        assert player.doc == before and (
            drafted or isinstance(QApplication.focusWidget(), AddBox)
        ), name
        if table.rows.columns[stops(table)[0]].value is None:
            keys("Zed<Up>")
            assert len(table.rows.rows) == last + 2, name
            assert "Zed" in [table.rows.columns[stops(table)[0]].text(r) for r in table.rows.rows]
        table.stop_typing()
        assert pasted_lines_become_rows_or_one_line(table, last), name
        assert typing_picks_each_choice_and_goes_on(table, last), name
        assert cells_keep_nonsense_or_show_what_is_stored(player, table, last), name
        table.stop_typing()
        settle()


def test_a_skill_is_typed_ahead_through_its_choice(player):
    player.open(GAMES["plasticine"].new_character(Random(1)))
    player.tab("build")
    player.click("+ Skill")
    keys("Lockpicking\to\t3d6\n")
    assert [(s.path, s.kind, s.pips) for s in player.sheet.skills] == [
        ("Lockpicking", "opposed", 9)
    ]


@pytest.mark.parametrize(
    ("game_id", "first", "count"), [("plasticine", "ACT", 4), ("platemail", "Hits", 6)]
)
def test_a_row_of_number_boxes_takes_one_tab_each(player, game_id, first, count):
    player.open(GAMES[game_id].new_character(Random(1)))
    player.tab("build")
    focus_on(player.find(first, (QLineEdit, QSpinBox)))
    for _ in range(count):
        before = player.doc
        keys("13\t")
        assert player.doc != before
