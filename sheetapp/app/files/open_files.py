"""The files that are open, and which of them is on view."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random

from msgspec import Struct
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from sheetapp.app.files.open_file import OpenFile
from sheetapp.core.campaign.hand_out import as_new_character, is_starter
from sheetapp.core.document import AnyDocument
from sheetapp.core.exchange import Exchange
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused, replace
from sheetapp.core.resources import resource
from sheetapp.core.text import clipped, listed
from sheetapp.games import GAMES
from sheetapp.state.preferences import Preferences
from sheetapp.storage.disk import (
    FileError,
    is_pdf_file,
    is_picture_file,
    read_document,
    real_path,
)
from sheetapp.storage.folders import folders
from sheetapp.storage.history import History
from sheetapp.storage.tracked_file import OtherKind, TrackedFile
from sheetapp.storage.versions import Version

with late_imports():
    from sheetapp.app.files.dates import when
    from sheetapp.app.files.prompts import ask_about_unsaved, ask_save_as
    from sheetapp.storage.contents import read_contents

TICK_MS = 1000


class Notice(Struct, frozen=True):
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
    offers_changed = Signal()  # a version went on offer, or an offer was answered
    ticked = Signal()  # the files have been polled, as they are each second
    picture_given = Signal(object)  # a Path that was opened, and is for the sheet on view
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
        # Given a file, its document and whether it is new here: has it gone into another file?
        self.takes_in: Callable[[Path, AnyDocument, bool], bool] = lambda *_: False
        timer = QTimer(self)
        timer.timeout.connect(self.tick)
        timer.start(TICK_MS)

    def find(self, path: Path) -> OpenFile | None:
        """The open file at a real path, even if its name has changed case since it was opened."""
        return next(
            (each for each in self.files if path in (each.path, real_path(each.path))), None
        )

    def open(self, path: Path, as_it_is: bool = False) -> OpenFile | None:
        """Open and show a file. A PDF, an example or a starter opens as a copy in the library.

        A character whom the library has already updates that, unless it is wanted `as_it_is`.
        """
        path = real_path(path)
        if file := self.find(path):
            self.show(file)
            return file
        if self.current and is_picture_file(path):
            self.picture_given.emit(path)
            return None
        if _is_example(path) or is_pdf_file(path):
            return self.open_copy(path)
        try:
            tracked = TrackedFile.open(self.histories, path, GAMES)
        except FileError as error:
            self._report_unreadable(error)
            return None
        if is_starter(tracked.saved):
            return self._add_copy(path, tracked.saved)
        is_new_here = path.parent != self.library and not tracked.history.versions()
        if not as_it_is and self.takes_in(path, tracked.saved, is_new_here):
            return self.current
        return self._add_open_file(tracked)

    def add(self, doc: AnyDocument) -> OpenFile | None:
        """Put a document in the library as a new file, and open it."""
        with self._errors_reported():
            self.library.mkdir(parents=True, exist_ok=True)
            return self._add_open_file(TrackedFile.create(self.histories, self.library, doc, GAMES))
        return None

    def open_copy(self, path: Path) -> OpenFile | None:
        """Copy all that a file holds into the library, and show the last."""
        file = None
        with self._errors_reported():
            documents, warning = read_contents(path, GAMES)
            for doc in documents:
                if not (file := self._add_copy(real_path(path), doc)):
                    return None
            if warning:
                self.noticed.emit(Notice(f"{path.name}: {warning}"))
            if file and len(documents) > 1:
                names = listed(clipped(doc.title) for doc in documents)
                file.session.told.emit(f"{names} are now in the library.")
        return file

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
            history.delete_file()
            self.folder_changed.emit()
            text = f"{history.path.name} is deleted. It stays under File › Deleted files."
            self.noticed.emit(
                Notice(text, "Bring back", partial(self.bring_back, history), lasting=False)
            )

    def bring_back(self, history: History) -> None:
        with self._errors_reported():
            self.library.mkdir(parents=True, exist_ok=True)
            self.open(history.bring_back_file(self.library))
            self.folder_changed.emit()

    def restore(self, path: Path, version: Version) -> None:
        """Go back to a version of a file, or open it as a copy if the file cannot take it."""
        with self._errors_reported():
            doc = version.document(GAMES)
            file = self.find(path) or (self.open(path, True) if path.exists() else None)
            if file and is_same_kind(doc, file.session.doc):
                self.show(file)
                taken = file.restore(doc)
            else:
                taken = self.add(doc) is not None
            if taken:
                self.end_offer(version)

    def open_version(self, version: Version) -> None:
        """Open a version as a new file in the library."""
        with self._errors_reported():
            doc = version.document(GAMES)
            if self.add(doc):
                self.end_offer(version)

    def end_offer(self, version: Version) -> None:
        with self._errors_reported():
            version.end_offer()
        self.offers_changed.emit()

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
            file.close()
        return True

    def tick(self) -> None:
        for file in list(self.files):
            file.tick()
            if isinstance(file.disk_error, OtherKind) and not file.unsaved:
                self._reopen(file)
            elif file.disk_error and not file.only_in_memory and file is not self.current:
                self._remove(file)
        self.ticked.emit()

    def _may_leave(self, file: OpenFile, verb: str) -> bool:
        return self.unattended or ask_about_unsaved(self.window, file, self.files, verb)

    def _add_copy(self, source: Path, doc: AnyDocument) -> OpenFile | None:
        is_new = _is_example(source) or is_starter(doc)
        if not is_new and self.takes_in(source, doc, True):
            return self.current
        file = self.add(_with_new_identity(doc) if is_new else doc)
        if file and is_starter(doc):
            file.session.told.emit("This is a new character under the starter's house rules.")
        return file

    def _add_open_file(self, tracked: TrackedFile) -> OpenFile:
        file = OpenFile(self, tracked, self.preferences)
        file.state_changed.connect(self.changed)
        file.conflicted.connect(self._tell_of_conflict)
        file.work_on_offer.connect(self.offers_changed)
        self.files.append(file)
        self.show(file)
        return file

    def _remove(self, file: OpenFile) -> None:
        if file is self.current:
            self.show(None)
        file.close()
        self.files.remove(file)
        self.changed.emit()
        file.deleteLater()

    def _reopen(self, file: OpenFile) -> None:
        """Close a file that is now of another kind, and open it again if it was on view."""
        shown = file is self.current
        if self.close(file) and shown:
            self.open(file.path)
        self.offers_changed.emit()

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
                f"Its last good version was kept {when(good.time)}."
            )
            copy = partial(self.open_version, good)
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


def is_same_kind(one: AnyDocument | None, other: AnyDocument | None) -> bool:
    return bool(one and other and (one.game, one.kind) == (other.game, other.kind))


def _is_example(path: Path) -> bool:
    return path.is_relative_to(real_path(resource("examples")))


def _with_new_identity(doc: AnyDocument) -> AnyDocument:
    """A copy has new ids and is at no table, or the other side would take it for the original."""
    if doc.kind == "campaign":
        return replace(doc, exchange=Exchange())
    return as_new_character(doc, Random())
