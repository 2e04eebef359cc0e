"""The Deleted files dialog."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from sheetapp.app.files.dates import when
from sheetapp.app.files.open_files import OpenFiles
from sheetapp.storage.disk import FileError
from sheetapp.storage.history import History, deleted_histories
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import Label, ask
from sheetapp.ui.layout import STRETCH, column, row, size_dialog
from sheetapp.ui.tables.row_list import Row, RowList


class DeletedDialog(QDialog):
    def __init__(self, open_files: OpenFiles) -> None:
        super().__init__(open_files.window)
        self.setWindowTitle("Deleted files")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._open_files = open_files
        self._remark = Label(look="muted", wrap=True)
        self._list: RowList[History] = RowList("Deleted files", cursor_shown=True)
        self._list.entered_key.connect(self._bring_back)
        self._list.delete_wanted.connect(self._erase)
        self._back = Button("Bring back", self._bring_back, "primary")
        self._for_good = Button("Delete for good…", self._erase)
        buttons = row(self._for_good, STRETCH, self._back, Button("Close", self.close))
        heading = column(Label("Deleted files", "subtitle"), self._remark, gap=0)
        layout = column(heading, self._list, buttons, gap=10)
        layout.setContentsMargins(14, 12, 14, 12)
        self.setLayout(layout)
        size_dialog(self, 500, 420)
        self._show()
        self._list.setFocus()

    def _show(self) -> None:
        open_files = self._open_files
        found = [
            h
            for h in deleted_histories(open_files.histories)
            if h.deleted or not open_files.find(h.path)
        ]
        self._list.rows.show_rows([_row(history) for history in found])
        self._list.choose()
        self._remark.setText(
            "Each stays here, with its history, until you delete it for good."
            if found
            else "There are none."
        )
        for button in (self._back, self._for_good):
            button.setEnabled(bool(found))

    def _bring_back(self) -> None:
        if history := self._list.chosen():
            self.close()
            self._open_files.bring_back(history)

    def _erase(self) -> None:
        if history := self._list.chosen():
            text = (
                f"Delete {history.path.name} and all its earlier versions? This cannot be undone."
            )
            if ask(self, "Delete for good", text, "Delete for good"):
                try:
                    history.erase()
                except FileError as error:
                    ask(self, "Not deleted", str(error))
                self._show()


def _row(history: History) -> Row[History]:
    newest = history.versions()[-1]
    what = "Deleted" if newest.occasion == "deleted" else "Moved or deleted elsewhere. Last seen"
    return Row(history, history.path.name, f"{what} {when(newest.time)}", str(history.path))
