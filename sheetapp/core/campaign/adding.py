"""Adding NPCs to the roster, to the running scene or to a prepared one."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from sheetapp.core.campaign import bestiary, preparing, roster, running
from sheetapp.core.campaign.bestiary import Candidate, Request
from sheetapp.core.campaign.file_tables import npc_table
from sheetapp.core.document import D
from sheetapp.core.game import Game
from sheetapp.core.record import replace
from sheetapp.core.rows import new_id
from sheetapp.core.scene import MAX_HEADS, Member
from sheetapp.core.tables.columns import Column
from sheetapp.core.tables.forms import FileTable
from sheetapp.core.text import parse_within


@dataclass(frozen=True)
class Adder(Generic[D]):
    """Adds to the prepared scene `scene_id`, or with `present` to the running one, or else to the
    roster.

    In the running scene, an NPC that was typed or pasted stays afterwards. The others are copies.
    """

    game: Game[D, Any]
    rng: Random
    scene_id: str = ""
    present: bool = False

    def add(self, doc: D, candidate: Candidate, request: Request) -> D:
        preparing.check_heads(request.heads)
        known = doc.find(candidate.sheet_id)
        if known and self.scene_id:
            return preparing.with_member(doc, self.scene_id, self._member(known.id, request))
        if known and self.present and request.heads == 1 and not known.present:
            return running.with_arrivals(self.game, doc, [known.id], self.rng, request.hidden)
        if candidate.varied:
            for _ in range(request.heads):
                doc = self.add_new(doc, candidate.make(doc, self.rng), request._replace(heads=1))
            return doc
        typed = candidate.heading == bestiary.NEW
        source = "" if typed else candidate.heading.removeprefix("From ")
        return self.add_new(doc, candidate.make(doc, self.rng), request, source, typed)

    def add_new(
        self, doc: D, family: Sequence[Any], request: Request, source: str = "", stays: bool = False
    ) -> D:
        """Add an NPC and its helpers that are new to the file, as many times as is asked."""
        if self.scene_id:
            member = replace(self._member("", request), source=source)
            return preparing.with_pattern(doc, self.scene_id, family, member)
        lot = [roster.with_new_ids(family, self.rng) for _ in range(request.heads)]
        if self.present and not (stays and request.heads == 1):
            return running.with_copies(self.game, doc, lot, self.rng, request.hidden)
        doc = roster.with_families(doc, lot)
        if self.present:
            return running.with_arrivals(self.game, doc, [lot[0][0].id], self.rng, request.hidden)
        return doc

    def table(self, doc: D) -> FileTable[Any]:
        """An empty table for a spreadsheet's rows: the roster's columns, and a head count."""
        heads: dict[str, int] = {}

        def count(sheet: Any, text: str) -> Any:
            heads[sheet.id] = parse_within(text or "1", 1, MAX_HEADS)
            return sheet

        def put(rows: Sequence[Any]) -> D:
            ids = [row.id for row in rows]
            imported = self.game.with_imported_npcs(doc, rows)
            after = imported.drop(ids)
            for first, *helpers in roster.families(imported, ids):
                family = [replace(first, owner=""), *helpers]
                after = self.add_new(after, family, Request("", heads.get(first.id, 1)), stays=True)
            return after

        form = npc_table(self.game, doc, self.rng).form
        column = Column[Any]("How many", lambda s: str(heads.get(s.id, 1)), put=count)
        columns = [*form.columns, column.also_headed("Count", "Number", "Quantity")]
        return FileTable("the scene", dataclasses.replace(form, columns=columns), (), put)

    def _member(self, sheet_id: str, request: Request) -> Member:
        return Member(
            id=new_id(self.rng), sheet=sheet_id, count=request.heads, hidden=request.hidden
        )
