"""One open file on disk: saving it without costing another writer their work."""

import time
from contextlib import suppress
from pathlib import Path

from sheetapp.core.document import AnyDocument
from sheetapp.core.game import Games
from sheetapp.storage.disk import (
    FileError,
    Stamp,
    WriteConflict,
    parse_document,
    read_bytes,
    real_path,
    remove_stale_temporaries,
    rename,
    stamp,
    write_atomic,
)
from sheetapp.storage.file_names import (
    SUFFIXES,
    free_path,
    is_document_name,
    is_named_after,
    stem_of,
)
from sheetapp.storage.history import History, Occasion, Version

VERSION_SECONDS = 300


class FileMissing(FileError):
    def __init__(self, path: Path) -> None:
        gone = "It has been moved or deleted." if stamp(path.parent) else "Its folder is not there."
        super().__init__(path, gone)


class TrackedFile:
    """`saved` is the document last read or written. One thread at a time may use it."""

    def __init__(self, history: History, doc: AnyDocument, data: bytes, seen: Stamp | None):
        self.history = history
        self.saved = doc
        self._data = data
        self._stamp = seen
        self._kept_at = time.monotonic()
        self._needs_version = False  # work done here is in the file, and in no version yet
        self._written_here = False  # the file was last written here
        self._rescued: Version | None = None
        self._damage: FileError | None = None

    @staticmethod
    def create(root: Path, folder: Path, doc: AnyDocument, data: bytes) -> "TrackedFile":
        """A new file that is named after its document, and goes on following that name."""
        path = write_new(folder, doc.title, SUFFIXES[doc.kind], data)
        return TrackedFile(History.for_new_file(root, path, named=True), doc, data, stamp(path))

    @property
    def path(self) -> Path:
        return self.history.path

    def unsaved_version(self) -> Version | None:
        """Work that an earlier run could not save. Ask before `opened`."""
        newest = self.history.versions()[-1:]
        return next(
            (v for v in newest if v.occasion == "unsaved" and not v.holds(self._data)), None
        )

    def opened(self) -> None:
        remove_stale_temporaries(self.path.parent)
        self.add_version("opened")

    def add_version(self, occasion: Occasion) -> None:
        """Make `saved` a version. A history that cannot be written must not stop the saving."""
        with suppress(FileError):
            self.history.add_version(self._data, occasion)
            self._kept_at, self._needs_version = time.monotonic(), False

    def closed(self) -> None:
        if self._needs_version:
            self.add_version("closed")

    def save(self, doc: AnyDocument, data: bytes) -> Path | None:
        """If someone else has changed the file, it stays theirs and its path is returned: this
        object goes on in a copy. Raises `FileError`, with the work kept in the history if it can.
        """
        try:
            theirs = self._write(doc, data)
        except FileError:
            self._rescue(data)
            raise
        self._mark_saved(doc, data)
        if theirs or time.monotonic() - self._kept_at > VERSION_SECONDS:
            self.add_version("edited")
        return theirs

    def save_as(self, path: Path, doc: AnyDocument, data: bytes) -> None:
        """Go on in another file. One that it replaces can be brought back."""
        path, root = real_path(path), self.history.root
        if stamp(path) and (old := read_bytes(path)) != data:
            with suppress(FileError):
                History(root, path).add_version(old, "replaced" if path == self.path else "deleted")
        self._stamp = write_atomic(path, data)
        if path != self.path:
            self.closed()
            self.history = History.for_new_file(root, path, named=False)
        self._mark_saved(doc, data)
        self.add_version("edited")

    def poll(self, games: Games) -> AnyDocument | None:
        """The document on disk, if someone else has changed it. It is then `saved`.

        Raises `FileError` for as long as the file is missing or unreadable.
        """
        try:
            return self._poll(games)
        except FileError:
            self.closed()
            raise

    def follow_name(self) -> None:
        if (
            self._written_here
            and self.history.named
            and not is_named_after(self.path, self.saved.title)
        ):
            suffix = SUFFIXES[self.saved.kind]
            target = free_path(self.path.parent, self.saved.title, suffix, own=self.path)
            with suppress(FileError):  # under its old name the file is as good
                rename(self.path, target)
                self.history = self.history.move_to(target, named=True)

    def _poll(self, games: Games) -> AnyDocument | None:
        now = self._locate()
        if now is None:
            raise FileMissing(self.path)
        if now == self._stamp:
            if self._damage:
                raise self._damage.with_traceback(None)
            return None
        data = read_bytes(self.path)
        self._stamp, self._damage = now, None
        if data == self._data:
            return None
        try:
            doc = parse_document(self.path, data, games)
        except FileError as error:
            self._damage = error
            raise
        if doc == self.saved:
            self._data = data
            return None
        if self._written_here:  # the other side may never have seen it
            self.add_version("replaced")
        self.saved, self._data, self._written_here, self._needs_version = doc, data, False, True
        return doc

    def _write(self, doc: AnyDocument, data: bytes) -> Path | None:
        for _ in range(3):
            now = self._locate()
            found = read_bytes(self.path) if now else None
            if found == data:
                return None
            if found is not None and found != self._data:
                return self._write_conflicting_copy(doc, data)
            with suppress(WriteConflict):
                self._stamp = write_atomic(self.path, data, over=now)
                return None
        raise WriteConflict(self.path)

    def _write_conflicting_copy(self, doc: AnyDocument, data: bytes) -> Path:
        theirs = self.path
        title = f"{stem_of(theirs).partition(' (conflicting copy)')[0][:30]} (conflicting copy)"
        path = write_new(theirs.parent, title, SUFFIXES[doc.kind], data)
        self.history = History.for_new_file(self.history.root, path, named=False)
        self._stamp = stamp(path)
        return theirs

    def _mark_saved(self, doc: AnyDocument, data: bytes) -> None:
        self.saved, self._data, self._damage = doc, data, None
        self._needs_version = self._written_here = True
        self._drop_rescued()

    def _rescue(self, data: bytes) -> None:
        if self._rescued and self._rescued.holds(data):
            return
        with suppress(FileError):
            version = self.history.add_version(data, "unsaved")
            self._drop_rescued()
            self._rescued = version

    def _drop_rescued(self) -> None:
        if self._rescued:
            with suppress(OSError):
                self._rescued.path.unlink()
            self._rescued = None

    def _locate(self) -> Stamp | None:
        """The file's stamp, after following it if it has been renamed."""
        if now := stamp(self.path):
            return now
        if history := self.history.find_moved():
            self.history = history
            return stamp(self.path)
        with suppress(OSError):
            for path in self.path.parent.iterdir():
                with suppress(FileError):
                    if self._stamp and is_document_name(path.name) and stamp(path) == self._stamp:
                        self.history = self.history.move_to(path, named=False)
                        return self._stamp
        return None


def write_new(folder: Path, title: str, suffix: str, data: bytes) -> Path:
    """Write a file under a free name, even if another instance wants it at the same moment."""
    for _ in range(5):
        path = free_path(folder, title, suffix)
        with suppress(WriteConflict):
            write_atomic(path, data, over=None)
            return path
    raise WriteConflict(path)


def delete(history: History) -> None:
    """Remove a file, but only once its history has it."""
    if stamp(history.path):
        history.add_version(read_bytes(history.path), "deleted")
        try:
            history.path.unlink()
        except OSError as error:
            raise FileError(history.path, error) from error
    history.mark_deleted()


def bring_back(history: History, library: Path) -> Path:
    """Write a deleted file again, where it was or, if that folder has gone, in the library."""
    old, versions = history.path, history.versions()
    if not versions:
        raise FileError(old, "It has been brought back already, or deleted for good.")
    data = versions[-1].data()
    folder = old.parent if stamp(old.parent) else library
    path = folder / old.name
    try:
        write_atomic(path, data, over=None)
    except WriteConflict:
        path = write_new(folder, stem_of(old), old.name[len(stem_of(old)) :], data)
    history.move_to(path, history.named)
    return path
