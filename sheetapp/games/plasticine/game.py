"""Plasticine, as the shared code sees it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from sheetapp.core.document import Outcome, Role
from sheetapp.core.game import Game, Hint, Strength
from sheetapp.core.late import late_imports
from sheetapp.games.plasticine import INFO
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine

with late_imports():
    from random import Random

    from sheetapp.core.blocks import Block, Card
    from sheetapp.games.plasticine import generate, hints
    from sheetapp.games.plasticine.printout import sheet as pages
    from sheetapp.games.plasticine.printout.cards import card
    from sheetapp.games.plasticine.printout.summary import reference, summary
    from sheetapp.games.plasticine.rules import scene

if TYPE_CHECKING:
    from sheetapp.core.match_ups import MatchUps
    from sheetapp.core.merging import Merging
    from sheetapp.core.standing import Standing
    from sheetapp.core.tables.columns import Column
    from sheetapp.core.tables.forms import HouseTable


class PlasticineGame(Game[Plasticine, Character]):
    info = INFO
    document = Plasticine
    sheet_type = Character

    def empty(self) -> Plasticine:
        return Plasticine()

    def new_sheet(self, doc: Plasticine, sheet_id: str, role: Role = "player") -> Character:
        return generate.quick_npc(doc, sheet_id) if role == "npc" else Character(id=sheet_id)

    def surprise(self, doc: Plasticine, sheet: Character, rng: Random) -> Character:
        return generate.surprise(doc, sheet, rng)

    def random_npc(
        self, doc: Plasticine, rng: Random, kind: str = "", strength: Strength | None = None
    ) -> Character:
        return generate.random_npc(doc, rng, kind, strength)

    def npc_kinds(self, doc: Plasticine) -> Sequence[str]:
        return generate.npc_kinds()

    def hints(self, doc: Plasticine, sheet: Character) -> Iterable[Hint]:
        return hints.sheet_hints(doc, sheet)

    def standing(self) -> "Standing[Plasticine, Character]":
        from sheetapp.games.plasticine.standing import STANDING

        return STANDING

    def rested(self, doc: Plasticine, sheet: Character) -> Character:
        return scene.rested(sheet)

    def on_cast_changed(self, doc: Plasticine, sheet_ids: Collection[str]) -> Plasticine:
        return scene.on_cast_changed(doc, sheet_ids)

    def end_scene(self, doc: Plasticine, sheet_ids: Collection[str]) -> Outcome[Plasticine]:
        return scene.end_scene(doc, sheet_ids)

    def rest(self, doc: Plasticine, sheet_ids: Collection[str], hours: int) -> Outcome[Plasticine]:
        return scene.rest(doc, sheet_ids, hours)

    def new_session(self, doc: Plasticine, sheet_ids: Collection[str]) -> Outcome[Plasticine]:
        return scene.new_session(doc, sheet_ids)

    def from_campaign(self, doc: Plasticine, source: Plasticine, npc: Character) -> Character:
        from sheetapp.games.plasticine import bestiary

        return bestiary.from_campaign(doc, source, npc)

    def match_ups(self) -> "MatchUps[Plasticine, Character]":
        from sheetapp.games.plasticine.match_ups import MATCH_UPS

        return MATCH_UPS

    def house_tables(self, now: Callable[[], Plasticine]) -> "Sequence[HouseTable[Any]]":
        from sheetapp.games.plasticine import tables

        return tables.house_tables(now)

    def npc_columns(self, now: Callable[[], Plasticine]) -> "Sequence[Column[Character]]":
        from sheetapp.games.plasticine import tables

        return tables.npc_columns(now)

    def merging(self) -> "Merging[Plasticine, Character]":
        from sheetapp.games.plasticine.rules.merging import MERGING

        return MERGING

    def stat_line(self, doc: Plasticine, sheet: Character) -> Mapping[str, str]:
        return pages.stat_line(doc, sheet)

    def blocks(self, doc: Plasticine, sheet: Character) -> Sequence[Block]:
        return pages.blocks(doc, sheet)

    def blank(self, doc: Plasticine) -> Sequence[Block]:
        return pages.blank(doc)

    def summary(self, doc: Plasticine) -> Sequence[Block]:
        return summary(doc)

    def reference(self, doc: Plasticine) -> Sequence[Block]:
        return reference(doc)

    def cards(self, doc: Plasticine, sheet: Character) -> Sequence[Card]:
        return [card(doc, sheet)]

    def campaign_blocks(self, doc: Plasticine) -> Sequence[Block]:
        return pages.campaign_blocks(doc)


GAME = PlasticineGame()
