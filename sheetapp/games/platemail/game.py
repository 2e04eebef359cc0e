"""Platemail, as the shared code sees it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from sheetapp.core.document import Outcome
from sheetapp.core.game import Game, Hint, Strength
from sheetapp.core.late import late_imports
from sheetapp.games.platemail import INFO
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Rules

with late_imports():
    from random import Random

    from sheetapp.core.blocks import Block, Card
    from sheetapp.core.gm_data import without_gm_data
    from sheetapp.games.platemail import generate, hints
    from sheetapp.games.platemail.printout.cards import sheet_cards
    from sheetapp.games.platemail.printout.sheet import blank_blocks, sheet_blocks
    from sheetapp.games.platemail.printout.summary import reference, rules_summary
    from sheetapp.games.platemail.rules import recovery, scene
    from sheetapp.games.platemail.rules.catalogue import house_tables, with_adopted_rules
    from sheetapp.games.platemail.text import stat_line

if TYPE_CHECKING:
    from sheetapp.core.match_ups import MatchUps
    from sheetapp.core.merging import Merging
    from sheetapp.core.standing import Standing
    from sheetapp.core.tables.columns import Column
    from sheetapp.core.tables.forms import HouseTable


class PlatemailGame(Game[Platemail, Character]):
    info = INFO
    document = Platemail
    sheet_type = Character

    def empty(self) -> Platemail:
        return Platemail(rules=house_tables())

    def new_character(self, rng: Random, name: str = "") -> Platemail:
        return without_gm_data(super().new_character(rng, name))

    def surprise(self, doc: Platemail, sheet: Character, rng: Random) -> Character:
        return generate.surprise(doc.rules, sheet, rng)

    def random_npc(
        self, doc: Platemail, rng: Random, kind: str = "", strength: Strength | None = None
    ) -> Character:
        return generate.random_npc(doc, rng, kind, strength)

    def npc_kinds(self, doc: Platemail) -> Sequence[str]:
        return generate.npc_kinds(doc)

    def hints(self, doc: Platemail, sheet: Character) -> Iterable[Hint]:
        return hints.sheet_hints(doc.rules, sheet)

    def standing(self) -> "Standing[Platemail, Character]":
        from sheetapp.games.platemail.standing import STANDING

        return STANDING

    def rested(self, doc: Platemail, sheet: Character) -> Character:
        return recovery.unhurt(sheet)

    def with_rules(self, doc: Platemail, rules: Rules) -> Platemail:
        return with_adopted_rules(doc, rules)

    def catalogue_npcs(self, doc: Platemail) -> Mapping[str, Sequence[Character]]:
        from sheetapp.games.platemail import bestiary

        return bestiary.catalogue(doc)

    def match_ups(self) -> "MatchUps[Platemail, Character]":
        from sheetapp.games.platemail.match_ups import MATCH_UPS

        return MATCH_UPS

    def on_cast_changed(self, doc: Platemail, sheet_ids: Collection[str]) -> Platemail:
        return scene.on_cast_changed(doc, sheet_ids)

    def end_scene(self, doc: Platemail, sheet_ids: Collection[str]) -> Outcome[Platemail]:
        return scene.end_scene(doc, sheet_ids)

    def rest(self, doc: Platemail, sheet_ids: Collection[str], hours: int) -> Outcome[Platemail]:
        return recovery.rest(doc, sheet_ids, hours)

    def new_session(self, doc: Platemail, sheet_ids: Collection[str]) -> Outcome[Platemail]:
        return recovery.rest(doc, sheet_ids, 0)

    def house_tables(self, now: Callable[[], Platemail]) -> "Sequence[HouseTable[Any]]":
        from sheetapp.games.platemail.tables import house

        return house.house_tables(lambda: now().rules)

    def npc_columns(self, now: Callable[[], Platemail]) -> "Sequence[Column[Character]]":
        from sheetapp.games.platemail.tables import npcs

        return npcs.npc_columns()

    def merging(self) -> "Merging[Platemail, Character]":
        from sheetapp.games.platemail.rules.merging import MERGING

        return MERGING

    def stat_line(self, doc: Platemail, sheet: Character) -> Mapping[str, str]:
        return stat_line(sheet)

    def blocks(self, doc: Platemail, sheet: Character) -> Sequence[Block]:
        return sheet_blocks(doc, sheet)

    def blank(self, doc: Platemail) -> Sequence[Block]:
        return blank_blocks(doc.rules)

    def summary(self, doc: Platemail) -> Sequence[Block]:
        return rules_summary(doc.rules)

    def reference(self, doc: Platemail) -> Sequence[Block]:
        return reference(doc.rules)

    def cards(self, doc: Platemail, sheet: Character) -> Sequence[Card]:
        return sheet_cards(sheet)


GAME = PlatemailGame()
