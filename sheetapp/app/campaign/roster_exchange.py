"""The roster's rows to and from spreadsheets and other campaigns."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from sheetapp.app.campaign import npc_clipboard
from sheetapp.core.campaign import roster
from sheetapp.core.campaign.file_tables import npc_table
from sheetapp.core.tables.forms import FileTable
from sheetapp.state.session import Session
from sheetapp.ui.tables.exchange import Exchange
from sheetapp.ui.tables.sheets import SheetTable

if TYPE_CHECKING:
    from sheetapp.core.tables.importing import Import


def copy_npcs(parent: QWidget, session: Session[Any], sheets: Sequence[Any]) -> None:
    """Copy sheets as rows for a spreadsheet, and whole, with their helpers, for a campaign."""
    if sheets:
        Exchange(parent, session, partial(_table, session), lambda: sheets).copy()
        npc_clipboard.attach_npcs(session, [sheet.id for sheet in sheets])
        session.told.emit(f"{roster.names(sheets)} copied, for a campaign or a spreadsheet.")


def npc_exchange(
    view: SheetTable[Any], reveal: Callable[[], object], paste_npcs: Callable[[], object]
) -> Exchange[Any]:
    """Give a table of sheets its Ctrl+C and Ctrl+V. `reveal` lets it show those who came in."""
    session = view.rows.items.session

    def show(done: "Import[Any]") -> None:
        reveal()
        ids = {done.rows[i].id for i in done.positions}
        view.select_rows([i for i, sheet in enumerate(view.rows.rows) if sheet.id in ids])
        view.setFocus()

    def paste() -> None:
        view.stop_typing()
        if npc_clipboard.has_npcs():
            paste_npcs()
        else:
            exchange.paste()

    exchange = Exchange(view, session, partial(_table, session), view.selected_rows, show)
    view.copy_wanted.connect(lambda: copy_npcs(view, session, view.selected_rows()))
    view.paste_wanted.connect(paste)
    return exchange


def _table(session: Session[Any]) -> FileTable[Any]:
    return npc_table(session.game, session.doc, session.rng)
