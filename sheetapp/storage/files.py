"""Reading and writing whole files."""

import os
from pathlib import Path

from sheetapp.core.document import AnyDocument
from sheetapp.core.game import Games
from sheetapp.core.record import Refused
from sheetapp.storage.codec import decode, encode


class FileError(Exception):
    """A file that cannot be read or written. Its text is one line: the file, then the cause."""

    def __init__(self, path: Path, cause: object) -> None:
        self.path = path
        self.cause = (cause.strerror if isinstance(cause, OSError) else None) or str(cause)
        super().__init__(f"{path}: {self.cause}")


def read_document(path: Path, games: Games) -> AnyDocument:
    try:
        return decode(path.read_bytes(), games)
    except (OSError, Refused) as error:
        raise FileError(path, error) from error


def write_document(path: Path, doc: AnyDocument) -> None:
    write_atomic(path, encode(doc))


def write_atomic(path: Path, data: bytes) -> None:
    """Afterwards the file is all old or all new."""
    sibling = path.with_name(f".{os.getpid()}.tmp")
    try:
        with sibling.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        sibling.replace(path)
    except OSError as error:
        sibling.unlink(missing_ok=True)
        raise FileError(path, error) from error
