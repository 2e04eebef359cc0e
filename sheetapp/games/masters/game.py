"""The Masters, as the shared code sees it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from sheetapp.core.document import Outcome, Role
from sheetapp.core.game import STOCK, Game, Hint, Strength
from sheetapp.core.late import late_imports
from sheetapp.games.masters import INFO
from sheetapp.games.masters.model import Master, Masters

with late_imports():
    from random import Random

    from sheetapp.core.blocks import Block, Card
    from sheetapp.games.masters import generate, hints, text
    from sheetapp.games.masters.printout import sheet as pages
    from sheetapp.games.masters.printout.summary import reference, summary
    from sheetapp.games.masters.rules import creation, rest, scene

if TYPE_CHECKING:
    from sheetapp.core.match_ups import MatchUps
    from sheetapp.core.merging import Merging
    from sheetapp.core.standing import Standing
    from sheetapp.core.tables.columns import Column
    from sheetapp.core.tables.forms import HouseTable


class TheMasters(Game[Masters, Master]):
    info = INFO
    document = Masters
    sheet_type = Master
    has_house_rules = False

    def empty(self) -> Masters:
        return Masters()

    def new_sheet(self, doc: Masters, sheet_id: str, role: Role = "player") -> Master:
        return creation.new_sheet(sheet_id, role)

    def surprise(self, doc: Masters, sheet: Master, rng: Random) -> Master:
        return generate.surprise(doc, sheet, rng)

    def random_npc(
        self, doc: Masters, rng: Random, kind: str = "", strength: Strength | None = None
    ) -> Master:
        return generate.random_npc(doc, rng, kind, strength)

    def npc_kinds(self, doc: Masters) -> Sequence[str]:
        return generate.npc_kinds()

    def hints(self, doc: Masters, sheet: Master) -> Iterable[Hint]:
        return hints.sheet_hints(sheet)

    def campaign_hints(self, doc: Masters) -> Iterable[Hint]:
        return hints.campaign_hints(doc)

    def on_cast_changed(self, doc: Masters, sheet_ids: Collection[str]) -> Masters:
        return scene.on_cast_changed(doc, sheet_ids)

    def end_scene(self, doc: Masters, sheet_ids: Collection[str]) -> Outcome[Masters]:
        return scene.end_scene(doc, sheet_ids)

    def rest(self, doc: Masters, sheet_ids: Collection[str], hours: int) -> Outcome[Masters]:
        return rest.rest(doc, sheet_ids, hours)

    def new_session(self, doc: Masters, sheet_ids: Collection[str]) -> Outcome[Masters]:
        return rest.new_session(doc, sheet_ids)

    def standing(self) -> "Standing[Masters, Master]":
        from sheetapp.games.masters.standing import STANDING

        return STANDING

    def rested(self, doc: Masters, sheet: Master) -> Master:
        return rest.fully_rested(sheet)

    def catalogue_npcs(self, doc: Masters) -> Mapping[str, Sequence[Master]]:
        from sheetapp.games.masters import bestiary

        return {STOCK: bestiary.catalogue()}

    def from_campaign(self, doc: Masters, source: Masters, npc: Master) -> Master:
        from sheetapp.games.masters import bestiary

        return bestiary.from_campaign(doc, source, npc)

    def match_ups(self) -> "MatchUps[Masters, Master]":
        from sheetapp.games.masters.match_ups import MATCH_UPS

        return MATCH_UPS

    def house_tables(self, now: Callable[[], Masters]) -> "Sequence[HouseTable[Any]]":
        from sheetapp.games.masters import tables

        return [tables.QUALITIES]

    def npc_columns(self, now: Callable[[], Masters]) -> "Sequence[Column[Master]]":
        from sheetapp.games.masters import tables

        return tables.npc_columns(now)

    def with_imported_npcs(self, doc: Masters, sheets: Sequence[Master]) -> Masters:
        from sheetapp.games.masters import tables

        return tables.with_imported_npcs(doc, sheets)

    def merging(self) -> "Merging[Masters, Master]":
        from sheetapp.games.masters.rules.merging import MERGING

        return MERGING

    def stat_line(self, doc: Masters, sheet: Master) -> Mapping[str, str]:
        return text.stat_line(doc, sheet)

    def blocks(self, doc: Masters, sheet: Master) -> Sequence[Block]:
        return pages.blocks(doc, sheet)

    def blank(self, doc: Masters) -> Sequence[Block]:
        return pages.blank()

    def summary(self, doc: Masters) -> Sequence[Block]:
        return summary()

    def reference(self, doc: Masters) -> Sequence[Block]:
        return reference(doc)

    def cards(self, doc: Masters, sheet: Master) -> Sequence[Card]:
        return [pages.card(doc, sheet)]

    def campaign_blocks(self, doc: Masters) -> Sequence[Block]:
        return pages.institutions(doc)


GAME = TheMasters()
