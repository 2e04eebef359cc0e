"""The files that are open, and which of them is on view."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from sheetapp.app.files.dates import when
from sheetapp.app.files.open_file import OpenFile
from sheetapp.app.files.prompts import ask_about_unsaved, ask_save_as
from sheetapp.core.campaign.hand_out import as_new_character, is_starter
from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Refused, replace
from sheetapp.core.resources import resource
from sheetapp.games import GAMES
from sheetapp.state.preferences import Preferences
from sheetapp.state.session import Session
from sheetapp.storage import tracked_file
from sheetapp.storage.disk import (
    FileError,
    is_pdf,
    parse_document,
    read_bytes,
    read_document,
    real_path,
    stamp,
)
from sheetapp.storage.encoder import Encoder
from sheetapp.storage.folders import folders
from sheetapp.storage.history import History

TICK_MS = 1000


class Notice(NamedTuple):
    """A message for the banner. Unless it is `lasting`, it goes when another file is shown."""

    text: str
    offer: str = ""
    run: Callable[[], object] | None = None
    lasting: bool = True


class OpenFiles(QObject):
    switched = Signal()  # `current` changed
    changed = Signal()  # the open files did, or the path or the state of one
    folder_changed = Signal()  # a file was deleted or brought back
    unreadable = Signal(object)  # the FileError of a file that would not open
    failed = Signal(str)
    noticed = Signal(object)  # a Notice

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self.window = window
        self.preferences = preferences
        self.library = real_path(folders().library)
        self.histories = folders().history
        self.files: list[OpenFile] = []
        self.current: OpenFile | None = None
        self.unattended = False  # nobody is there to answer a question
        timer = QTimer(self)
        timer.timeout.connect(self.tick)
        timer.start(TICK_MS)

    def find(self, path: Path) -> OpenFile | None:
        return next((each for each in self.files if each.path == path), None)

    def open(self, path: Path) -> OpenFile | None:
        """Open and show a file. A PDF, an example or a starter opens as a copy in the library."""
        path = real_path(path)
        if file := self.find(path):
            self.show(file)
            return file
        try:
            seen, data = stamp(path), read_bytes(path)
            doc = parse_document(path, data, GAMES)
        except FileError as error:
            self._report_unreadable(error)
            return None
        if is_pdf(data) or _is_example(path) or is_starter(doc):
            return self._add_copy(path, doc)
        return self._add_open_file(
            tracked_file.TrackedFile(History.find(self.histories, path, data), doc, data, seen)
        )

    def add(self, doc: AnyDocument) -> OpenFile | None:
        """Put a document in the library as a new file, and open it."""
        with self._errors_reported():
            data = b"".join(Encoder(GAMES[doc.game]).parts(doc))
            self.library.mkdir(parents=True, exist_ok=True)
            return self._add_open_file(
                tracked_file.TrackedFile.create(self.histories, self.library, doc, data)
            )
        return None

    def open_copy(self, path: Path) -> OpenFile | None:
        with self._errors_reported():
            return self._add_copy(real_path(path), read_document(path, GAMES))
        return None

    def duplicate(self, path: Path) -> None:
        with self._errors_reported():
            file = self.find(path)
            doc = _with_new_identity(file.session.doc if file else read_document(path, GAMES))
            name = f"{doc.title} (copy)"
            if doc.kind == "campaign":
                self.add(replace(doc, name=name))
            else:
                self.add(doc.put(replace(doc.sheets[0], name=name)))

    def delete(self, path: Path) -> None:
        file = self.find(path)
        if file and not self.close(file):
            return
        with self._errors_reported():
            history = History(self.histories, file.path if file else path)
            tracked_file.delete(history)
            self.folder_changed.emit()
            text = f"{history.path.name} is deleted. It stays under File › Deleted files."
            self.noticed.emit(
                Notice(text, "Bring back", partial(self.bring_back, history), lasting=False)
            )

    def bring_back(self, history: History) -> None:
        with self._errors_reported():
            self.library.mkdir(parents=True, exist_ok=True)
            self.open(tracked_file.bring_back(history, self.library))
            self.folder_changed.emit()

    def show(self, file: OpenFile | None) -> None:
        if file is not self.current:
            if self.current:
                self.current.flush()
            self.current = file
            self.switched.emit()
            self.changed.emit()

    def save_as(self, file: OpenFile) -> None:
        ask_save_as(self.window, file, self.files)

    def close(self, file: OpenFile) -> bool:
        """Save and close a file. False if it cannot be saved, and the user keeps it open."""
        shown = file is self.current
        if shown:
            self.show(None)  # first, since the views hand over what is half typed as they go
        if not file.flush() and not self._may_leave(file, "Close"):
            if shown:
                self.show(file)
            return False
        self._remove(file)
        return True

    def close_all(self) -> bool:
        """Save every file before quitting. False if one cannot be, and the user stays."""
        unsaved = [file for file in self.files if not file.flush()]
        if not all(self._may_leave(file, "Quit") for file in unsaved):
            return False
        for file in self.files:
            file.tracked.closed()
        return True

    def tick(self) -> None:
        for file in list(self.files):
            file.tick()
            if file.disk_error and not file.unsaved and file is not self.current:
                self._remove(file)

    def _may_leave(self, file: OpenFile, verb: str) -> bool:
        return self.unattended or ask_about_unsaved(self.window, file, self.files, verb)

    def _add_copy(self, source: Path, doc: AnyDocument) -> OpenFile | None:
        file = self.add(_with_new_identity(doc) if _is_example(source) or is_starter(doc) else doc)
        if file and is_starter(doc):
            file.session.told.emit("This is a new character under the starter's house rules.")
        return file

    def _add_open_file(self, tracked: tracked_file.TrackedFile) -> OpenFile:
        doc, rescued = tracked.saved, tracked.unsaved_version()
        file = OpenFile(self, tracked, Session(GAMES[doc.game], doc, self.preferences))
        file.state_changed.connect(self.changed)
        file.conflicted.connect(self._tell_of_conflict)
        file.replaced.connect(self._reopen)
        self.files.append(file)
        self.show(file)
        if rescued:
            with suppress(FileError):
                text = f"Changes to {file.path.name} could not be saved {when(rescued.time)}."
                copy = partial(self.add, rescued.document(GAMES))
                self.noticed.emit(Notice(text, "Open them as a copy", copy))
        return file

    def _remove(self, file: OpenFile) -> None:
        if file is self.current:
            self.show(None)
        file.close()
        self.files.remove(file)
        self.changed.emit()
        file.deleteLater()

    def _reopen(self, file: OpenFile) -> None:
        shown = file is self.current
        self._remove(file)
        if shown:
            self.open(file.path)

    def _tell_of_conflict(self, theirs: Path, ours: Path) -> None:
        text = (
            f"{theirs.name} was changed here and elsewhere at once, so both are kept. "
            f"Your work goes on in {ours.name}."
        )
        self.noticed.emit(Notice(text, "Open the other", partial(self.open, theirs)))

    def _report_unreadable(self, error: FileError) -> None:
        self.unreadable.emit(error)
        if good := History(self.histories, error.path).last_good(GAMES):
            text = (
                f"{error.path.name} cannot be opened, and is left as it is. {error.cause} "
                f"Its last good version was kept {when(good[0].time)}."
            )
            copy = partial(self.add, good[1])
            self.noticed.emit(Notice(text, "Open that as a copy", copy, lasting=False))
        else:
            self.failed.emit(str(error))

    @contextmanager
    def _errors_reported(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.failed.emit(str(error))
        except (OSError, Refused) as error:
            self.failed.emit(str(FileError(self.library, error)))


def _is_example(path: Path) -> bool:
    return path.is_relative_to(real_path(resource("examples")))


def _with_new_identity(doc: AnyDocument) -> AnyDocument:
    """Give a copied character new ids, or a campaign would take it for the original."""
    return doc if doc.kind == "campaign" else as_new_character(doc, Random())
