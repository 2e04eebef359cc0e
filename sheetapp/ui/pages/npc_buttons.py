"""What the roster and the scene share: new rows, copies, and the heading of a selected sheet."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any

from sheetapp.core.campaign import roster
from sheetapp.core.record import Refused
from sheetapp.core.text import plural
from sheetapp.state.ref import SheetRef
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button, MenuItem
from sheetapp.ui.labels import Elided
from sheetapp.ui.layout import STRETCH, Part
from sheetapp.ui.tables.sheets import SheetTable


class NpcRows:
    """Gives a table its draft row and its duplicates. With `present` they join the scene.

    `reveal` lets the table show those who are new.
    """

    def __init__(
        self, table: SheetTable[Any], present: bool, reveal: Callable[[], object] = lambda: None
    ) -> None:
        self._session, self._table = table.rows.items.session, table
        self._present, self._reveal = present, reveal
        table.rows.new = self._new_sheet
        table.duplicate_wanted.connect(lambda: self.duplicate())

    def copy_items(self) -> Iterator[MenuItem]:
        for number in (1, 2, 3, 5, 10):
            yield (
                plural(number, "numbered copy", "numbered copies"),
                partial(self.duplicate, number),
            )

    def duplicate(self, number: int = 1) -> None:
        session, ids = self._session, self._table.ids()
        if not ids:
            return
        known = {sheet.id for sheet in session.doc.sheets}
        try:
            session.store(
                roster.copies(session.game, session.doc, ids, number, session.rng), "Copy"
            )
        except Refused as refusal:
            session.refused.emit(str(refusal))
            return
        self._reveal()
        self._table.select(next(s.id for s in session.doc.sheets if s.id not in known))

    def _new_sheet(self) -> Any:
        session = self._session
        return roster.quick_npc(session.game, session.doc, session.rng, self._present).sheets[-1]


def sheet_heading(sheet: SheetRef[Any, Any]) -> list[Part]:
    """A selected sheet's name, and the ways to its own pages."""
    jump = sheet.session.jump
    return [
        Elided(sheet.view(lambda s: s.title), "subtitle"),
        STRETCH,
        Button("Build", lambda: jump(sheet.id, "build"), "quiet", "Open in Build"),
        Button("Play", lambda: jump(sheet.id, "play"), "quiet", "Open in Play"),
    ]


def move(session: Session[Any], ids: Collection[str], present: bool) -> bool:
    """Move sheets into the scene or out of it, as one undo step."""
    doc = roster.set_present(session.game, session.doc, ids, present)
    return session.edit(doc, "Enter the scene" if present else "Leave the scene")
