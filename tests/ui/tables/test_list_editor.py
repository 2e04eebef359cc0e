import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton, QTableView

from tests.core.tables.arms import Arm
from tests.keyboard import keys, open_list
from tests.player import settle
from tests.ui.tables.rack import Rack

PLAIN = ("melee", False, 0)


@pytest.fixture
def rack(show, session):
    return Rack(show, session)


def test_a_new_row_costs_one_key_beyond_its_cells(rack):
    keys("\nAxe\tm\t\t2\nBow\tr\ty\t-1\nCosh\n\n")
    assert rack.rows == [("Axe", "melee", False, 2), ("Bow", "ranged", True, -1), ("Cosh", *PLAIN)]
    assert rack.table.model().rowCount() == 3


def test_an_untouched_draft_is_never_in_the_document(rack, session):
    keys("\nAxe\n")
    steps = session.undo_stack.count()
    assert (rack.table.model().rowCount(), rack.names) == (2, ["Axe"])
    keys("Bow<Esc>")
    assert (rack.table.model().rowCount(), rack.names) == (1, ["Axe"])
    assert session.undo_stack.count() == steps


def test_tab_visits_each_cell_once_and_then_leaves(rack):
    rack.fill("Axe", "Bow")
    rack.click(0, 0)
    visited = []
    while rack.table.isAncestorOf(QApplication.focusWidget()):
        visited.append((rack.table.currentIndex().row(), rack.table.currentIndex().column()))
        keys("\t")
    assert visited == [(row, column) for row in (0, 1) for column in (0, 1, 2, 4)]
    keys("<Shift+Tab>\t")
    assert not rack.table.hasFocus(), "a table that is not being typed in is one stop"


def test_enter_goes_down_to_where_the_typing_began(rack):
    rack.fill("Axe", "Bow")
    rack.click(0, 4)
    keys("3\n4<Up>5")
    assert [row[3] for row in rack.rows] == [5, 4]


def test_backspace_while_typing_empties_a_cell_and_removes_no_row(rack):
    rack.fill("Axe", "Bow")
    rack.click(0, 0)
    keys("\n<Backspace>")
    assert rack.names == ["Axe", ""]


def test_a_choice_opened_by_a_click_passes_on_the_keys_after_it(rack):
    rack.fill("Axe")
    rack.click(0, 1)
    assert open_list()
    keys("r\t \t7")
    assert rack.rows == [("Axe", "ranged", True, 7)]


def test_text_in_an_open_cell_is_in_the_document_until_escape(rack):
    keys("\nDyke")
    assert rack.names == ["Dyke"]
    keys("<Esc>")
    assert rack.names == [""]


def test_a_refused_cell_stays_open_with_what_was_typed(rack, session):
    rack.fill("Axe")
    rack.click(0, 4)
    keys("1o\n")
    assert (QApplication.focusWidget().text(), rack.rows[0][3]) == ("1o", 0)
    assert session.refusals == ["“1o” is not a whole number."]
    keys("<Backspace>0\n")
    assert rack.rows == [("Axe", "melee", False, 10)]


def test_a_refused_cell_that_is_left_shows_what_is_stored_and_reopens_as_typed(rack):
    rack.fill("Axe")
    rack.click(0, 4)
    keys("1o")
    rack.after.setFocus()
    settle()
    assert (rack.table.model().index(0, 4).data(), rack.rows[0][3]) == ("0", 0)
    rack.click(0, 4)
    assert QApplication.focusWidget().text() == "1o"


def test_typing_that_is_no_choice_is_refused(rack, session):
    keys("\nAxe\trz\t")
    assert rack.rows == [("Axe", *PLAIN)]
    assert session.refusals == ["“rz” is not Melee or Ranged."]
    keys("r\t\t3")
    assert rack.rows == [("Axe", "ranged", False, 3)]


def test_the_selection_and_an_open_cell_follow_their_row(rack):
    rack.fill("Axe", "Bow", "Cosh")
    rack.click(1, 0)
    keys("Long")
    axe, bow, cosh = rack.items.get()
    rack.items.set((Arm("Dart"), cosh, axe, bow), "Take in")
    keys("bow")
    assert (rack.names, rack.table.selected()) == (["Dart", "Cosh", "Axe", "Longbow"], [3])


@pytest.mark.parametrize(
    ("command", "names", "selected"),
    [
        ("↑", "BCAD", [0, 1]),
        ("↓", "ADBC", [2, 3]),
        ("Remove", "AD", [1]),
        ("<Del>", "AD", [1]),
        ("<Ctrl+Shift+D>", "ABCBCD", [3, 4]),
    ],
)
def test_a_command_takes_all_the_selected_rows_in_one_step(rack, session, command, names, selected):
    rack.fill(*"ABCD")
    rack.click(1, 0)
    rack.click(2, 0, Qt.KeyboardModifier.ShiftModifier)
    if command.startswith("<"):
        keys(command)
    else:
        next(b for b in rack.editor.findChildren(QPushButton) if b.text() == command).click()
    assert (rack.names, rack.table.selected()) == (list(names), selected)
    assert len({each.id for each in rack.items.get()}) == len(names)
    session.undo_stack.undo()
    assert rack.names == [each.name for each in rack.table.rows.rows] == list("ABCD")


def test_rows_pasted_into_a_new_rows_cell_become_rows_in_one_step(rack, session):
    QApplication.clipboard().setText("Axe\tmelee\t\t+1\nBow\tranged\tyes\t−1\n")
    keys("\n<Ctrl+V>")
    assert previewed() == [("1", "Axe", "added"), ("2", "Bow", "added")]
    keys("\n")
    assert rack.rows == [("Axe", "melee", False, 1), ("Bow", "ranged", True, -1)]
    assert rack.table.selected() == [0, 1]
    session.undo_stack.undo()
    assert rack.names == [""]


def test_enter_takes_nothing_from_a_paste_with_a_refused_row(rack):
    QApplication.clipboard().setText("Arm\tBonus\nAxe\t1\nBow\tlots")
    keys("<Ctrl+V>")
    assert previewed() == [("3", "Bow", "✕ refused"), ("2", "Axe", "added")]
    keys("\n")
    assert (rack.names, QApplication.activeModalWidget()) == ([], None)


def test_copied_rows_paste_back(rack):
    rack.fill("Axe", "Bow", "Cosh")
    rack.click(1, 0)
    keys("<Esc><Shift+Down><Ctrl+C>")
    rack.fill("Dart")
    keys("<Ctrl+V>\n")
    assert rack.names == ["Dart", "Bow", "Cosh"]


def previewed():
    model = QApplication.activeModalWidget().findChild(QTableView).model()
    return [tuple(model.index(i, j).data() for j in range(3)) for i in range(model.rowCount())]
