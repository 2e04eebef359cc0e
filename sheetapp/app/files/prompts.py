"""Asks where to save a file, and what to do about work that is not saved."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from sheetapp.app.files.open_file import OpenFile
from sheetapp.storage.disk import FileError, real_path
from sheetapp.storage.file_names import SUFFIXES, free_path, stem_of
from sheetapp.ui.labels import ask


def ask_save_as(window: QWidget, file: OpenFile, open_files: Sequence[OpenFile]) -> bool:
    """Ask for another path, and go on saving there. False if the file stays where it was."""
    suffix = SUFFIXES[file.session.doc.kind]
    folder = Path.home() if file.error or file.disk_error else file.path.parent
    start = free_path(folder, stem_of(file.path), suffix)
    kinds = "Characters and campaigns (*.json)"
    name = QFileDialog.getSaveFileName(window, "Save As", str(start), kinds)[0]
    if not name:
        return False
    path = Path(name)
    if path.suffix.lower() != ".json":
        # The dialog asked about replacing only the name that was typed.
        path = free_path(path.parent, path.name, suffix)
    try:
        if real_path(path) in (real_path(each.path) for each in open_files if each is not file):
            raise FileError(path, "That file is open. Close it first, or choose another name.")
        file.save_as(path)
    except FileError as error:
        ask(window, "Not saved", str(error))
        return False
    return True


def ask_about_unsaved(
    window: QWidget, file: OpenFile, open_files: Sequence[OpenFile], verb: str
) -> bool:
    """Offer ways to save a file whose save has failed. False if the user cancels."""
    while file.unsaved:
        text = f"The last changes to {file.path.name} are not saved. {file.error}"
        anyway = f"{verb} without saving"
        answer = ask(window, "Not saved", text, "Save As…", "Try again", anyway)
        if answer in (None, anyway):
            return answer == anyway
        if answer == "Try again":
            file.flush()
        else:
            ask_save_as(window, file, open_files)
    return True
