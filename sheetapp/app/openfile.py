"""A session and the file that it is kept in."""

from collections.abc import Callable
from pathlib import Path
from threading import Thread
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Refused, replace
from sheetapp.games import GAMES
from sheetapp.storage.encoder import Encoder
from sheetapp.storage.files import FileError
from sheetapp.storage.keeper import Keeper, Missing
from sheetapp.widgets.session import Session

SAVE_DELAY_MS = 300
_COLLECT_MS = 15
_QUIET_TICKS = 2


class _Job(Thread):
    """Waits for the disk, so that typing does not. It touches nothing of Qt's."""

    def __init__(self, work: Callable[[], Path | None]) -> None:
        super().__init__()
        self._work = work
        self.result: Path | Exception | None = None
        self.start()

    def run(self) -> None:
        try:
            self.result = self._work()
        except Exception as error:  # raised again by whoever collects the job
            self.result = error


class OpenFile(QObject):
    """`error` is why the work is not saved. `trouble` is what is wrong with the file on disk
    while there is nothing to save."""

    state_changed = Signal()
    branched = Signal(object, object)  # the Paths of the other side's file, and of this one's copy
    replaced = Signal(object)  # this file, which is now of another game and needs another session

    def __init__(self, parent: QObject, keeper: Keeper, session: Session[Any]) -> None:
        super().__init__(parent)
        self.session = session
        self.error = ""
        self.trouble: FileError | None = None
        self._keeper = keeper
        self._encoder = Encoder(session.game)
        self._quiet = 0
        self._shown: object = None
        self._delay = self._timer(self._save)
        self._collector = self._timer(self._collect)
        self._job: _Job | None = _Job(keeper.opened)
        self._collector.start(_COLLECT_MS)
        session.changed.connect(self._changed)

    @property
    def path(self) -> Path:
        return self._keeper.path

    @property
    def keeper(self) -> Keeper:
        """Once it is not being used for a save."""
        self._wait()
        return self._keeper

    @property
    def unsaved(self) -> bool:
        return self.session.doc is not self._keeper.saved

    @property
    def state(self) -> str:
        if self.error:
            return "not saved"
        if self.trouble:
            return "file missing" if isinstance(self.trouble, Missing) else "file unreadable"
        return "saving…" if self.unsaved else "saved"

    def flush(self) -> bool:
        """Save now. False if the work is still not on disk."""
        self._wait()
        self._save()
        self._wait()
        if not self.unsaved:
            self._keeper.follow_name()
        self._announce()
        return not self.unsaved

    def save_again(self) -> bool:
        """Save although nothing has changed here, for a file that is missing or unreadable."""
        self.keeper.saved = replace(self.session.doc)
        return self.flush()

    def save_as(self, path: Path) -> None:
        """Raises `FileError`."""
        doc = self.session.doc
        try:
            self.keeper.save_as(path, doc, b"".join(self._encoder.parts(doc)))
        except Refused as refusal:
            raise FileError(path, refusal) from refusal
        self.error, self.trouble = "", None
        self._announce()

    def restore(self, doc: AnyDocument) -> bool:
        """Go back to an earlier version, as one undo step. The present one becomes a version."""
        if self.flush():
            self._keeper.keep("restored")
        return self.session.edit(doc, "Restore an earlier version")

    def tick(self) -> None:
        """Each second: try a failed save again, or see what others have done to the file."""
        if self._job or self._delay.isActive():
            return
        if self.unsaved:
            self._save()
            return
        self._look()
        self._quiet += 1
        if self._quiet == _QUIET_TICKS and not self.trouble:  # not for each letter of a name
            self._keeper.follow_name()
        self._announce()

    def close(self) -> None:
        self._delay.stop()
        self.keeper.closed()

    def _look(self) -> None:
        try:
            doc, self.trouble = self._keeper.look(GAMES), None
        except FileError as error:
            doc, self.trouble = None, error
        if doc is None:
            return
        if (doc.game, doc.kind) != (self.session.doc.game, self.session.doc.kind):
            self._keeper.saved = self.session.doc  # so that nothing is left to save
            self.replaced.emit(self)
            return
        self.session.reload(doc)
        self.session.told.emit("This file was changed elsewhere, and has been reloaded.")

    def _changed(self) -> None:
        if self.unsaved and not self._delay.isActive():
            self._quiet = 0
            self._delay.start(SAVE_DELAY_MS)
            self._announce()

    def _save(self) -> None:
        self._delay.stop()
        doc, keeper = self.session.doc, self._keeper
        if self._job:
            self._delay.start(_COLLECT_MS)
            return
        if self.unsaved:
            try:
                parts = self._encoder.parts(doc)
            except Refused as refusal:
                self.error = str(refusal)
                self._announce()
                return
            self._job = _Job(lambda: keeper.save(doc, b"".join(parts)))
            self._collector.start(_COLLECT_MS)

    def _collect(self) -> None:
        if self._job and self._job.is_alive():
            self._collector.start(_COLLECT_MS)
        else:
            self._wait()

    def _wait(self) -> None:
        if (job := self._job) is None:
            return
        job.join()
        self._job = None
        if isinstance(job.result, Exception):
            expected = isinstance(job.result, FileError)
            self.error = getattr(job.result, "cause", "Sheetapp met a fault of its own.")
            self._announce()
            if not expected:
                raise job.result
            return
        self.error, self.trouble = "", None
        self._announce()
        if job.result:
            self.branched.emit(job.result, self.path)

    def _announce(self) -> None:
        shown = (self.state, self.path, self.error, str(self.trouble), id(self._keeper.saved))
        if shown != self._shown:
            self._shown = shown
            self.state_changed.emit()

    def _timer(self, slot: Callable[[], None]) -> QTimer:
        timer = QTimer(self)
        timer.setSingleShot(True)
        timer.timeout.connect(slot)
        return timer
