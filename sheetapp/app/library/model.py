"""The library's files and the open ones, kept up to date between keystrokes."""

from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

from sheetapp.app.files.open_files import OpenFiles
from sheetapp.games import GAMES
from sheetapp.storage.disk import FileError
from sheetapp.storage.library_index import LibraryIndex, Listing, listing

_RESCAN_MS = 1000
_SLICE_SECONDS = 0.002


class LibraryModel(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, open_files: OpenFiles) -> None:
        super().__init__(parent)
        self.listings: list[Listing] = []
        self.problem = ""
        self._index = LibraryIndex(open_files.library, GAMES)
        self._files = open_files.files
        self._open: set[Path] = set()
        self._scan: Iterator[None] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)
        open_files.switched.connect(self._follow_open_files)
        open_files.changed.connect(self._follow_open_files)
        open_files.folder_changed.connect(self.refresh)
        open_files.unreadable.connect(self._mark_unreadable)

    def watch_folder(self) -> None:
        """Read the folder now, and again each second."""
        rescan = QTimer(self)
        rescan.timeout.connect(self._start_scan)
        rescan.start(_RESCAN_MS)
        self._start_scan()

    def _start_scan(self) -> None:
        """Begin reading the folder, in slices short enough not to hold up typing."""
        if self._scan is None:
            self._scan = self._index.scan(self._open)
            self._timer.start(0)

    def refresh(self) -> None:
        """Read the whole folder now."""
        self._scan = self._index.scan(self._open)
        while self._scan:
            self._step()

    def _mark_unreadable(self, error: FileError) -> None:
        self._index.mark(error)
        self._scan = None  # one that is under way would forget the mark
        self._start_scan()
        self._publish()

    def _follow_open_files(self) -> None:
        """List the open files from their documents, and read those that have closed."""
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
        found = {each.path: each for each in self._index.listings}
        found |= {file.path: listing(file.path, file.session.doc) for file in self._files}
        listings = list(found.values())
        if (listings, self._index.problem) != (self.listings, self.problem):
            self.listings, self.problem = listings, self._index.problem
            self.changed.emit()
