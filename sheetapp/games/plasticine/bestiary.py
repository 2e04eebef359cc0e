"""NPCs that come from another campaign."""

from sheetapp.core.record import replace
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.rules import derived, edits


def from_campaign(doc: Plasticine, source: Plasticine, npc: Character) -> Character:
    """Keep the attributes' dice under another base package, and forget the old sessions."""
    moved = replace(npc, complications=())
    if doc.rules.package.attributes == source.rules.package.attributes or npc.built_like_owner:
        return moved
    for attribute in ATTRIBUTES:
        moved = edits.with_at_least(
            doc, moved, attribute, derived.base_pips(source, npc, attribute)
        )
    return moved
