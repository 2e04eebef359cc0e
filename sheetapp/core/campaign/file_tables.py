"""The tables of one file by name: the game's house tables and, in a campaign, the NPCs."""

import dataclasses
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from sheetapp.core.campaign import roster
from sheetapp.core.document import MAX_SHEETS, AnyDocument
from sheetapp.core.game import AnyGame
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import new_id
from sheetapp.core.tables.columns import Column, parsed_column, prose_column, text_column
from sheetapp.core.tables.forms import BY_NAME, FileTable, RowForm
from sheetapp.core.text import name_key

NPCS = "npcs"


def file_tables(game: AnyGame, doc: AnyDocument, rng: Random) -> dict[str, FileTable[Any]]:
    npcs = {NPCS: npc_table(game, doc, rng)} if doc.kind == "campaign" else {}
    return npcs | {each.name: each.in_file(doc) for each in game.house_tables(lambda: doc)}


def npc_table(game: AnyGame, doc: AnyDocument, rng: Random) -> FileTable[Any]:
    """The NPCs, each before its helpers. New ones go at the end, outside the scene."""
    everyone = roster.families(doc, (sheet.id for sheet in doc.roster))
    npcs = [sheet for family in everyone for sheet in family if sheet.role == "npc"]
    form = dataclasses.replace(
        _npc_form(game, doc, rng),
        elsewhere=_npc_form(game, game.new_campaign(), rng),
        most=MAX_SHEETS - len(doc.sheets) + len(npcs),
    )
    return FileTable("NPCs", form, npcs, partial(game.with_imported_npcs, doc))


def _npc_form(game: AnyGame, doc: AnyDocument, rng: Random) -> RowForm[Any]:
    titles = {sheet.id: sheet.title for sheet in doc.sheets}
    blank = game.new_sheet(doc, "new", "npc")

    def owner_name(sheet: Any) -> str:
        return str(titles.get(sheet.owner) or sheet.owner.removeprefix(BY_NAME))

    def finish(old: Any, sheet: Any, above: Sequence[Any]) -> Any:
        if sheet.owner.startswith(BY_NAME):
            sheet = replace(sheet, owner=_owner(doc, sheet, owner_name(sheet), above))
        titles[sheet.id] = sheet.title
        return sheet

    columns: list[Column[Any]] = [
        text_column("Name", lambda s: s.name),
        *game.npc_columns(lambda: doc),
        Column("Belongs to", owner_name, put=_with_owner_named),
        parsed_column("Tags", lambda s: s.tags, roster.parse_tags, ", ".join),
        prose_column("Notes", lambda s: s.notes),
        prose_column("GM notes", lambda s: s.gm_notes),
    ]
    return RowForm("NPC", lambda: replace(blank, id=new_id(rng)), columns, finish)


def _with_owner_named(sheet: Any, name: str) -> Any:
    return replace(sheet, owner=f"{BY_NAME}{name}" if name else "")


def _owner(doc: AnyDocument, sheet: Any, name: str, above: Sequence[Any]) -> str:
    """The id of the nearest NPC of this name, or else of a player's character."""
    named = (
        s
        for group in (reversed(above), doc.roster)
        for s in group
        if name_key(s.title) == name_key(name)
    )
    owner = next((each for each in named if each.id != sheet.id), None)
    if owner is None:
        raise Refused(f"Belongs to: nobody in the file or the rows above is named “{name[:40]}”.")
    link = owner
    while link and link.owner:
        if link.owner == sheet.id:
            raise Refused(f"Belongs to: {owner.title} is its own helper.")
        link = next(
            (s for g in (reversed(above), doc.sheets) for s in g if s.id == link.owner), None
        )
    return str(owner.id)
