import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QDropEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from sheetapp.core.record import Refused, replace
from sheetapp.core.text import parse_whole
from sheetapp.ui.controls.fields import (
    ParsedField,
    choice_field,
    notes_field,
    number_field,
    override_field,
    text_field,
)
from sheetapp.ui.layout import box, column


@pytest.mark.parametrize("field", [text_field, notes_field])
def test_typing_is_in_the_document_at_once_and_is_one_undo_step(show, session, field):
    editor = show(lambda m: field(m.at(lambda s: s.notes), "Notes"))
    QTest.keyClicks(editor, "goats")
    assert session.doc.sheet("m").notes == "goats"
    session.undo_stack.undo()
    assert editor.value() == session.doc.sheet("m").notes == ""


def test_nonsense_stays_to_be_mended_and_the_old_value_stays_stored(show, session):
    field = show(lambda m: ParsedField(m.at(lambda s: s.conviction), "Now", parse_whole, str))
    field.selectAll()
    QTest.keyClicks(field, "7")
    assert session.doc.sheet("m").conviction == 7
    QTest.keyClicks(field, "x")
    QTest.keyClick(field, Qt.Key.Key_Return)
    assert (field.text(), session.doc.sheet("m").conviction) == ("7x", 22)
    assert field.property("invalid") == "true"
    assert session.refusals == ["“7x” is not a whole number. Now stays 22."]
    assert not session.undo_stack.canUndo()
    QTest.keyClick(field, Qt.Key.Key_Backspace)
    assert (field.property("invalid"), session.doc.sheet("m").conviction) == ("false", 7)
    QTest.keyClicks(field, "y")
    QTest.keyClick(field, Qt.Key.Key_Escape)
    assert (field.text(), session.doc.sheet("m").conviction) == ("22", 22)


def test_a_name_that_is_refused_on_the_way_can_be_typed_through(show, session):
    def rename(master, name):
        if name == "Fire":
            raise Refused("That name is taken.")
        return replace(master, name=name.strip())

    field = show(lambda m: text_field(m.via(lambda s: s.name, rename), "Name"))
    field.selectAll()
    QTest.keyClicks(field, "Fire ball ")
    QTest.keyClick(field, Qt.Key.Key_Return)
    assert (field.text(), session.doc.sheet("m").name) == ("Fire ball", "Fire ball")
    assert session.refusals == []


@pytest.mark.parametrize(
    ("typed", "most", "shown"), [("150", 999, 14), ("150", 12, 12), ("9", 999, 9), ("-3", 99, 3)]
)
def test_a_number_box_shows_the_limit_that_it_stores(show, session, typed, most, shown):
    def capped(master, number):
        return replace(master, conviction=min(number, 14))

    session.edit(session.doc.put(capped(session.doc.sheet("m"), 1)), "Start")
    field = show(lambda m: number_field(m.via(lambda s: s.conviction, capped), "Now", most=most))
    field.spin.selectAll()
    QTest.keyClicks(field.spin, typed)
    assert (field.spin.text(), session.doc.sheet("m").conviction) == (str(shown), shown)


def test_dropped_lines_become_one(show, session):
    field = show(lambda m: text_field(m.at(lambda s: s.name), "Name"))
    field.clear()
    data = QMimeData()
    data.setText("Theon\u2028of\r\nKos\n")
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    field.dropEvent(QDropEvent(QPointF(5, 5), *how))
    assert field.text() == session.doc.sheet("m").name == "Theon of Kos"


def test_an_override_shows_and_can_be_reset(show, session):
    field = show(
        lambda m: override_field(
            m.at(lambda s: s.damage_override), m.view(lambda _: (8, "Armored 8")), "Damage"
        )
    )
    less, _, reset = field.findChildren(QPushButton)
    assert not reset.isVisible()
    less.click()
    assert (session.doc.sheet("m").damage_override, reset.isVisible()) == (7, True)
    reset.click()
    assert session.doc.sheet("m").damage_override is None


def test_the_wheel_changes_only_a_focused_control(show, session):
    controls = []

    def fields(m):
        controls.append(number_field(m.at(lambda s: s.conviction), "Now"))
        controls.append(choice_field(m.at(lambda s: s.role), "Role", {"player": "P", "npc": "N"}))
        return box(column(text_field(m.at(lambda s: s.name), "Name"), *controls))

    show(fields)
    for control in (controls[0].spin, controls[1]):
        before = session.doc
        for focused in (False, True):
            if focused:
                control.setFocus()
            turn = QWheelEvent(
                QPointF(5, 5),
                QPointF(5, 5),
                QPoint(),
                QPoint(0, -120),
                Qt.MouseButton.NoButton,
                Qt.KeyboardModifier.NoModifier,
                Qt.ScrollPhase.NoScrollPhase,
                False,
            )
            QApplication.sendEvent(control, turn)
            assert (session.doc != before) == turn.isAccepted() == focused
