"""A character and its helpers as both laptops see them, out of a file and back into it."""

from collections.abc import Iterable, Mapping
from typing import Any

from sheetapp.core.campaign import roster
from sheetapp.core.campaign.merge.edits import Family, as_family
from sheetapp.core.campaign.merge.three_way import key_of
from sheetapp.core.document import AnyDocument, D
from sheetapp.core.game import Game
from sheetapp.core.gm_data import with_gm_data_of, without_gm_data
from sheetapp.core.record import replace
from sheetapp.core.text import name_key

Aliases = Iterable[tuple[str, str]]
"""Pairs of a player's id and the campaign's for the same sheet."""


def family_of(doc: AnyDocument, sheet_id: str = "", aliases: Aliases = ()) -> Family:
    """Without what is the GM's or the scene's, and under the player's ids."""
    sheets = without_gm_data(doc.family(sheet_id or doc.sheets[0].id))
    renamed = _renamed(sheets, {ours: theirs for theirs, ours in aliases})
    return as_family(renamed[0], renamed)


def with_family(game: Game[D, Any], doc: D, family: Family, aliases: Aliases = ()) -> D:
    """Replace the file's own. All that is the GM's stays, even the notes on a helper who goes."""
    sheets = _renamed(family, dict(aliases))
    before = {sheet.id: sheet for sheet in doc.family(sheets[0].id)}
    kept: list[Any] = [with_gm_data_of(sheet, before.get(sheet.id, sheet)) for sheet in sheets]
    gone = [before[each] for each in before.keys() - {sheet.id for sheet in sheets}]
    orphaned = sorted(f"{sheet.title}: {sheet.gm_notes}" for sheet in gone if sheet.gm_notes)
    notes = "\n".join(filter(None, (kept[0].gm_notes, *orphaned)))
    kept[0] = replace(kept[0], gm_notes=notes, owner=before[kept[0].id].owner)
    if changed := [sheet for sheet in kept if sheet != before.get(sheet.id)]:
        doc = doc.put(*changed)
    return roster.without_sheets(game, doc, [sheet.id for sheet in gone]) if gone else doc


def free_aliases(
    doc: AnyDocument, sheet_id: str, family: Family, known: Aliases = ()
) -> tuple[tuple[str, str], ...]:
    """The known aliases, and a new one for each sheet whose id someone else in the file has."""
    own = {sheet.id for sheet in doc.family(sheet_id)} if doc.find(sheet_id) else set()
    strangers = {sheet.id for sheet in doc.sheets} - own
    aliases = dict(known)
    for sheet in family:
        while aliases.get(sheet.id, sheet.id) in strangers:
            aliases[sheet.id] = key_of(aliases.get(sheet.id, sheet.id), family[0].name)
    return tuple(aliases.items())


def aliases_by_name(ours: Family, theirs: Family) -> tuple[tuple[str, str], ...]:
    """Pair two families that were made apart: the characters, and their helpers of one name."""
    if ours[0].id == theirs[0].id:
        return ()
    unpaired = {name_key(sheet.name): sheet.id for sheet in ours[1:]}
    helpers = ((sheet.id, unpaired.pop(name_key(sheet.name), "")) for sheet in theirs[1:])
    return ((theirs[0].id, ours[0].id), *(pair for pair in helpers if pair[1]))


def digest_of(family: Family) -> str:
    return key_of(family)


def _renamed(sheets: Family, ids: Mapping[str, str]) -> Family:
    return tuple(roster.with_changed_ids(sheets, ids)) if ids else sheets
