"""Tested on Elementals, as the shared code sees it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from sheetapp.core.document import Outcome, Role
from sheetapp.core.game import Game, Hint, Strength
from sheetapp.core.late import late_imports
from sheetapp.games.elementals import INFO
from sheetapp.games.elementals.model import Creature, Elementals, Rules

with late_imports():
    from random import Random

    from sheetapp.core.blocks import Block, Card
    from sheetapp.games.elementals import generate, hints
    from sheetapp.games.elementals.printout import sheet as pages
    from sheetapp.games.elementals.printout.summary import reference, summary
    from sheetapp.games.elementals.rules import advancement, healing, scene, templates

if TYPE_CHECKING:
    from sheetapp.core.match_ups import MatchUps
    from sheetapp.core.merging import Merging
    from sheetapp.core.standing import Standing
    from sheetapp.core.tables.columns import Column
    from sheetapp.core.tables.forms import HouseTable


class TestedOnElementals(Game[Elementals, Creature]):
    info = INFO
    document = Elementals
    sheet_type = Creature

    def empty(self) -> Elementals:
        return Elementals()

    def new_sheet(self, doc: Elementals, sheet_id: str, role: Role = "player") -> Creature:
        return generate.quick_npc(doc.rules, sheet_id) if role == "npc" else Creature(id=sheet_id)

    def surprise(self, doc: Elementals, sheet: Creature, rng: Random) -> Creature:
        return generate.surprise(doc, sheet, rng)

    def random_npc(
        self, doc: Elementals, rng: Random, kind: str = "", strength: Strength | None = None
    ) -> Creature:
        return generate.random_npc(doc, rng, kind, strength)

    def npc_kinds(self, doc: Elementals) -> Sequence[str]:
        return generate.npc_kinds()

    def hints(self, doc: Elementals, sheet: Creature) -> Iterable[Hint]:
        return hints.sheet_hints(sheet)

    def campaign_hints(self, doc: Elementals) -> Iterable[Hint]:
        return hints.campaign_hints(doc)

    def standing(self) -> "Standing[Elementals, Creature]":
        from sheetapp.games.elementals.standing import STANDING

        return STANDING

    def rested(self, doc: Elementals, sheet: Creature) -> Creature:
        return advancement.between_scenes(healing.restored(sheet))

    def on_cast_changed(self, doc: Elementals, sheet_ids: Collection[str]) -> Elementals:
        return scene.on_cast_changed(doc, sheet_ids)

    def with_rules(self, doc: Elementals, rules: Rules) -> Elementals:
        return templates.with_rules(doc, rules)

    def end_scene(self, doc: Elementals, sheet_ids: Collection[str]) -> Outcome[Elementals]:
        return scene.end_scene(doc, sheet_ids)

    def rest(self, doc: Elementals, sheet_ids: Collection[str], hours: int) -> Outcome[Elementals]:
        return scene.rest(doc, sheet_ids, hours)

    def new_session(self, doc: Elementals, sheet_ids: Collection[str]) -> Outcome[Elementals]:
        return scene.new_session(doc, sheet_ids)

    def match_ups(self) -> "MatchUps[Elementals, Creature]":
        from sheetapp.games.elementals.match_ups import MATCH_UPS

        return MATCH_UPS

    def house_tables(self, now: Callable[[], Elementals]) -> "Sequence[HouseTable[Any]]":
        from sheetapp.games.elementals import tables

        return [tables.TEMPLATES]

    def npc_columns(self, now: Callable[[], Elementals]) -> "Sequence[Column[Creature]]":
        from sheetapp.games.elementals import tables

        return tables.npc_columns(now)

    def merging(self) -> "Merging[Elementals, Creature]":
        from sheetapp.games.elementals.rules.merging import MERGING

        return MERGING

    def stat_line(self, doc: Elementals, sheet: Creature) -> Mapping[str, str]:
        return pages.stat_line(sheet)

    def blocks(self, doc: Elementals, sheet: Creature) -> Sequence[Block]:
        return pages.blocks(doc, sheet)

    def blank(self, doc: Elementals) -> Sequence[Block]:
        return pages.blank(doc)

    def summary(self, doc: Elementals) -> Sequence[Block]:
        return summary(doc)

    def reference(self, doc: Elementals) -> Sequence[Block]:
        return reference(doc)

    def cards(self, doc: Elementals, sheet: Creature) -> Sequence[Card]:
        return [pages.card(sheet)]


GAME = TestedOnElementals()
