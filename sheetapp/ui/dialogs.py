"""Choosing files, and looking over changes before they are made."""

from collections.abc import Sequence
from functools import partial
from os.path import isdir
from pathlib import Path
from typing import Any

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from sheetapp.core.text import shortened
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.report import Report
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, column, row, size_dialog

_READ = "Sheetapp files (*.json *.pdf)"


def choose(
    parent: QWidget,
    session: Session[Any],
    title: str,
    many: bool = False,
    save_as: str = "",
    types: str = _READ,
) -> list[Path]:
    """Ask for files to read, or with `save_as` for one to write, starting in the last folder."""
    store = session.preferences.store
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (str(store.value("exchange_folder", "")), documents)
    dialog = QFileDialog(parent, title, next(filter(isdir, folders), str(Path.home())))
    dialog.setNameFilters([types, "All files (*)"])
    if save_as:
        suffix = save_as.rpartition(".")[2]
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilter(f"{suffix.upper()} files (*.{suffix})")
        if suffix in ("pdf", "csv"):
            dialog.setDefaultSuffix(suffix)
        else:
            dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)  # a handout never replaces
        dialog.selectFile(save_as)
    else:
        modes = QFileDialog.FileMode
        dialog.setFileMode(modes.ExistingFiles if many else modes.ExistingFile)
    paths = list(map(Path, dialog.selectedFiles())) if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        store.setValue("exchange_folder", str(paths[0].parent))
    return paths


def review(parent: QWidget, title: str, text: str, lines: Sequence[str], *answers: str) -> str:
    """List changes, and return the chosen answer, or "" for Cancel. Enter gives the first."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    changes = Report("What would change", "\n".join(shortened(lines, 2000)))
    buttons = [
        Button(answer, partial(dialog.done, i + 1), "" if i else "primary")
        for i, answer in enumerate(answers)
    ]
    foot = row(STRETCH, *buttons, Button("Cancel", dialog.reject))
    layout = column(Label(text, wrap=True), (changes, 1), foot, gap=10)
    layout.setContentsMargins(16, 14, 16, 14)
    dialog.setLayout(layout)
    size_dialog(dialog, 600, min(480, 190 + 20 * len(lines)))
    buttons[0].setFocus()
    answer = ("", *answers)[dialog.exec()]
    dialog.deleteLater()
    return answer
