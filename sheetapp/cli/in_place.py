"""Changing a file from a command, as the window does: with the old one in its history."""

from pathlib import Path

from sheetapp.core.document import AnyDocument
from sheetapp.games import GAMES
from sheetapp.storage.disk import FileError, is_pdf, read_bytes, real_path
from sheetapp.storage.folders import folders
from sheetapp.storage.tracked_file import TrackedFile


def open_in_place(path: Path) -> TrackedFile:
    if is_pdf(read_bytes(path)):
        raise FileError(path, "A PDF cannot be changed. Give the character's own file.")
    return TrackedFile.open(folders().history, real_path(path), GAMES)


def save_in_place(file: TrackedFile, doc: AnyDocument) -> None:
    """Change the file, if `doc` differs."""
    if doc != file.saved:
        file.opened()
        theirs = file.save(doc)
        file.closed()
        if theirs:
            raise FileError(theirs, f"It changed meanwhile, so this went into {file.path.name}.")
