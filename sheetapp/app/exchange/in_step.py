"""Keeps one open file in step: its table folders, and the word on that in its heading."""

from typing import Any

from PySide6.QtCore import QObject, QTimer

from sheetapp.app.exchange.folder_link import FolderLink
from sheetapp.app.exchange.gm_table import GmTable
from sheetapp.app.exchange.player_table import PlayerTable, table_of
from sheetapp.app.exchange.standing import players_standing
from sheetapp.app.files.open_file import OpenFile
from sheetapp.app.files.open_files import OpenFiles
from sheetapp.core.campaign.members import members, questions_of
from sheetapp.core.campaign.questions import open_questions
from sheetapp.core.text import plural

_FOLLOW_MS = 50


class InStep(QObject):
    def __init__(self, file: OpenFile, open_files: OpenFiles) -> None:
        super().__init__(file)
        self._file, self._open_files = file, open_files
        self._links: dict[tuple[str, str, str], FolderLink] = {}
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setInterval(_FOLLOW_MS)
        self._timer.timeout.connect(self._follow)
        file.session.changed.connect(self._follow_soon)
        file.session.noted.connect(self._follow_soon)
        open_files.switched.connect(self._follow_soon)
        file.closing.connect(self._close)
        self._follow()

    def _follow_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _follow(self) -> None:
        exchange = self._file.session.doc.exchange
        wanted = {(k.campaign, k.seat.folder, k.seat.id) for k in exchange.links if k.seat}
        if self._file.session.doc.kind == "campaign":
            wanted = {(exchange.id, exchange.folder, "")} if exchange.folder else set()
        wanted -= self._served_by_others()
        for key in self._links.keys() - wanted:
            self._links.pop(key).stop()
        for key in wanted - self._links.keys():
            kind: Any = PlayerTable if key[2] else GmTable
            self._links[key] = kind(self._file, self._open_files.library, *key)
        self._file.set_standing(self._standing())

    def _served_by_others(self) -> set[tuple[str, str, str]]:
        """Of two open versions of one file, only the first plays through the folder."""
        others = (each for each in self._open_files.files if each is not self._file)
        return {key for file in others for each in file.findChildren(InStep) for key in each._links}

    def _standing(self) -> str:
        session = self._file.session
        if session.doc.kind == "character":
            links = (each for each in session.doc.exchange.links if each.campaign or each.questions)
            found = (players_standing(session, k, table_of(session, k.campaign)) for k in links)
            return max(found, default=(0, ""))[1]
        for link in self._links.values():
            if link.problem:
                return "table folder out of reach"
            if isinstance(link, GmTable) and (newcomers := len(link.newcomers())):
                return f"{plural(newcomers, 'player')} to let in"
        doc, game = session.doc, session.game
        asking = (each for each in members(doc) if questions_of(each))
        clashes = sum(q.is_clash for each in asking for q in open_questions(game, doc, each.sheet))
        return f"{clashes} to settle under Party" if clashes else ""

    def _close(self) -> None:
        self._timer.blockSignals(True)
        while self._links:
            self._links.popitem()[1].close()
