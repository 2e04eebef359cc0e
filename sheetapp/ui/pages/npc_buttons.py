"""The buttons that add NPCs to a campaign or its scene, shared by the scene and the roster."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any

from sheetapp.core.campaign import roster
from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Refused
from sheetapp.core.text import plural
from sheetapp.state.ref import SheetRef
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.labels import Elided
from sheetapp.ui.layout import STRETCH, Part
from sheetapp.ui.tables.sheets import SheetTable


class NpcButtons:
    """Buttons that add NPCs and select them in `table`. With `present` they join the scene."""

    def __init__(
        self,
        session: Session[Any],
        table: SheetTable[Any],
        present: bool,
        reveal: Callable[[], object] = lambda: None,
    ) -> None:
        self._session, self._table = session, table
        self._present, self._reveal = present, reveal
        self.quick = Button("+ Quick NPC", self._add_quick)
        self.random = MenuButton("+ Random", self._random_items, name="Add random NPCs")
        self.copy = MenuButton("Copy", self.copy_items, name="Make numbered copies")
        table.rows.new = self._new_sheet
        table.duplicate_wanted.connect(self._duplicate)

    def copy_items(self) -> Iterator[MenuItem]:
        if not self._table.ids():
            yield "Select whom to copy first"
            return
        for number in (1, 2, 3, 4, 5, 10):
            yield plural(number, "copy", "copies"), partial(self._add_copies, number)

    def _random_items(self) -> Iterator[MenuItem]:
        for number in (1, 3, 5, 10):
            yield plural(number, "random NPC"), partial(self._add_random, number)

    def _new_sheet(self) -> Any:
        session = self._session
        return roster.quick_npc(session.game, session.doc, session.rng, self._present).sheets[-1]

    def _duplicate(self) -> None:
        if self._table.ids() and self.copy.isVisible():
            self._add_copies(1)

    def _add_quick(self) -> None:
        game, rng = self._session.game, self._session.rng
        self._add("Add an NPC", lambda doc: roster.quick_npc(game, doc, rng, self._present), True)

    def _add_random(self, number: int) -> None:
        game, rng = self._session.game, self._session.rng
        self._add("Add NPCs", lambda doc: roster.random_npcs(game, doc, number, rng, self._present))

    def _add_copies(self, number: int) -> None:
        game, rng, ids = self._session.game, self._session.rng, self._table.ids()
        self._add("Copy", lambda doc: roster.copies(game, doc, ids, number, rng))

    def _add(
        self, label: str, change: Callable[[AnyDocument], AnyDocument], rename: bool = False
    ) -> None:
        session = self._session
        known = {sheet.id for sheet in session.doc.sheets}
        try:
            doc = change(session.doc)
        except Refused as refusal:
            session.refused.emit(str(refusal))
            return
        if session.edit(doc, label):
            self._reveal()
            self._table.select(next(s.id for s in doc.sheets if s.id not in known), rename)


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
