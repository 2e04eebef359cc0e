"""A session and the file that it is kept in."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from sheetapp.core.document import AnyDocument
from sheetapp.games import GAMES
from sheetapp.state.preferences import Preferences
from sheetapp.state.session import Session
from sheetapp.storage.disk import FileError, FileMissing
from sheetapp.storage.history import History
from sheetapp.storage.tracked_file import NotReloaded, TrackedFile

SAVE_DELAY_MS = 300
_COLLECT_MS = 15
_QUIET_TICKS = 2


class _Job(Thread):
    """Encodes and waits for the disk, so that typing does not. It touches nothing of Qt's."""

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
    """Saves a session's changes, and reloads it when the file changes.

    `error` is why the work is not saved. `disk_error` is what is wrong with the file on disk
    while there is nothing to save.
    """

    state_changed = Signal()
    conflicted = Signal(object, object)  # the Paths of the other side's file, and of this copy
    work_on_offer = Signal()  # the history has work that the file lacks
    closing = Signal()

    def __init__(self, parent: QObject, tracked: TrackedFile, preferences: Preferences) -> None:
        super().__init__(parent)
        self.session = Session(GAMES[tracked.saved.game], tracked.saved, preferences)
        self.session.save_now, self.session.saved_path = self.flush, lambda: self.path
        self.standing = ""  # a word on its exchange with other laptops
        self.error = ""
        self.disk_error: FileError | None = None
        self.opened_at = time.time_ns()
        self._tracked = tracked
        self._quiet_ticks = 0
        self._announced: object = None
        self._offers_known = False
        self._delay = self._timer(self._save)
        self._collector = self._timer(self._collect)
        self._job: _Job | None = None
        self._start(tracked.opened)
        self.session.changed.connect(self._changed)
        self.session.noted.connect(self._changed)

    @property
    def path(self) -> Path:
        return self._tracked.path

    @property
    def history(self) -> History:
        self.wait()
        return self._tracked.history

    @property
    def saved(self) -> AnyDocument:
        return self._tracked.saved

    @property
    def unsaved(self) -> bool:
        return self.session.doc is not self._tracked.saved

    @property
    def only_in_memory(self) -> bool:
        """Whether closing would lose work, since neither the file nor its history has it."""
        return self.unsaved or bool(self.disk_error and self._tracked.needs_version)

    @property
    def state(self) -> str:
        if self.error:
            return "not saved"
        if isinstance(self.disk_error, FileMissing):
            return "file missing"
        if isinstance(self.disk_error, NotReloaded):
            return "not reloaded"
        if self.disk_error:
            return "file unreadable"
        return "saving…" if self.unsaved else "saved"

    def set_standing(self, standing: str) -> None:
        if standing != self.standing:
            self.standing = standing
            self.state_changed.emit()

    def flush(self) -> bool:
        """Save now. False if the work is still not on disk."""
        self.wait()
        self._save()
        self.wait()
        if not self.unsaved:
            self._tracked.follow_name()
        self._announce()
        return not self.unsaved

    def save_again(self) -> bool:
        """Save although nothing has changed here, for a file that is missing or unreadable."""
        self.wait()
        self._start(partial(self._tracked.save, self.session.doc, even_unchanged=True))
        return self.flush() and not self.error

    def save_version(self) -> bool:
        """Save now, and keep a version. False if the work is not on disk."""
        saved = self.save_again() if self.disk_error else self.flush()
        if saved:
            self._tracked.add_version("edited")
        return saved

    def save_as(self, path: Path) -> None:
        """Go on in another file. Raises `FileError`."""
        self.wait()
        self._tracked.save_as(path, self.session.doc)
        self.error, self.disk_error = "", None
        self._announce()

    def restore(self, doc: AnyDocument) -> bool:
        """Go back to an earlier version, as one undo step. The present one becomes a version."""
        from sheetapp.core.campaign.members import with_players_changes_kept
        from sheetapp.core.campaign.roster import names

        self.flush()
        self._tracked.keep_before_restore()
        doc, kept = with_players_changes_kept(doc, self.session.doc)
        restored = self.session.edit(doc, "Restore an earlier version")
        self.flush()
        if restored:
            but = f", but not {names(kept)}, whose players have sent changes since" if kept else ""
            self.session.told.emit(
                f"Restored{but}. Undo takes it back, and History keeps what was here."
            )
        return restored

    def tick(self) -> None:
        """Try a failed save again, or see what others have done to the file."""
        if self._job or self._delay.isActive():
            return
        if self.unsaved:
            self._save()
            return
        self._poll()
        self._quiet_ticks += 1
        if self._quiet_ticks == _QUIET_TICKS and not self.disk_error:  # not at each letter typed
            self._tracked.follow_name()
        self._announce()

    def close(self) -> None:
        """Keep the last version: in the history or, failing that, in a file."""
        self.closing.emit()
        self._delay.stop()
        self.wait()
        self._tracked.closed()
        if self.only_in_memory and not self.unsaved:
            self.save_again()

    def wait(self) -> None:
        """Wait for the save that is under way, and take its result."""
        if (job := self._job) is None:
            return
        job.join()
        self._job = None
        if not self._offers_known:
            self._look_for_offers()
        if isinstance(job.result, Exception):
            self.error = getattr(job.result, "cause", "Sheetapp met a fault of its own.")
            self._announce()
            if not isinstance(job.result, FileError):
                raise job.result
            return
        self.error, self.disk_error = "", None
        self._announce()
        if job.result:
            self.conflicted.emit(job.result, self.path)

    def _poll(self) -> None:
        try:
            doc, self.disk_error = self._tracked.poll(), None
        except FileError as error:
            doc, self.disk_error = None, error
        if doc is not None:
            self.session.reload(doc)
            self.session.told.emit("This file was changed elsewhere, and has been reloaded.")
            self._look_for_offers()
        if not self.disk_error:
            self.error = ""

    def _look_for_offers(self) -> None:
        self._offers_known = True
        if any(version.on_offer for version in self._tracked.history.versions()):
            self.work_on_offer.emit()

    def _changed(self) -> None:
        if self.unsaved and not self._delay.isActive():
            self._quiet_ticks = 0
            self._delay.start(SAVE_DELAY_MS)
            self._announce()

    def _save(self) -> None:
        self._delay.stop()
        if self._job:
            self._delay.start(_COLLECT_MS)
        elif self.unsaved:
            self._start(partial(self._tracked.save, self.session.doc))

    def _start(self, work: Callable[[], Path | None]) -> None:
        self._job = _Job(work)
        self._collector.start(_COLLECT_MS)

    def _collect(self) -> None:
        if self._job and self._job.is_alive():
            self._collector.start(_COLLECT_MS)
        else:
            self.wait()

    def _announce(self) -> None:
        state = (self.state, self.path, self.error, str(self.disk_error), id(self._tracked.saved))
        if state != self._announced:
            self._announced = state
            self.state_changed.emit()

    def _timer(self, slot: Callable[[], None]) -> QTimer:
        timer = QTimer(self)
        timer.setSingleShot(True)
        timer.timeout.connect(slot)
        return timer
