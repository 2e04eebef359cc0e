"""A session and the file that it is kept in."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from sheetapp.storage.files import FileError, write_document
from sheetapp.widgets.session import Session

SAVE_DELAY_MS = 400


class OpenFile(QObject):
    state_changed = Signal()

    def __init__(self, path: Path, session: Session[Any]) -> None:
        super().__init__()
        self.path = path
        self.session = session
        self.error = ""
        self._saved = session.doc
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.flush)
        session.changed.connect(self._changed)

    @property
    def state(self) -> str:
        if self.error:
            return "not saved"
        return "saved" if self.session.doc is self._saved else "saving…"

    def flush(self) -> bool:
        """Save now. False if the work is still not on disk."""
        doc = self.session.doc
        if doc is not self._saved:
            try:
                write_document(self.path, doc)
                self._saved, self.error = doc, ""
            except FileError as error:
                self.error = error.cause
            self.state_changed.emit()
        return not self.error

    def _changed(self) -> None:
        if not self._timer.isActive():
            self._timer.start(SAVE_DELAY_MS)
            self.state_changed.emit()
