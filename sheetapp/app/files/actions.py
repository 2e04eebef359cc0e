"""Opens the History and Deleted files dialogs, and the system's file manager."""

from contextlib import suppress
from pathlib import Path

from sheetapp.app.files.open_files import OpenFiles
from sheetapp.core.late import late_imports

with late_imports():
    from PySide6.QtCore import QUrl
    from PySide6.QtGui import QDesktopServices


def show_history(open_files: OpenFiles, path: Path) -> None:
    from sheetapp.app.files.history_dialog import HistoryDialog

    HistoryDialog(open_files, path).open()


def show_deleted(open_files: OpenFiles) -> None:
    from sheetapp.app.files.deleted_dialog import DeletedDialog

    DeletedDialog(open_files).open()


def show_in_folder(open_files: OpenFiles, path: Path | None) -> None:
    folder = path.parent if path else open_files.library
    if path is None:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
    open_folder(open_files, folder)


def open_folder(open_files: OpenFiles, folder: Path) -> None:
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder))):
        open_files.failed.emit(f"No file manager opened. The folder is {folder}")
