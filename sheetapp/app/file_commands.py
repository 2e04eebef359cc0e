"""The File menu's commands for opening and keeping files."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from sheetapp.app.files.prompts import save_as
from sheetapp.app.menus import Command, Key
from sheetapp.app.openfile import OpenFile
from sheetapp.app.workspace import Workspace


def file_commands(window: QWidget, workspace: Workspace) -> list[Command | None]:
    def choose() -> None:
        kinds = "Characters and campaigns (*.json *.pdf);;All files (*)"
        for name in QFileDialog.getOpenFileNames(window, "Open", "", kinds)[0]:
            workspace.open(Path(name))

    def on_file(text: str, run: Callable[[OpenFile], object], *keys: str | Key) -> Command:
        return Command(
            text,
            lambda: workspace.current and run(workspace.current),
            keys,
            lambda: workspace.current,
        )

    return [
        Command("&Open…", choose, [Key.Open]),
        on_file("&Close", workspace.close, "Ctrl+W"),
        None,
        on_file("&Save now", _save_now, Key.Save),
        on_file("Save &As…", partial(save_as, workspace), "Ctrl+Shift+S"),
        on_file("D&uplicate", lambda file: workspace.duplicate(file.path)),
        on_file("H&istory…", lambda file: show_history(workspace, file.path), "Ctrl+Shift+H"),
        Command(
            "Show in &folder",
            lambda: show_in_folder(
                workspace, workspace.current.path if workspace.current else None
            ),
        ),
        None,
        on_file("&Delete", lambda file: workspace.delete(file.path)),
        Command("De&leted files…", partial(show_deleted, workspace)),
    ]


def show_history(workspace: Workspace, path: Path) -> None:
    from sheetapp.app.files.versions import VersionsDialog

    VersionsDialog(workspace, path).open()


def show_deleted(workspace: Workspace) -> None:
    from sheetapp.app.files.deleted import DeletedDialog

    DeletedDialog(workspace).open()


def show_in_folder(workspace: Workspace, path: Path | None) -> None:
    folder = path.parent if path else workspace.library
    if path is None:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
    open_folder(workspace, folder)


def open_folder(workspace: Workspace, folder: Path) -> None:
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder))):
        workspace.failed.emit(f"No file manager opened. The folder is {folder}")


def _save_now(file: OpenFile) -> None:
    if file.save_again() if file.trouble else file.flush():
        file.keeper.keep("edited")
        file.session.told.emit("Saved, and kept in the history. Changes also save themselves.")
