"""The few questions that files ever raise."""

from __future__ import annotations

from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from sheetapp.storage.disk import FileError, real_path
from sheetapp.storage.file_names import SUFFIXES, free_path, stem_of
from sheetapp.ui.labels import ask

if TYPE_CHECKING:
    from sheetapp.app.files.open_file import OpenFile
    from sheetapp.app.files.open_files import OpenFiles


def when(nanoseconds: int) -> str:
    """`today at 19:05`, `on 3 Jan 2027 at 19:05`."""
    moment = datetime.fromtimestamp(nanoseconds / 1e9)
    days = {0: "today", 1: "yesterday"}
    day = days.get((date.today() - moment.date()).days, f"on {moment.day} {moment:%b %Y}")
    return f"{day} at {moment:%H:%M}"


def save_as(open_files: OpenFiles, file: OpenFile) -> bool:
    """Ask for another place, and go on there. False if the file stays where it was."""
    suffix = SUFFIXES[file.session.doc.kind]
    folder = Path.home() if file.error or file.disk_error else file.path.parent
    start = free_path(folder, stem_of(file.path), suffix)
    kinds = "Characters and campaigns (*.json)"
    name = QFileDialog.getSaveFileName(open_files.window, "Save As", str(start), kinds)[0]
    if not name:
        return False
    path = Path(name)
    if path.suffix.lower() != ".json":
        # The dialog asked about replacing only the name that was typed.
        path = free_path(path.parent, path.name, suffix)
    try:
        if open_files.find(real_path(path)) not in (None, file):
            raise FileError(path, "That file is open. Close it first, or choose another name.")
        file.save_as(path)
    except FileError as error:
        ask(open_files.window, "Not saved", str(error))
        return False
    return True


def may_leave(open_files: OpenFiles, file: OpenFile, verb: str) -> bool:
    """For a file whose save has failed."""
    while file.unsaved and not open_files.unattended:
        text = f"The last changes to {file.path.name} are not saved. {file.error}"
        anyway = f"{verb} without saving"
        answer = ask(open_files.window, "Not saved", text, "Save As…", "Try again", anyway)
        if answer in (None, anyway):
            return answer == anyway
        if file.flush() if answer == "Try again" else save_as(open_files, file):
            break
    return True
