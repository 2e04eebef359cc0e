"""One open file on disk: saving it without costing another writer their work."""

import time
from contextlib import suppress
from pathlib import Path

from sheetapp.core.document import AnyDocument
from sheetapp.core.game import Games
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused
from sheetapp.storage.codec import stored_format
from sheetapp.storage.disk import (
    FileError,
    FileMissing,
    Stamp,
    WriteConflict,
    find_renamed,
    parse_document,
    read_bytes,
    real_path,
    remove_stale_temporaries,
    rename,
    stamp,
    write_atomic,
    write_new,
)
from sheetapp.storage.encoder import Encoder
from sheetapp.storage.file_names import SUFFIXES, free_path, is_named_after, stem_of
from sheetapp.storage.history import History
from sheetapp.storage.portrait_store import digest_of
from sheetapp.storage.versions import ROUTINE, Occasion, Version

with late_imports():
    from sheetapp.storage.replacements import is_earlier_version, lacks_changes, lacks_version

VERSION_SECONDS = 300


class OtherKind(FileError):
    """The file is now of another game or kind, and has to be opened afresh."""


class NotReloaded(FileError):
    """The file has changed, but reloading it would lose work that the history could not take."""


class TrackedFile:
    """`saved` is the document last read or written. One thread at a time may use it."""

    def __init__(
        self, history: History, games: Games, doc: AnyDocument, data: bytes, seen: Stamp | None
    ) -> None:
        self.history = history
        self.saved = doc
        self.needs_version = False  # no version holds `saved` yet
        self._games = games
        self._encoder = Encoder()
        self._data = data
        self._stamp = seen
        self._last_read = doc
        self._written_here = False  # the file was last written here
        self._versioned_at = time.monotonic()
        self._rescued: Version | None = None
        self._read_error: FileError | None = None

    @staticmethod
    def open(root: Path, path: Path, games: Games) -> "TrackedFile":
        """Read a file, and find its history under `root`. Raises `FileError`."""
        seen, data = stamp(path), read_bytes(path)
        doc = parse_document(path, data, games)
        return TrackedFile(History.find(root, path, data), games, doc, data, seen)

    @staticmethod
    def create(root: Path, folder: Path, doc: AnyDocument, games: Games) -> "TrackedFile":
        """Write a new file that is named after its document, and goes on following that name."""
        data = _encoded(Encoder(), doc, folder)
        path = write_new(folder, doc.title, SUFFIXES[doc.kind], data)
        history = History.for_new_file(root, path, named=True)
        return TrackedFile(history, games, doc, data, stamp(path))

    @property
    def path(self) -> Path:
        return self.history.path

    def opened(self) -> None:
        """Keep the file as it was opened, and what it replaced while it was closed."""
        remove_stale_temporaries(self.path.parent)
        history, digest = self.history, digest_of(self._data)
        with suppress(FileError):
            last = history.last_on_disk()
            if last and last.digest != digest and last.occasion in ROUTINE:
                lost = not history.behind and lacks_version(
                    history, self.saved, digest, self._games
                )
                history.add_version(last.data(), "lost" if lost else "replaced")
            for version in history.versions():
                if version.digest == digest:
                    version.end_offer()
        self.add_version("opened")

    def closed(self) -> None:
        if self.needs_version:
            self.add_version("closed")

    def add_version(self, occasion: Occasion) -> None:
        """Make `saved` a version. A history that cannot be written must not stop the saving."""
        if occasion in ("edited", "closed") and not self._written_here:
            occasion = "reloaded"
        with suppress(FileError):
            self._add_version(occasion)

    def keep_before_restore(self) -> None:
        """Keep the present work, saved or not, whatever is saved over it."""
        if self._rescued:
            with suppress(FileError):
                self._rescued.end_offer()
            self._rescued = None
        self.add_version("restored")

    def save(self, doc: AnyDocument, even_unchanged: bool = False) -> Path | None:
        """Write the document. Raises `FileError`, with the work kept in the history if it can be.

        If someone else has changed the file, it stays theirs and its path is returned: this
        object goes on in a copy.
        """
        if not even_unchanged and doc == self.saved:
            self.saved = doc
            self._drop_rescued()
            return None
        data = _encoded(self._encoder, doc, self.path)
        try:
            theirs = self._write(doc, data)
        except FileError:
            self._rescue(data)
            raise
        self._mark_saved(doc, data)
        if theirs or time.monotonic() - self._versioned_at > VERSION_SECONDS:
            self.add_version("edited")
        return theirs

    def save_as(self, path: Path, doc: AnyDocument) -> None:
        """Go on in another file. One that it replaces can be brought back."""
        path, root = real_path(path), self.history.root
        data = _encoded(self._encoder, doc, path)
        if stamp(path) and (old := read_bytes(path)) != data:
            with suppress(FileError):
                History(root, path).add_version(old, "replaced" if path == self.path else "deleted")
        self._stamp = write_atomic(path, data)
        if path != self.path:
            self.closed()
            self.history = History.for_new_file(root, path, named=False)
        self._mark_saved(doc, data)
        self.add_version("edited")

    def poll(self) -> AnyDocument | None:
        """The document on disk, if someone else has changed it. It is then `saved`.

        Raises `FileError` for as long as the file is missing or cannot be taken.
        """
        try:
            return self._poll()
        except FileError:
            self.closed()
            raise

    def follow_name(self) -> None:
        """Rename a file that the app named, once its character or campaign has another name."""
        title = self.saved.title
        if self._written_here and self.history.named and not is_named_after(self.path, title):
            target = free_path(self.path.parent, title, SUFFIXES[self.saved.kind], own=self.path)
            with suppress(FileError):  # under its old name the file is as good
                rename(self.path, target)
                self.history = self.history.move_to(target, named=True)

    def _poll(self) -> AnyDocument | None:
        now = self._locate()
        if now is None:
            raise FileMissing(self.path)
        if now == self._stamp:
            if self._read_error:
                raise self._read_error.with_traceback(None)
            return None
        data = read_bytes(self.path)
        self._stamp, self._read_error = now, None
        try:
            return None if data == self._data else self._reload(data)
        except FileError as error:
            self._read_error = error
            raise

    def _reload(self, data: bytes) -> AnyDocument | None:
        doc = parse_document(self.path, data, self._games)
        if doc == self.saved:
            self._data, self.needs_version = data, True
            return None
        self._keep_replaced(doc, data)
        if (doc.game, doc.kind) != (self.saved.game, self.saved.kind):
            raise OtherKind(self.path, "It is now another kind of file.")
        self.saved = self._last_read = doc
        self._data, self._written_here, self.needs_version = data, False, True
        return doc

    def _keep_replaced(self, theirs: AnyDocument, data: bytes) -> None:
        history, digest = self.history, digest_of(data)
        if self._written_here:
            lost = lacks_changes(self._last_read, self.saved, theirs)
            lost = lost or is_earlier_version(history, digest)
        elif self.needs_version:  # what is replaced came from elsewhere too
            lost = is_earlier_version(history, digest)
            if not lost and time.monotonic() - self._versioned_at < VERSION_SECONDS:
                return  # another window saves several times a second
        else:
            lost = lacks_version(history, theirs, digest, self._games)
        try:
            self._add_version("lost" if lost else "replaced")
        except FileError as error:
            if lost and self.needs_version:
                cause = f"The history cannot take your version first. {error.cause}"
                raise NotReloaded(self.path, cause) from error

    def _add_version(self, occasion: Occasion) -> None:
        self.history.add_version(self._data, occasion)
        self.history.set_behind(False)
        self._versioned_at, self.needs_version = time.monotonic(), False

    def _write(self, doc: AnyDocument, data: bytes) -> Path | None:
        for _ in range(3):
            now = self._locate()
            found = read_bytes(self.path) if now else None
            if found == data:
                return None
            if found is not None and found != self._data:
                return self._write_conflicting_copy(doc, data)
            if not self._written_here and stored_format(self._data) < doc.format:
                self.add_version("upgraded")
            self.history.set_behind(True)
            with suppress(WriteConflict):
                self._stamp = write_atomic(self.path, data, over=now)
                return None
        raise WriteConflict(self.path)

    def _write_conflicting_copy(self, doc: AnyDocument, data: bytes) -> Path:
        theirs = self.path
        title = f"{stem_of(theirs).partition(' (conflicting copy)')[0][:30]} (conflicting copy)"
        path = write_new(theirs.parent, title, SUFFIXES[doc.kind], data, like=theirs)
        self.history.set_behind(True)  # the copy has the work, so opening theirs offers nothing
        self.history = History.for_new_file(self.history.root, path, named=False)
        self._stamp = stamp(path)
        return theirs

    def _mark_saved(self, doc: AnyDocument, data: bytes) -> None:
        self.saved, self._data, self._read_error = doc, data, None
        self._written_here = self.needs_version = True
        self._drop_rescued()

    def _rescue(self, data: bytes) -> None:
        with suppress(FileError):
            version = self.history.add_version(data, "unsaved")
            if version != self._rescued:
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
        elif self._stamp and (path := find_renamed(self.path.parent, self._stamp)):
            self.history = self.history.move_to(path, named=False)
        return stamp(self.path)


def _encoded(encoder: Encoder, doc: AnyDocument, path: Path) -> bytes:
    try:
        return encoder.encode(doc)
    except Refused as refusal:
        raise FileError(path, refusal) from refusal
