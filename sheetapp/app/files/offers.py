"""Work that is only in the history, which is offered back until it is taken or discarded."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from sheetapp.app.files.open_files import OpenFiles
from sheetapp.storage.history import versions_on_offer
from sheetapp.storage.versions import Version


class Offer(NamedTuple):
    path: Path
    version: Version


class Offers(QObject):
    """Lists the offers of every file, open or not. They outlast a restart."""

    changed = Signal()

    def __init__(self, parent: QObject, open_files: OpenFiles) -> None:
        super().__init__(parent)
        self.offers: list[Offer] = []
        self._open_files = open_files
        self._searched = False  # the first search waits for a tick, to keep the launch short
        open_files.offers_changed.connect(self._search)
        open_files.folder_changed.connect(self._search)
        open_files.ticked.connect(self._search_if_stale)

    def bring_back(self, offer: Offer) -> None:
        self._answer(offer, lambda found: self._open_files.restore(*found))

    def open_as_copy(self, offer: Offer) -> None:
        self._answer(offer, lambda found: self._open_files.open_version(found.version))

    def discard(self, offer: Offer) -> None:
        self._answer(offer, lambda found: self._open_files.end_offer(found.version))

    def _answer(self, offer: Offer, run: Callable[[Offer], None]) -> None:
        self._search()  # the history moves when its file is renamed
        for found in self.offers:
            if found.version.time == offer.version.time:
                run(found)
                return

    def _search_if_stale(self) -> None:
        if not self._searched or not all(each.version.path.exists() for each in self.offers):
            self._search()

    def _search(self) -> None:
        self._searched = True
        found = (Offer(*each) for each in versions_on_offer(self._open_files.histories))
        offers = [offer for offer in found if not self._is_still_open(offer)]
        if offers != self.offers:
            self.offers = offers
            self.changed.emit()

    def _is_still_open(self, offer: Offer) -> bool:
        """Whether it is the unsaved work of an open file, which needs no bringing back."""
        file = self._open_files.find(offer.path)
        return bool(file and not offer.version.was_on_disk and offer.version.time > file.opened_at)
