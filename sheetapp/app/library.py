"""The list of characters and campaigns."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from sheetapp.app.workspace import Workspace
from sheetapp.widgets.controls import Button, Line
from sheetapp.widgets.layout import STRETCH, column


class LibraryPane(QWidget):
    def __init__(self, workspace: Workspace, new: Callable[[], object]) -> None:
        super().__init__()
        self.search = Line("Search the library", "Search")
        self.setLayout(column(Button("+ New", new), self.search, STRETCH))
