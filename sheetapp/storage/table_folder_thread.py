"""Looks after a table folder in a thread of its own, so that a slow share holds nothing up."""

from threading import Condition, Thread
from typing import Any

from sheetapp.storage.table_folder import News, Post, TableFolder

LOOK_SECONDS = 0.25


class FolderThread(Thread):
    """`news` is None until the first look, and is replaced whenever something has changed."""

    def __init__(self, folder: TableFolder) -> None:
        super().__init__(daemon=True)
        self.news: News | None = None
        self._folder = folder
        self._outbox: dict[Post, Any] = {}
        self._stopping = False
        self._wake = Condition()
        self.start()

    def send(self, post: Post, value: Any) -> None:
        """Have the post written. None stops this laptop from keeping it."""
        with self._wake:
            self._outbox[post] = value
            self._wake.notify()

    def stop(self) -> None:
        """Write what is still to send, and end. `join` waits for that."""
        with self._wake:
            self._stopping = True
            self._wake.notify()

    def run(self) -> None:
        stopping = False
        while not stopping:
            with self._wake:
                outbox, self._outbox, stopping = self._outbox, {}, self._stopping
            if (news := self._folder.exchange(outbox)) != self.news:
                self.news = news
            with self._wake:
                self._wake.wait_for(lambda: self._outbox or self._stopping, LOOK_SECONDS)
