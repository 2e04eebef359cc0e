"""Plasmic Spellcasting, as the shared code sees it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from sheetapp.core.document import Outcome, Role
from sheetapp.core.game import Game, Hint, Strength
from sheetapp.core.late import late_imports
from sheetapp.games.plasmic import INFO
from sheetapp.games.plasmic.model import Plasmic, Rules, Wizard

with late_imports():
    from random import Random

    from sheetapp.core.blocks import Block, Card
    from sheetapp.games.plasmic import generate, hints, text
    from sheetapp.games.plasmic.printout import sheet as pages
    from sheetapp.games.plasmic.printout.summary import reference, summary
    from sheetapp.games.plasmic.rules import edits, scene

if TYPE_CHECKING:
    from sheetapp.core.match_ups import MatchUps
    from sheetapp.core.merging import Merging
    from sheetapp.core.standing import Standing
    from sheetapp.core.tables.columns import Column
    from sheetapp.core.tables.forms import HouseTable


class PlasmicSpellcasting(Game[Plasmic, Wizard]):
    info = INFO
    document = Plasmic
    sheet_type = Wizard

    def empty(self) -> Plasmic:
        return Plasmic()

    def new_sheet(self, doc: Plasmic, sheet_id: str, role: Role = "player") -> Wizard:
        if role == "npc":
            return Wizard(id=sheet_id, role=role, determination=1, flexibility=1, discipline=1)
        return Wizard(id=sheet_id)

    def surprise(self, doc: Plasmic, sheet: Wizard, rng: Random) -> Wizard:
        return generate.surprise(doc, sheet, rng)

    def random_npc(
        self, doc: Plasmic, rng: Random, kind: str = "", strength: Strength | None = None
    ) -> Wizard:
        return generate.random_npc(doc, rng, kind, strength)

    def npc_kinds(self, doc: Plasmic) -> Sequence[str]:
        return generate.npc_kinds()

    def hints(self, doc: Plasmic, sheet: Wizard) -> Iterable[Hint]:
        return hints.sheet_hints(doc.rules, sheet)

    def campaign_hints(self, doc: Plasmic) -> Iterable[Hint]:
        return (hint for listing in doc.rules.spells for hint in hints.listing_hints(listing))

    def standing(self) -> "Standing[Plasmic, Wizard]":
        from sheetapp.games.plasmic.standing import STANDING

        return STANDING

    def rested(self, doc: Plasmic, sheet: Wizard) -> Wizard:
        return scene.rested(sheet)

    def end_scene(self, doc: Plasmic, sheet_ids: Collection[str]) -> Outcome[Plasmic]:
        return scene.pass_time(doc, sheet_ids)

    def rest(self, doc: Plasmic, sheet_ids: Collection[str], hours: int) -> Outcome[Plasmic]:
        return scene.pass_time(doc, sheet_ids, hours)

    def new_session(self, doc: Plasmic, sheet_ids: Collection[str]) -> Outcome[Plasmic]:
        return scene.new_session(doc, sheet_ids)

    def with_rules(self, doc: Plasmic, rules: Rules) -> Plasmic:
        return edits.with_rules(doc, rules)

    def from_campaign(self, doc: Plasmic, source: Plasmic, npc: Wizard) -> Wizard:
        from sheetapp.games.plasmic import bestiary

        return bestiary.from_campaign(npc)

    def match_ups(self) -> "MatchUps[Plasmic, Wizard]":
        from sheetapp.games.plasmic.match_ups import MATCH_UPS

        return MATCH_UPS

    def house_tables(self, now: Callable[[], Plasmic]) -> "Sequence[HouseTable[Any]]":
        import dataclasses  # which is slow to load

        from sheetapp.games.plasmic import tables

        return [dataclasses.replace(tables.SPELLS, printed=pages.table_spell)]

    def npc_columns(self, now: Callable[[], Plasmic]) -> "Sequence[Column[Wizard]]":
        from sheetapp.games.plasmic import tables

        return tables.npc_columns(now)

    def merging(self) -> "Merging[Plasmic, Wizard]":
        from sheetapp.games.plasmic.rules.merging import MERGING

        return MERGING

    def stat_line(self, doc: Plasmic, sheet: Wizard) -> Mapping[str, str]:
        return text.stats(sheet)

    def blocks(self, doc: Plasmic, sheet: Wizard) -> Sequence[Block]:
        return pages.blocks(doc, sheet)

    def blank(self, doc: Plasmic) -> Sequence[Block]:
        return pages.blank(doc)

    def summary(self, doc: Plasmic) -> Sequence[Block]:
        return summary(doc)

    def reference(self, doc: Plasmic) -> Sequence[Block]:
        return reference(doc)

    def cards(self, doc: Plasmic, sheet: Wizard) -> Sequence[Card]:
        return pages.cards(sheet)

    def campaign_blocks(self, doc: Plasmic) -> Sequence[Block]:
        return pages.table_spells(doc)


GAME = PlasmicSpellcasting()
