import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QObject, QPersistentModelIndex, Qt
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QPushButton

from sheetapp.games.masters.model import Structure
from sheetapp.ui.tables.columns import Column, number_column, text_column
from sheetapp.ui.tables.list_editor import ListEditor
from sheetapp.ui.tables.models import RowsModel
from tests.player import settle


@given(st.lists(st.lists(st.integers(0, 9), unique=True), max_size=6), st.booleans())
def test_a_model_reaches_any_rows_without_a_reset(qapp, lists, keyed):
    owner = QObject()
    model = RowsModel(owner, [Column("N", str)], (lambda row: row) if keyed else None)
    QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning, owner)
    model.modelReset.connect(lambda: pytest.fail("reset"))
    for rows in lists:
        held = {row: QPersistentModelIndex(model.index(i, 0)) for i, row in enumerate(model.rows)}
        model.show_rows(rows)
        assert [model.index(i, 0).data() for i in range(model.rowCount())] == list(map(str, rows))
        for row, index in held.items() if keyed else ():
            assert index.row() == (rows.index(row) if row in rows else -1)


@pytest.fixture
def editor(show):
    columns = [
        text_column("Built", lambda s: s.name),
        number_column("Withstands", lambda s: s.withstands),
    ]
    return show(lambda m: ListEditor(m.at(lambda s: s.structures), columns, "wall", Structure))


def press(editor, caption):
    next(b for b in editor.findChildren(QPushButton) if b.text() == caption).click()
    settle()


def cell(editor):
    return editor.table.indexWidget(editor.table.currentIndex())


def structures(session):
    return session.doc.sheet("m").structures


def test_text_in_an_open_cell_is_already_in_the_document(editor, session):
    press(editor, "+ Wall")
    QTest.keyClicks(cell(editor), "Dyke")
    assert structures(session) == (Structure("Dyke"),)
    QTest.keyClick(cell(editor), Qt.Key.Key_Escape)
    assert structures(session) == (Structure(),)


def test_nonsense_in_a_cell_leaves_the_old_value(editor, session):
    editor.add(Structure("Dyke", 9))
    editor.table.setCurrentIndex(index := editor.model.index(0, 1))
    editor.table.edit(index)
    QTest.keyClicks(cell(editor), "1o")
    QTest.keyClick(cell(editor), Qt.Key.Key_Return)
    settle()
    assert structures(session) == (Structure("Dyke", 9),)
    assert session.refusals == ["“1o” is not a whole number."]


def test_undo_works_across_added_moved_and_removed_rows(editor, session):
    editor.add(Structure("A"))
    press(editor, "+ Wall")
    QTest.keyClicks(cell(editor), "B")
    press(editor, "↑")
    assert [each.name for each in structures(session)] == ["B", "A"]
    press(editor, "Remove")
    assert editor.model.rows == [Structure("A")]
    while session.undo_stack.canUndo():
        session.undo_stack.undo()
        settle()
        assert tuple(editor.model.rows) == structures(session)
    assert structures(session) == ()
