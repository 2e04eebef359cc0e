"""The files that are open, and which of them is on view."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from sheetapp.app.openfile import OpenFile
from sheetapp.core.document import AnyDocument
from sheetapp.games import GAMES
from sheetapp.storage.files import FileError, read_document, write_document
from sheetapp.storage.folders import folders
from sheetapp.storage.names import SUFFIXES, free_path
from sheetapp.widgets.preferences import Preferences
from sheetapp.widgets.session import Session


class Workspace(QObject):
    switched = Signal()  # `current` changed
    closed = Signal(object)  # an OpenFile
    failed = Signal(str)

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self.library = folders().library
        self.files: list[OpenFile] = []
        self.current: OpenFile | None = None
        self._preferences = preferences

    def open(self, path: Path) -> OpenFile | None:
        path = path.absolute()
        file = next((each for each in self.files if each.path == path), None)
        if file is None:
            try:
                doc = read_document(path, GAMES)
            except FileError as error:
                self.failed.emit(str(error))
                return None
            file = OpenFile(path, Session(GAMES[doc.game], doc, self._preferences))
            self.files.append(file)
        self.show(file)
        return file

    def add(self, doc: AnyDocument) -> OpenFile | None:
        """Put a document in the library as a new file, and open it."""
        try:
            self.library.mkdir(parents=True, exist_ok=True)
            path = free_path(self.library, doc.title, SUFFIXES[doc.kind])
            write_document(path, doc)
        except (OSError, FileError) as error:
            self.failed.emit(str(error))
            return None
        return self.open(path)

    def open_copy(self, path: Path) -> OpenFile | None:
        try:
            return self.add(read_document(path, GAMES))
        except FileError as error:
            self.failed.emit(str(error))
            return None

    def show(self, file: OpenFile | None) -> None:
        if file is not self.current:
            self.current = file
            self.switched.emit()

    def close_all(self) -> bool:
        """Before quitting. False if some work is not on disk, and the user wants to stay."""
        return not [file for file in self.files if not file.flush()]
