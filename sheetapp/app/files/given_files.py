"""Files that the system, or a second start, gives to the running window."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from sheetapp.app.files.open_files import OpenFiles
from sheetapp.storage.inbox import Inbox


class GivenFiles(QObject):
    """Opens them once no dialog is waiting, since a dialog belongs to the file on view."""

    def __init__(self, open_files: OpenFiles) -> None:
        super().__init__(open_files)
        self._open_files = open_files
        self._paths: list[Path] = []
        open_files.ticked.connect(self._open_waiting)

    def give(self, paths: list[Path]) -> None:
        """Bring the window forward, and open these."""
        window = self._open_files.window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        for each in filter(None, (window, QApplication.activeModalWidget())):
            each.raise_()
            each.activateWindow()
        self._paths += paths
        self._open_waiting()

    def watch(self, inbox: Inbox) -> None:
        look = partial(self._look, inbox)
        QFileSystemWatcher([str(inbox.folder)], self).directoryChanged.connect(lambda: look())
        self._open_files.ticked.connect(look)
        QTimer.singleShot(0, self, look)

    def _look(self, inbox: Inbox) -> None:
        if not self._open_files.window.isVisible():  # it is quitting
            return
        inbox.claim()  # from a window that had hung, and has now ended
        for request, paths in inbox.take():
            # The answer goes when events are next handled: the files are open, or a dialog asks.
            QTimer.singleShot(0, self, partial(_answer, request))
            self.give(paths)

    def _open_waiting(self) -> None:
        while self._paths and not QApplication.activeModalWidget():
            while (pop_up := QApplication.activePopupWidget()) and pop_up.close():
                pass
            self._open_files.open(self._paths.pop(0))


def _answer(request: Path) -> None:
    with suppress(OSError):
        request.unlink()
