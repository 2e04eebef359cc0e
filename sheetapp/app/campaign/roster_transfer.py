"""The roster's rows to and from spreadsheets and other campaigns."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.tables.sheets import SheetTable

if TYPE_CHECKING:
    from sheetapp.core.tables.importing import Import
    from sheetapp.ui.tables.transfer import Transfer


class NpcTransfer(MenuButton):
    """A menu for a table of sheets, which also takes its Ctrl+C and Ctrl+V.

    `reveal` is called before NPCs that came in are selected.
    """

    def __init__(self, table: SheetTable[Any], reveal: Callable[[], object]) -> None:
        super().__init__("Spreadsheet", self._commands, name="Paste, import or export NPCs")
        self._table, self._reveal = table, reveal
        self._session = table.rows.items.session
        table.copy_wanted.connect(self._copy)
        table.paste_wanted.connect(self._paste)

    def _commands(self) -> Iterator[MenuItem]:
        if self._table.ids():
            yield "Copy the selected rows", self._copy
        if not self._session.preferences.gm_hidden:
            yield "Paste rows", self._paste
            yield "Import…", lambda: self._transfer().import_file()
            yield "Export…", lambda: self._transfer().export_file()

    def _copy(self) -> None:
        self._transfer().copy([self._table.rows.rows[i] for i in self._table.selected()])

    def _paste(self) -> None:
        if self._session.preferences.gm_hidden:
            self._session.refused.emit("NPCs cannot be pasted while the GM's view is hidden.")
        else:
            self._table.stop_typing()
            self._transfer().paste()

    def _transfer(self) -> "Transfer[Any]":
        from sheetapp.core.campaign.file_tables import npc_table
        from sheetapp.ui.tables.transfer import Transfer

        session = self._session
        return Transfer(
            self._table,
            session,
            lambda: npc_table(session.game, session.doc, session.rng),
            self._show,
        )

    def _show(self, done: "Import[Any]") -> None:
        self._reveal()
        ids = {done.rows[i].id for i in done.positions}
        self._table.select_rows([i for i, s in enumerate(self._table.rows.rows) if s.id in ids])
        self._table.setFocus()
