"""What must hold on every page of every game."""

import re
from itertools import count

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QListView,
    QPlainTextEdit,
    QSpinBox,
    QTableView,
    QWidget,
    QWidgetItem,
)
from shiboken6 import Shiboken

from sheetapp.core.record import Record, replace
from sheetapp.ui.controls.buttons import Button, MenuButton
from sheetapp.ui.controls.inputs import Check
from tests.app.walking import pages, visible

MARKUP = '<b>R&D</b><img src="x.png">'


def test_every_control_has_an_accessible_name_and_every_button_is_of_the_kit(player, doc):
    player.open(doc)
    for page in pages(player):
        for button in visible(player.window.view, QAbstractButton):
            assert isinstance(button, Button | Check) or not button.text(), (page, button.text())
        for widget in visible(player.window, QWidget):
            inner = isinstance(widget.parent(), QSpinBox | QComboBox) or widget.focusProxy()
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not inner:
                caption = widget.text() if isinstance(widget, QAbstractButton) else ""
                named = widget.accessibleName() or re.search(r"\w", caption)
                assert named, f"{page}: {widget} in {widget.parent()}"


def marked(value):
    """Every name and note, with markup in front."""
    if isinstance(value, tuple):
        return tuple(map(marked, value))
    if not isinstance(value, Record):
        return value
    changes = {}
    for name in value.__struct_fields__:
        old = getattr(value, name)
        is_text = isinstance(old, str) and name in ("name", "notes", "gm_notes", "title", "text")
        changes[name] = f"{MARKUP} {old}" if is_text else marked(old)
    return replace(value, **changes)


def test_users_text_stays_text(player, doc):
    player.open(marked(doc))

    def check_tip(tip):
        assert "<img" not in tip
        assert "R&D" not in tip or MARKUP in QTextDocumentFragment.fromHtml(tip).toPlainText()

    for page in pages(player):
        assert "R&D" in player.text
        for widget in visible(player.window, QWidget):
            check_tip(widget.toolTip())
            if isinstance(widget, QLabel):
                assert widget.textFormat() == Qt.TextFormat.PlainText, (page, widget.text())
            elif isinstance(widget, MenuButton):
                widget.menu().aboutToShow.emit()
                assert not [a for a in widget.menu().actions() if "R&D" in a.text()], page
            elif isinstance(widget, QAbstractButton):
                assert "R&D" not in widget.text(), page
            elif isinstance(widget, QAbstractItemView) and not isinstance(widget, QHeaderView):
                model = widget.model()
                for column in range(8):
                    check_tip(model.index(0, column).data(Qt.ItemDataRole.ToolTipRole) or "")


def test_what_is_typed_in_any_field_comes_back_after_reopening(player, doc):
    player.open(doc)
    numbers, kept = count(), 0

    def unique():
        return f"typed{next(numbers)}x"

    for page in pages(player):
        view, typed = player.window.view.view, []
        for field in visible(view, QLineEdit, QPlainTextEdit, QTableView, QSpinBox):
            if not Shiboken.isValid(field) or isinstance(field.parent(), QSpinBox):
                continue
            before = player.doc
            if isinstance(field, QSpinBox):
                field.stepUp()
            elif isinstance(field, QTableView):
                for column in range(field.model().columnCount()):
                    index = field.model().index(0, column)
                    if index.flags() & Qt.ItemFlag.ItemIsEditable and column == 0:
                        field.setCurrentIndex(index)
                        field.edit(index)
                        if isinstance(editor := field.indexWidget(index), QLineEdit):
                            player.retype(editor, text := unique(), enter=True)
                            typed += [text] if player.doc != before else []
            else:
                player.retype(field, text := unique())
                plain = type(field).__name__ in ("Line", "Paragraphs")
                searches = field.accessibleName().startswith(("Search", "Find", "New", "Add"))
                assert player.doc != before or "build" not in page or searches or not plain, (
                    field.accessibleName()
                )
                typed += [text] if player.doc != before else []
        assert player.window.view.file.flush()
        stored = player.window.view.file.path.read_text(encoding="utf-8")
        assert [text for text in typed if text not in stored] == [], page
        kept += len(typed)
    before = player.doc
    player.restart()
    assert player.doc == before
    assert kept >= 3


def wrapped_layout_items():
    """PySide corrupts the heap when such a wrapper outlives its item."""
    return {id(each) for each in Shiboken.getAllValidWrappers() if isinstance(each, QWidgetItem)}


def test_tab_reaches_every_control_goes_down_a_form_and_leaves_no_wrapper(player, doc):
    player.open(doc)
    for page in pages(player):
        view, stops = player.window.view.view, []
        player.window.library.search.setFocus()
        wrapped = wrapped_layout_items()
        while (focus := player.window.focusWidget()) not in stops:
            stops.append(focus)
            QTest.keyClick(focus, Qt.Key.Key_Tab)
        assert focus is stops[0], page
        assert wrapped_layout_items() <= wrapped, page
        for widget in visible(view, QAbstractButton, QLineEdit, QAbstractItemView, QComboBox):
            wanted = widget.isEnabled() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            # Qt stops once in a group of buttons, and the arrow keys move within it.
            grouped = isinstance(widget, QAbstractButton) and widget.group()
            empty = isinstance(widget, QListView) and not widget.model().rowCount()
            if wanted and not grouped and not empty and not widget.focusProxy():
                assert widget in stops, (page, widget.accessibleName())
        if "build" in page:
            names = [stop.accessibleName() for stop in stops if view.isAncestorOf(stop)]
            assert names[0] == "Name"
            assert names.index("Notes") > len(names) / 2
