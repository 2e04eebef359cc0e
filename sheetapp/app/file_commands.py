"""The File menu's commands for opening and keeping files."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from sheetapp.app.menus import Command, Key
from sheetapp.app.workspace import Workspace


def file_commands(window: QWidget, workspace: Workspace) -> list[Command | None]:
    def choose() -> None:
        kinds = "Characters and campaigns (*.json *.pdf);;All files (*)"
        for name in QFileDialog.getOpenFileNames(window, "Open", "", kinds)[0]:
            workspace.open(Path(name))

    return [Command("&Open…", choose, [Key.Open])]
