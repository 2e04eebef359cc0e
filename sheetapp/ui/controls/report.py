"""Lines to read, scroll and copy, such as a list of changes."""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QPlainTextEdit

from sheetapp.core.direction import unmarked
from sheetapp.ui.direction import directed


class Report(QPlainTextEdit):
    def __init__(self, name: str, text: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setPlainText(text)

    def setPlainText(self, text: str) -> None:
        super().setPlainText("\n".join(map(directed, text.split("\n"))))

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(unmarked(self.textCursor().selection().toPlainText()))
        return data
