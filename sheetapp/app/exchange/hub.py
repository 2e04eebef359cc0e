"""Gives the window's files their exchanges. It loads nothing more until a file has one."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from sheetapp.app.files.open_file import OpenFile
from sheetapp.app.files.open_files import OpenFiles
from sheetapp.app.library.model import LibraryModel
from sheetapp.core.document import AnyDocument

if TYPE_CHECKING:
    from sheetapp.app.exchange.arrival_notice import Announcement, ArrivalNotice

_START_MS = 50  # after the file's first page is up


class Exchanges(QObject):
    """Arrivals are announced at the foot of `over`, above the `notice_bar`."""

    def __init__(
        self, open_files: OpenFiles, library: LibraryModel, over: QWidget, notice_bar: QWidget
    ) -> None:
        super().__init__(open_files)
        self._open_files, self._library = open_files, library
        self._over, self._notice_bar = over, notice_bar
        self._notice: ArrivalNotice | None = None
        self._known: list[OpenFile] = []
        open_files.switched.connect(self._follow_files)
        open_files.takes_in = self._takes_in

    def is_for_a_campaign(self, path: Path) -> bool:
        """Whether a file that is dropped on a campaign is to be taken in there, and not opened."""
        from sheetapp.app.exchange.opening import is_for_a_campaign

        return is_for_a_campaign(path, self._library.listings)

    def _follow_files(self) -> None:
        for file in self._open_files.files:
            if file not in self._known:
                self._watch(file)
        self._known = list(self._open_files.files)

    def _watch(self, file: OpenFile) -> None:
        timer = QTimer(file)
        timer.setSingleShot(True)
        timer.setInterval(_START_MS)

        def look() -> None:
            exchange = file.session.doc.exchange
            if (exchange.links or exchange.id) and not timer.isActive():
                timer.start()

        def start() -> None:
            from sheetapp.app.exchange.in_step import InStep

            for signal in (file.session.changed, file.session.noted):
                signal.disconnect(look)
            InStep(file, self._open_files)

        timer.timeout.connect(start)
        file.closing.connect(timer.stop)
        file.session.changed.connect(look)
        file.session.noted.connect(look)
        file.session.announced.connect(lambda told: self._announce(file, told))
        file.session.acted.connect(self._end_notice)
        look()

    def _announce(self, file: OpenFile, announcement: "Announcement") -> None:
        from sheetapp.app.exchange.arrival_notice import ArrivalNotice

        self._notice = self._notice or ArrivalNotice(self._over, self._notice_bar, self._open_files)
        self._notice.announce(file, announcement)

    def _end_notice(self) -> None:
        if self._notice:
            self._notice.hide()

    def _takes_in(self, path: Path, doc: AnyDocument, is_new_here: bool) -> bool:
        if doc.kind == "campaign" or not (doc.exchange.letter or is_new_here):
            return False
        self._library.refresh()
        others = (each for each in self._library.listings if each.path != path)
        holders = [e for e in others if e.game == doc.game and doc.sheets[0].id in e.characters]
        is_linked_in_library = any(each.path == path for each in self._library.listings)
        if not doc.exchange.letter and (is_linked_in_library or not holders):
            return False
        from sheetapp.app.exchange.opening import take_in_opened

        return take_in_opened(self._open_files, path, doc, holders)
