"""The library's files and the open ones, kept up to date between keystrokes."""

from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

from sheetapp.app.files.open_file import OpenFile
from sheetapp.games import GAMES
from sheetapp.storage.disk import FileError
from sheetapp.storage.library_index import LibraryIndex, Listing, listing

_SLICE_SECONDS = 0.002


class LibraryModel(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, folder: Path, files: list[OpenFile]) -> None:
        super().__init__(parent)
        self.listings: list[Listing] = []
        self.problem = ""
        self._library = LibraryIndex(folder, GAMES)
        self._files = files
        self._open: set[Path] = set()
        self._scan: Iterator[None] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)
        self.scan()

    def scan(self) -> None:
        """Look through the folder, a slice of time at a go."""
        if self._scan is None:
            self._scan = self._library.scan(self._open)
            self._timer.start(0)

    def refresh(self) -> None:
        """Look through the folder at once, after the app has changed it."""
        self._scan = self._library.scan(self._open)
        while self._scan:
            self._step()

    def mark(self, error: FileError) -> None:
        self._library.mark(error)
        self._scan = None  # one that is under way would forget the mark
        self.scan()
        self._publish()

    def follow(self) -> None:
        """An open file is listed from its document, and is not read again."""
        before, self._open = self._open, {file.path for file in self._files}
        if before - self._open:
            self.refresh()
        self._publish()

    def _step(self) -> None:
        end = perf_counter() + _SLICE_SECONDS
        for _ in self._scan or ():
            if perf_counter() > end:
                return
        self._scan = None
        self._timer.stop()
        self._publish()

    def _publish(self) -> None:
        found = {each.path: each for each in self._library.listings}
        found |= {file.path: listing(file.path, file.session.doc) for file in self._files}
        listings = list(found.values())
        if (listings, self._library.problem) != (self.listings, self.problem):
            self.listings, self.problem = listings, self._library.problem
            self.changed.emit()
