"""The roster's rows to and from spreadsheets and other campaigns."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from sheetapp.core.campaign.file_tables import npc_table
from sheetapp.core.tables.forms import FileTable
from sheetapp.ui.tables.exchange import Exchange
from sheetapp.ui.tables.sheets import SheetTable

if TYPE_CHECKING:
    from sheetapp.core.tables.importing import Import


def npc_exchange(view: SheetTable[Any], reveal: Callable[[], object]) -> Exchange[Any]:
    """Give a table of sheets its Ctrl+C and Ctrl+V. `reveal` lets it show those who came in."""
    session = view.rows.items.session

    def table() -> FileTable[Any]:
        return npc_table(session.game, session.doc, session.rng)

    def show(done: "Import[Any]") -> None:
        reveal()
        ids = {done.rows[i].id for i in done.positions}
        view.select_rows([i for i, sheet in enumerate(view.rows.rows) if sheet.id in ids])
        view.setFocus()

    def paste() -> None:
        view.stop_typing()
        if session.gate.closed:
            session.refused.emit("NPCs cannot be pasted while the GM's view is hidden.")
        else:
            exchange.paste()

    exchange = Exchange(view, session, table, view.selected_rows, show)
    view.copy_wanted.connect(lambda: exchange.copy())
    view.paste_wanted.connect(paste)
    return exchange
