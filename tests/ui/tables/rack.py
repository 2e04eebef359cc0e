"""The editor of a list with a column of each kind."""

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from sheetapp.core.record import replace
from sheetapp.core.rows import with_ids
from sheetapp.core.tables.forms import RowForm
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.layout import box, column
from sheetapp.ui.tables.list_editor import ListEditor
from tests.core.tables.arms import COLUMNS, Arm
from tests.player import settle


class Rack:
    """The editor of a list of arms, which is stored in a sheet's notes. Its + has the focus."""

    def __init__(self, show, session):
        def read(sheet):
            return msgspec.json.decode(sheet.notes or "[]", type=tuple[Arm, ...])

        def write(sheet, arms):
            return replace(sheet, notes=msgspec.json.encode(with_ids(arms, session.rng)).decode())

        def make(sheet):
            self.items = sheet.via(read, write)
            self.editor, self.after = (
                ListEditor(self.items, RowForm("arm", Arm, COLUMNS)),
                Line("After"),
            )
            return box(column(self.editor, self.after, None))

        show(make).window().resize(600, 500)
        self.table = self.editor.table
        self.editor.setFocus()

    @property
    def rows(self):
        return [(arm.name, arm.kind, arm.magic, arm.bonus) for arm in self.items.get()]

    @property
    def names(self):
        return [arm.name for arm in self.items.get()]

    def fill(self, *names):
        self.items.set(tuple(map(Arm, names)), "Fill")
        settle()

    def click(self, row, column, held=Qt.KeyboardModifier.NoModifier):
        place = self.table.visualRect(self.table.model().index(row, column)).center()
        window = self.table.window()
        point = self.table.viewport().mapTo(window, place)
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, held, point)
        settle()
