"""The File menu's commands for opening and keeping files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from sheetapp.app.files.actions import show_deleted, show_history, show_in_folder
from sheetapp.app.files.open_file import OpenFile
from sheetapp.app.files.open_files import OpenFiles
from sheetapp.app.menus.bar import Command, Key


def file_commands(window: QWidget, open_files: OpenFiles) -> list[Command | None]:
    def choose() -> None:
        kinds = "Characters and campaigns (*.json *.pdf);;All files (*)"
        for name in QFileDialog.getOpenFileNames(window, "Open", "", kinds)[0]:
            open_files.open(Path(name))

    def on_file(text: str, run: Callable[[OpenFile], object], *keys: str | Key) -> Command:
        return Command(
            text,
            lambda: open_files.current and run(open_files.current),
            keys,
            lambda: open_files.current,
        )

    managing = [
        on_file("Save &As…", open_files.save_as, "Ctrl+Shift+S"),
        on_file("D&uplicate", lambda file: open_files.duplicate(file.path)),
        on_file("H&istory…", lambda file: show_history(open_files, file.path), "Ctrl+Shift+H"),
        Command(
            "Show in &folder",
            lambda: show_in_folder(
                open_files, open_files.current.path if open_files.current else None
            ),
        ),
        None,
        on_file("&Delete", lambda file: open_files.delete(file.path)),
        Command("De&leted files…", partial(show_deleted, open_files)),
    ]
    return [
        Command("&Open…", choose, [Key.Open]),
        on_file("&Close", open_files.close, "Ctrl+W"),
        None,
        on_file("&Save now", _save_now, Key.Save),
        *(command and command._replace(gm_only=True) for command in managing),
    ]


def _save_now(file: OpenFile) -> None:
    if file.save_version():
        file.session.told.emit("Saved, and kept in the history. Changes also save themselves.")
