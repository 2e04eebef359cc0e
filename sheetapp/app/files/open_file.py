"""A session and the file that it is kept in."""

from collections.abc import Callable
from pathlib import Path
from threading import Thread
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Refused, replace
from sheetapp.games import GAMES
from sheetapp.state.session import Session
from sheetapp.storage.disk import FileError
from sheetapp.storage.encoder import Encoder
from sheetapp.storage.tracked_file import FileMissing, TrackedFile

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
    """`error` is why the work is not saved. `disk_error` is what is wrong with the file on disk
    while there is nothing to save."""

    state_changed = Signal()
    conflicted = Signal(
        object, object
    )  # the Paths of the other side's file, and of this one's copy
    replaced = Signal(object)  # this file, which is now of another game and needs another session

    def __init__(self, parent: QObject, tracked: TrackedFile, session: Session[Any]) -> None:
        super().__init__(parent)
        self.session = session
        self.error = ""
        self.disk_error: FileError | None = None
        self._tracked = tracked
        self._encoder = Encoder(session.game)
        self._quiet = 0
        self._shown: object = None
        self._delay = self._timer(self._save)
        self._collector = self._timer(self._collect)
        self._job: _Job | None = _Job(tracked.opened)
        self._collector.start(_COLLECT_MS)
        session.changed.connect(self._changed)

    @property
    def path(self) -> Path:
        return self._tracked.path

    @property
    def tracked(self) -> TrackedFile:
        """Once it is not being used for a save."""
        self._wait()
        return self._tracked

    @property
    def unsaved(self) -> bool:
        return self.session.doc is not self._tracked.saved

    @property
    def state(self) -> str:
        if self.error:
            return "not saved"
        if self.disk_error:
            return "file missing" if isinstance(self.disk_error, FileMissing) else "file unreadable"
        return "saving…" if self.unsaved else "saved"

    def flush(self) -> bool:
        """Save now. False if the work is still not on disk."""
        self._wait()
        self._save()
        self._wait()
        if not self.unsaved:
            self._tracked.follow_name()
        self._announce()
        return not self.unsaved

    def save_again(self) -> bool:
        """Save although nothing has changed here, for a file that is missing or unreadable."""
        self.tracked.saved = replace(self.session.doc)
        return self.flush()

    def save_as(self, path: Path) -> None:
        """Raises `FileError`."""
        doc = self.session.doc
        try:
            self.tracked.save_as(path, doc, b"".join(self._encoder.parts(doc)))
        except Refused as refusal:
            raise FileError(path, refusal) from refusal
        self.error, self.disk_error = "", None
        self._announce()

    def restore(self, doc: AnyDocument) -> bool:
        """Go back to an earlier version, as one undo step. The present one becomes a version."""
        if self.flush():
            self._tracked.add_version("restored")
        return self.session.edit(doc, "Restore an earlier version")

    def tick(self) -> None:
        """Each second: try a failed save again, or see what others have done to the file."""
        if self._job or self._delay.isActive():
            return
        if self.unsaved:
            self._save()
            return
        self._poll()
        self._quiet += 1
        if self._quiet == _QUIET_TICKS and not self.disk_error:  # not for each letter of a name
            self._tracked.follow_name()
        self._announce()

    def close(self) -> None:
        self._delay.stop()
        self.tracked.closed()

    def _poll(self) -> None:
        try:
            doc, self.disk_error = self._tracked.poll(GAMES), None
        except FileError as error:
            doc, self.disk_error = None, error
        if doc is None:
            return
        if (doc.game, doc.kind) != (self.session.doc.game, self.session.doc.kind):
            self._tracked.saved = self.session.doc  # so that nothing is left to save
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
        doc, tracked = self.session.doc, self._tracked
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
            self._job = _Job(lambda: tracked.save(doc, b"".join(parts)))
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
        self.error, self.disk_error = "", None
        self._announce()
        if job.result:
            self.conflicted.emit(job.result, self.path)

    def _announce(self) -> None:
        shown = (self.state, self.path, self.error, str(self.disk_error), id(self._tracked.saved))
        if shown != self._shown:
            self._shown = shown
            self.state_changed.emit()

    def _timer(self, slot: Callable[[], None]) -> QTimer:
        timer = QTimer(self)
        timer.setSingleShot(True)
        timer.timeout.connect(slot)
        return timer
