"""The History dialog: a file's earlier versions, what changed in each, and going back to one."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from sheetapp.app.files.dates import when
from sheetapp.app.files.open_files import OpenFiles, is_same_kind
from sheetapp.core.diff import describe
from sheetapp.core.document import AnyDocument
from sheetapp.core.text import shortened
from sheetapp.games import GAMES
from sheetapp.storage.disk import FileError, read_document
from sheetapp.storage.history import History
from sheetapp.storage.versions import Version
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Segments
from sheetapp.ui.controls.report import Report
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import STRETCH, column, row, size_dialog, wants
from sheetapp.ui.tables.row_list import Row, RowList

_OCCASIONS = {
    "opened": "As it was opened",
    "edited": "While in use",
    "closed": "As it was left",
    "reloaded": "As changed elsewhere",
    "replaced": "Before a change from elsewhere",
    "lost": "Before a change from elsewhere",
    "restored": "Before a restore",
    "unsaved": "Work that could not be saved",
    "rescued": "Work that could not be saved",
    "upgraded": "As an older Sheetapp left it",
    "deleted": "Before it was deleted",
}
_MAX_LINES = 500


class HistoryDialog(QDialog):
    def __init__(self, open_files: OpenFiles, path: Path) -> None:
        super().__init__(open_files.window)
        self.setWindowTitle("History")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._open_files = open_files
        self._now: AnyDocument | None = None
        self._doc: AnyDocument | None = None
        if file := open_files.find(path):
            file.flush()
            self._history, self._now = file.history, file.session.doc
        else:
            self._history = History(open_files.histories, path)
            with suppress(FileError):
                self._now = read_document(path, GAMES)
        self._versions = self._history.versions()

        self._list: RowList[Version] = RowList("Versions", cursor_shown=True)
        self._list.rows.show_rows([_row(each) for each in reversed(self._versions)])
        self._list.selectionModel().currentChanged.connect(self._show)
        sides = {"now": "What restoring changes", "before": "What was new in it"}
        self._against = Segments("Compare", sides)
        self._against.edited.connect(self._show)
        self._changes = Report("Changes")
        self._restore = Button("Restore", self._restore_version, "primary")
        self._copy = Button("Open as a copy", self._open_copy)
        compared = column(row(self._against, STRETCH), self._changes)
        layout = column(
            Elided(self._history.path.name, "subtitle"),
            (row((wants(220, self._list), 1), (compared, 3), gap=12), 1),
            row(
                (Label("Undo takes a restore back.", "small"), 1),
                row(STRETCH, self._restore, self._copy, Button("Close", self.close)),
            ),
            gap=10,
        )
        layout.setContentsMargins(14, 12, 14, 12)
        self.setLayout(layout)
        size_dialog(self, 760, 500)
        open_files.preferences.changed.connect(self._show)
        self._show()
        self._list.choose()
        self._list.setFocus()

    def _show(self) -> None:
        version, self._doc = self._list.chosen(), None
        if version is None:
            text = "There are no versions yet. One is kept whenever the file is opened."
        else:
            try:
                self._doc = version.document(GAMES)
                text = self._describe(version, self._doc)
            except FileError as error:
                text = f"This version cannot be read. {error.cause}"
        self._changes.setPlainText(text)
        self._copy.setEnabled(self._doc is not None)
        self._restore.setEnabled(is_same_kind(self._doc, self._now) and self._doc != self._now)

    def _describe(self, version: Version, doc: AnyDocument) -> str:
        if self._against.value() == "now":
            if not is_same_kind(doc, self._now):
                return "The file is now unreadable, or another kind of file. Open this as a copy."
            lines = describe(self._now, doc) or ["Nothing: the file is the same now."]
        elif (place := self._versions.index(version)) == 0:
            lines = ["This is the oldest version."]
        else:
            try:
                before = self._versions[place - 1].document(GAMES)
            except FileError:
                return "The version before it cannot be read."
            if not is_same_kind(before, doc):
                return "The version before it is another kind of file."
            lines = describe(before, doc) or ["Nothing."]
        return "\n".join(shortened(lines, _MAX_LINES))

    def _restore_version(self) -> None:
        self.close()
        if version := self._list.chosen():
            self._open_files.restore(self._history.path, version)

    def _open_copy(self) -> None:
        self.close()
        if version := self._list.chosen():
            self._open_files.open_version(version)


def _row(version: Version) -> Row[Version]:
    moment = when(version.time).removeprefix("on ")
    return Row(version, moment[0].upper() + moment[1:], _OCCASIONS.get(version.occasion, ""))
