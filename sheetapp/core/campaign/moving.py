"""NPCs on their way from one campaign to another, with their helpers, GM notes and tags."""

from collections.abc import Iterable
from random import Random
from typing import Any

from sheetapp.core.campaign import roster
from sheetapp.core.document import D, Document
from sheetapp.core.game import Game
from sheetapp.core.record import replace

STAYS_BEHIND = frozenset(Document.__struct_fields__) - {"format", "game", "kind", "name", "rules"}
"""The fields of a campaign that its NPCs do not depend on."""


def parcel(game: Game[D, Any], doc: D, sheet_ids: Iterable[str]) -> D:
    """A campaign of just these sheets as NPCs, with their helpers and the house rules."""
    sheets = (
        replace(sheet, role="npc", owner=sheet.owner if i else "", pattern=False, copy_for="")
        for family in roster.families(doc, sheet_ids)
        for i, sheet in enumerate(family)
    )
    blank = game.new_campaign()
    return replace(doc, **{name: getattr(blank, name) for name in STAYS_BEHIND}).put(*sheets)


def unpacked(game: Game[D, Any], doc: D, source: D, rng: Random) -> list[list[Any]]:
    """Each NPC of a parcel with its helpers, as new sheets for `doc` that are in no fight."""
    everyone = [sheet.id for sheet in source.sheets]
    source = source.put(*(replace(sheet, present=True) for sheet in source.sheets))
    source = game.end_scene(source, everyone).doc
    return [
        roster.with_new_ids(
            [replace(game.from_campaign(doc, source, s), present=False) for s in family], rng
        )
        for family in roster.families(source, everyone)
    ]
