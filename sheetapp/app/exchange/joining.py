"""Choosing a table folder: for the GM to open a table, and for a player to join one."""

from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from sheetapp.app.files.open_files import OpenFiles
from sheetapp.core.campaign import table
from sheetapp.core.campaign.arrivals import now_ms
from sheetapp.core.campaign.hand_out import as_new_character
from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Refused
from sheetapp.games import GAMES, INFOS
from sheetapp.state.session import Session
from sheetapp.storage.codec import encode
from sheetapp.storage.disk import FileError
from sheetapp.storage.folders import folders
from sheetapp.storage.library_index import Listing
from sheetapp.storage.table_folder import TABLE, check_folder, tables_in, write_post
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, column, row, size_dialog, stacked

_PUBLIC = (
    "Everyone at the table can read this folder. It will hold your sheet with its notes, and the "
    "rolls that you make from now on. Your private pages and the rest of your journal stay here."
)


def open_table(parent: QWidget, session: Session[Any]) -> None:
    """Ask the GM for a folder, and put the table's file there."""
    if not (folder := _ask_for_folder(parent, session, "Choose a folder that everyone has")):
        return
    try:
        check_folder(folder, folders().library, session.saved_path())
        doc = table.with_folder(session.doc, str(folder), session.rng)
        write_post(folder, doc.exchange.id, TABLE, encode(table.table_file(session.game, doc)))
    except (Refused, FileError) as problem:
        session.refused.emit(str(problem))
        return
    session.keep_exchange(doc.exchange)
    session.told.emit("Each player now chooses File › Join a table, and picks this folder.")


def find_table_again(parent: QWidget, session: Session[Any], campaign: str) -> None:
    """Go on at a table whose folder is somewhere else on this laptop."""
    if not (folder := _ask_for_folder(parent, session, "Choose the table's folder")):
        return
    try:
        check_folder(folder, folders().library, session.saved_path())
        found = [each for each in _tables(folder) if _campaign(each) == campaign]
        if not found:
            raise Refused("That folder is another table's.")
    except (Refused, FileError) as problem:
        session.refused.emit(str(problem))
        return
    _seat(session, found[0], folder)


def join_table(open_files: OpenFiles, listings: list[Listing]) -> None:
    """Ask a player for the folder, and for the character to play there."""
    window = open_files.window
    if not (folder := _ask_for_folder(window, open_files, "Choose the table's folder")):
        return
    try:
        check_folder(folder, open_files.library)
        tables = _tables(folder)
        current = open_files.current
        dialog = _JoinDialog(window, tables, listings, current.path if current else None)
        accepted, (file, path) = dialog.exec(), dialog.chosen
        dialog.deleteLater()
        if not accepted:
            return
        check_folder(folder, open_files.library, path)
    except (Refused, FileError) as problem:
        open_files.failed.emit(str(problem))
        return
    new = as_new_character(file, Random())
    if opened := open_files.open(path, as_it_is=True) if path else open_files.add(new):
        _seat(opened.session, file, folder)
        opened.session.told.emit("The GM is asked to let you in. The Table tab shows how it goes.")


class _JoinDialog(QDialog):
    def __init__(
        self, parent: QWidget, tables: list[AnyDocument], own: list[Listing], current: Path | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Join a table")
        self._tables, self._own, self._current = tables, own, current
        names = {i: f"{_name(each)} ({INFOS[each.game].title})" for i, each in enumerate(tables)}
        self._table: Choice[int] = Choice("Table", names)
        self._character: Choice[str] = Choice("Character", {})
        self._table.edited.connect(self._offer_characters)
        self._table.set_value(0)
        self._offer_characters(0)
        join = Button("Join", self.accept, "primary")
        layout = column(
            stacked("Table", self._table),
            stacked("Character", self._character),
            Label(_PUBLIC, wrap=True),
            STRETCH,
            row(STRETCH, join, Button("Cancel", self.reject)),
            gap=10,
        )
        layout.setContentsMargins(16, 14, 16, 14)
        self.setLayout(layout)
        size_dialog(self, 460, 230)
        join.setFocus()

    @property
    def chosen(self) -> tuple[AnyDocument, Path | None]:
        """The table's file, and the character's, or None for a new character."""
        path = self._character.value()
        return self._tables[self._table.value() or 0], Path(path) if path else None

    def _offer_characters(self, index: int) -> None:
        game = self._tables[index].game
        own = (e for e in self._own if (e.game, e.kind, e.npcs) == (game, "character", 0))
        options = {str(each.path): each.title for each in sorted(own, key=lambda e: e.title)}
        self._character.set_options(options | {"": "A new one, under the table's rules"})
        on_view = str(self._current)
        self._character.set_value(on_view if on_view in options else next(iter(options), ""))


def _tables(folder: Path) -> list[AnyDocument]:
    if tables := tables_in(folder, GAMES):
        return tables
    raise Refused(
        "There is no table in that folder yet. The GM chooses it on the Party page, and a sync "
        "tool may need a moment."
    )


def _seat(session: Session[Any], file: AnyDocument, folder: Path) -> None:
    session.keep_exchange(
        table.seated(session.doc, file, str(folder), now_ms(), session.rng).exchange
    )


def _campaign(file: AnyDocument) -> str:
    return file.exchange.letter.campaign if file.exchange.letter else ""


def _name(file: AnyDocument) -> str:
    return file.exchange.letter.name if file.exchange.letter else ""


def _ask_for_folder(parent: QWidget, owner: Session[Any] | OpenFiles, title: str) -> Path | None:
    store = owner.preferences.store
    dialog = QFileDialog(parent, title, str(store.value("table_folder", str(Path.home()))))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    chosen = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    if chosen:
        store.setValue("table_folder", str(Path(chosen[0]).parent))
    return Path(chosen[0]) if chosen else None
