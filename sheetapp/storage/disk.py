"""Reading and writing whole files."""

import errno
import os
import stat
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import Struct

from sheetapp.core.document import AnyDocument
from sheetapp.core.game import Games
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused
from sheetapp.storage.codec import check_size, decode
from sheetapp.storage.system_calls import copy_access, folder_lock, replace_file, sync_file

with late_imports():
    from sheetapp.storage.attachment import attached_characters
    from sheetapp.storage.encoder import Encoder
    from sheetapp.storage.file_names import folded_name, free_path, is_document_name
    from sheetapp.storage.pictures import picture_format

_CAUSES = {
    errno.ENOSPC: "The disk is full.",
    errno.EDQUOT: "Your share of the disk is full.",
    errno.EFBIG: "The disk has no room for a file of this size.",
    errno.EROFS: "The disk is read-only.",
}
_STALE_SECONDS = 600


class FileError(Exception):
    """A file that cannot be read or written. Its text is one line: the file, then the cause."""

    def __init__(self, path: Path, cause: object) -> None:
        self.path = path
        if isinstance(cause, OSError) and cause.strerror:
            cause = _CAUSES.get(cause.errno or 0, f"{cause.strerror}.")
        self.cause = str(cause)
        super().__init__(f"{path}: {self.cause}")


class WriteConflict(FileError):
    """Someone else wrote the file first."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "Another program is writing this file.")


class FileMissing(FileError):
    def __init__(self, path: Path) -> None:
        gone = "It has been moved or deleted." if stamp(path.parent) else "Its folder is not there."
        super().__init__(path, gone)


class Stamp(Struct, frozen=True):
    """A file's inode, size and time, which tell of a change without reading it."""

    inode: int
    size: int
    time: int

    @classmethod
    def of(cls, status: os.stat_result) -> "Stamp":
        return cls(status.st_ino, status.st_size, status.st_mtime_ns)


def stamp(path: Path) -> Stamp | None:
    """The file's stamp, or None if there is no such file."""
    try:
        return Stamp.of(path.stat())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise FileError(path, error) from error


def real_path(path: Path) -> Path:
    """The one path of a file, to compare it by: links followed, and names as the disk has them.

    Unlike `Path.resolve`, it does not raise on a loop of links.
    """
    found, *names = Path(os.path.realpath(path)).parts
    for name in names:
        found = os.path.join(found, _name_on_disk(found, name))  # noqa: PTH118, as it is faster
    return Path(found)


def _name_on_disk(folder: str, name: str) -> str:
    """Most Macs and memory sticks find a file by its name in any letter case."""
    with suppress(OSError):
        if os.path.lexists(f"{folder}{os.sep}{name.swapcase()}"):
            names = os.listdir(folder)  # noqa: PTH208
            if name not in names and os.path.lexists(f"{folder}{os.sep}{name}"):
                return next((n for n in names if folded_name(n) == folded_name(name)), name)
    return name


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        _check_regular_file(status)
        check_size(status.st_size)
        return path.read_bytes()
    except (OSError, Refused) as error:
        raise FileError(path, error) from error


def is_pdf(data: bytes) -> bool:
    return data.startswith(b"%PDF-")


def is_pdf_file(path: Path) -> bool:
    return is_pdf(_first_bytes(path))


def is_picture_file(path: Path) -> bool:
    head = _first_bytes(path)
    return bool(picture_format(path, head)) and not is_pdf(head)


def _first_bytes(path: Path) -> bytes:
    """Enough of a file to tell its kind, or nothing if it cannot be read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(32)
    return b""


def parse_document(path: Path, data: bytes, games: Games) -> AnyDocument:
    try:
        return decode(_only_character(data) if is_pdf(data) else data, games)
    except Refused as error:
        if name := picture_format(path, data[:32]):
            raise FileError(
                path,
                f"This is a picture ({name}), not a character or a campaign. "
                "For a portrait, drop it on someone's Build or Play page.",
            ) from error
        raise FileError(path, error) from error


def read_document(path: Path, games: Games) -> AnyDocument:
    """Read a character or campaign file, or the one character that a PDF carries."""
    return parse_document(path, read_bytes(path), games)


def write_document(path: Path, doc: AnyDocument) -> None:
    try:
        write_atomic(path, Encoder().encode(doc))
    except Refused as error:
        raise FileError(path, error) from error


def write_atomic(
    path: Path, data: bytes, over: Stamp | Literal["any"] | None = "any", like: Path | None = None
) -> Stamp:
    """Write a file so that it is all old or all new, and keeps its links and its mode.

    Raises `WriteConflict` unless what it replaces is `over`, where None is no file.
    With `like`, it is as private as that file.
    """
    target = real_path(path)
    sibling = target.with_name(f".sheetapp-{os.urandom(6).hex()}.tmp")
    try:
        _check_writable(target)
        with sibling.open("xb") as file:
            copy_access(like or target, sibling)
            file.write(data)
            file.flush()
            sync_file(file.fileno())
        written = Stamp.of(sibling.stat())
        with folder_lock(target.parent):
            if over != "any" and stamp(target) != over:
                raise WriteConflict(path)
            replace_file(sibling, target)
        return written
    except FileNotFoundError as error:
        raise FileError(path, "Its folder is not there.") from error
    except PermissionError as error:
        locked = "Its folder is read-only, or another program has locked the file."
        raise FileError(path, locked) from error
    except (OSError, Refused) as error:
        raise FileError(path, error) from error
    finally:
        with suppress(OSError):
            sibling.unlink()


def write_new(folder: Path, title: str, suffix: str, data: bytes, like: Path | None = None) -> Path:
    """Write a file under a free name, even if another instance wants it at the same moment."""
    for _ in range(5):
        path = free_path(folder, title, suffix)
        with suppress(WriteConflict):
            write_atomic(path, data, over=None, like=like)
            return path
    raise WriteConflict(path)


def rename(path: Path, target: Path) -> None:
    """Rename a file. Raises `WriteConflict` if the name is taken."""
    try:
        with folder_lock(target.parent):
            if os.path.lexists(target) and not target.samefile(path):  # the same but for case
                raise WriteConflict(target)
            path.rename(target)
    except OSError as error:
        raise FileError(path, error) from error


def find_renamed(folder: Path, seen: Stamp) -> Path | None:
    """The file in this folder that has this stamp."""
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(FileError):
                if is_document_name(path.name) and stamp(path) == seen:
                    return path
    return None


def is_stale(path: Path) -> bool:
    """Whether a file is so old that whoever wrote it has finished. Raises `OSError`."""
    return time.time() - path.stat().st_mtime > _STALE_SECONDS


def remove_stale_temporaries(folder: Path) -> None:
    """Remove the temporary files that killed writers left."""
    with suppress(OSError):
        for path in folder.glob(".sheetapp-*.tmp"):
            if is_stale(path):
                path.unlink()


def _only_character(pdf: bytes) -> bytes:
    first, *others = attached_characters(pdf).files
    if others:
        raise Refused(
            f"This PDF carries {1 + len(others)} characters, and only one is wanted here."
        )
    return first


def _check_regular_file(status: os.stat_result) -> None:
    if not stat.S_ISREG(status.st_mode):
        what = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
        raise Refused(f"This is {what}, not a file.")


def _check_writable(path: Path) -> None:
    """Refuse a read-only file, which a rename would replace all the same."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return
    _check_regular_file(status)
    if not status.st_mode & 0o222 or not os.access(path, os.W_OK):
        raise Refused("The file is read-only.")
