"""The numbers that are typed straight into the roster and the cast."""

from collections.abc import Iterator

from sheetapp.core.tables.columns import Column, in_window
from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.tables import npc_columns
from sheetapp.state.ref import FileRef


def columns(file: FileRef[Masters]) -> list[Column[Master]]:
    return in_window(npc_columns(file.get, lambda: not file.session.preferences.typed_dice))


def story(master: Master) -> Iterator[tuple[str, str]]:
    """What the GM builds on, for the Party page."""
    for calling in master.callings:
        yield "Calling", "" if calling.fulfilled else f"{calling.atrocity} {calling.pledge}".strip()
    for regret in master.regrets:
        yield f"Regret of {regret.kind}", "" if regret.set_right else regret.text
