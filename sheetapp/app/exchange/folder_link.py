"""What the GM's and a player's use of a table folder have in common."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from sheetapp.app.exchange import taking
from sheetapp.app.exchange.arrival_notice import Announcement
from sheetapp.app.files.open_file import OpenFile
from sheetapp.core.campaign.arrivals import Arrival, has_amount
from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Refused
from sheetapp.games import GAMES
from sheetapp.storage.table_folder import REMOVED, News, Post, TableFolder, check_folder
from sheetapp.storage.table_folder_thread import FolderThread

_TICK_MS = 50
QUIET_SECONDS = 0.6  # after the last key, before typing is sent
_LONGEST_SECONDS = 3.0
_BETWEEN_KEYS_SECONDS = 0.3
_LONGEST_WAIT_SECONDS = 1.5  # of an arrival, for a pause in the typing
_LAST_WRITE_SECONDS = 2.0
_SAME_BLOW_SECONDS = 45.0


class FolderLink(QObject):
    """Takes in what the folder's thread has read, and gives it what has been saved.

    Nothing is posted before the file on disk has its number, so a kill cannot send it twice. It is
    a child of its session, and emits the session's `noted` when there is news to show.
    """

    def __init__(self, file: OpenFile, library: Path, campaign: str, folder: str) -> None:
        super().__init__(file.session)
        self.campaign, self.folder = campaign, Path(folder)
        self.news: News | None = None
        self._file, self._session = file, file.session
        self._refused: dict[Post, tuple[Any, str]] = {}
        self._heard: dict[tuple[str, str], float] = {}  # when an amount arrived for a sheet
        self._first_change = self._due = 0.0  # of changes that are still to send
        self._posted: object = None
        self._unread = self._typed = 0.0  # since when news has waited, and the last own change

        def check() -> None:
            check_folder(Path(folder), library, file.path)

        reader = TableFolder(self.folder, campaign, GAMES, self._reads(), check)
        self._thread = FolderThread(reader)
        self.destroyed.connect(self._thread.stop)
        file.destroyed.connect(self.stop)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._tick)
        self._timer.start(_TICK_MS)
        self._session.changed.connect(self._send_when_quiet)
        self._session.acted.connect(self.send_now)
        self.send_now()

    @property
    def problem(self) -> str:
        return self.news.problem if self.news else ""

    @property
    def posts(self) -> dict[Post, Any]:
        """What the folder has, of this game."""
        found = self.news.posts.items() if self.news else ()
        game = self._session.doc.game
        return {post: value for post, value in found if getattr(value, "game", game) == game}

    @property
    def passed_over(self) -> list[str]:
        """Each file that is not used, with the reason."""
        posts, found = self.posts, self.news.posts if self.news else {}
        reasons = dict.fromkeys(found.keys() - posts.keys(), "It is for another game.")
        reasons |= {p: why for p, (value, why) in self._refused.items() if posts.get(p) is value}
        named = (f"{post.name(self.campaign)}: {why}" for post, why in reasons.items())
        return sorted((*(self.news.passed_over if self.news else ()), *named))

    def send_now(self) -> None:
        self._due, self._typed = time.monotonic(), 0.0

    def close(self) -> None:
        """Send the last changes, and wait a little for a folder that is slow."""
        if self.news:
            self._prepare()
            if self._file.flush():
                self._post()
        self.stop()
        self._thread.join(_LAST_WRITE_SECONDS)

    def stop(self) -> None:
        self._timer.stop()
        self._thread.stop()
        self.campaign = ""
        self.deleteLater()

    def _withdraw(self, posts: Iterable[Post]) -> None:
        """Take these out of the folder, and post nothing more."""
        self._timer.stop()
        self.news = None
        for post in posts:
            self._thread.send(post, REMOVED)

    def _reads(self) -> Callable[[Post], bool]:
        """A test for the posts to read, which the thread may call."""
        raise NotImplementedError

    def _look(self) -> None:
        """Take in whatever is new in the folder."""
        raise NotImplementedError

    def _prepare(self) -> None:
        """Note in the document what is to be sent."""
        raise NotImplementedError

    def _post(self) -> None:
        """Post what the saved document says has been sent."""
        raise NotImplementedError

    def _tick(self) -> None:
        now = time.monotonic()
        if (news := self._thread.news) is not self.news:
            self.news, self._unread = news, self._unread or now
            self._session.noted.emit()
        if not self.news:
            return
        is_typing = now - self._typed < _BETWEEN_KEYS_SECONDS
        waits = is_typing and now - self._unread < _LONGEST_WAIT_SECONDS
        if self._unread and not waits and not _is_user_busy():
            self._look()
            self._unread = 0.0
        if self._due and now >= self._due:
            self._first_change = self._due = 0.0
            self._prepare()
            self._posted = None
        if self._posted is not self._file.saved:
            self._posted = self._file.saved
            self._post()

    def _send_when_quiet(self) -> None:
        if self._session.is_arriving:
            self._due = time.monotonic()
        else:
            self._typed = now = time.monotonic()
            self._unread = self._unread or now  # an undo or a reload may call for a post again
            self._first_change = self._first_change or now
            self._due = min(now + QUIET_SECONDS, self._first_change + _LONGEST_SECONDS)

    def _take(
        self, posts: Sequence[Post], take: Callable[[AnyDocument, Post], tuple[str, Arrival]]
    ) -> None:
        """Make their arrivals as one change. A post that is refused is passed over, and named."""
        if not posts:
            return
        self._prepare()  # so that this side's own changes are not told as the other's
        doc, arrivals = self._session.doc, {}
        for post in posts:
            with self._refusing(post):
                sheet_id, arrival = take(doc, post)
                doc, arrivals[sheet_id] = arrival.doc, arrival
                amounts = filter(has_amount, arrival.phrases)
                self._heard |= {(sheet_id, each): time.monotonic() for each in amounts}
        if arrivals:
            with self._refusing(*posts):
                taking.deliver(self._session, arrivals)
        self._due = time.monotonic()

    @contextmanager
    def _refusing(self, *posts: Post) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            self._refused |= {post: (self.posts[post], str(refusal)) for post in posts}
            self._session.noted.emit()

    def _is_refused(self, post: Post, value: Any) -> bool:
        return post in self._refused and self._refused[post][0] is value

    def _note_own(self, sheet_id: str, phrases: Sequence[str], other: str) -> None:
        """Warn of what the other side noted just before. It is counted, since it may be another."""
        lately = time.monotonic() - _SAME_BLOW_SECONDS
        self._heard = {key: moment for key, moment in self._heard.items() if moment > lately}
        for phrase in phrases:
            if self._heard.pop((sheet_id, phrase), None):
                text = f"{other} noted {phrase} a moment ago too. If it was this one, undo yours."
                self._session.announced.emit(Announcement(text))


def _is_user_busy() -> bool:
    """A dialog, a menu or a drag may hold a change that was made from the document as it is."""
    pressed = QApplication.mouseButtons() != Qt.MouseButton.NoButton
    return bool(pressed or QApplication.activeModalWidget() or QApplication.activePopupWidget())
