"""What leaves a file. Everything handed to someone else goes through here."""

from collections.abc import Iterable, Iterator
from typing import Any

from sheetapp.core.document import AnyDocument, D, S
from sheetapp.core.exchange import Exchange
from sheetapp.core.game import Game
from sheetapp.core.late import late_imports
from sheetapp.core.record import replace

with late_imports():
    from random import Random

    from sheetapp.core.campaign.roster import with_new_ids
    from sheetapp.core.gm_data import without_gm_data

STARTER_ID = "starter"


def character_copy(doc: D, sheet_id: str) -> D:
    """One sheet with its helpers and the house rules: no journal, and nothing of the GM's."""
    first, *helpers = doc.family(sheet_id)
    return without_gm_data(replace(doc, sheets=(replace(first, owner=""), *helpers)))


def starter(game: Game[D, Any], doc: D) -> D:
    """An unfilled character under these house rules, for any number of players to open."""
    bare = without_gm_data(replace(doc, sheets=()))
    return bare.put(game.new_sheet(bare, STARTER_ID))


def is_starter(doc: AnyDocument) -> bool:
    return doc.kind == "character" and doc.sheets[0].id == STARTER_ID


def as_new_character(doc: D, rng: Random) -> D:
    """What opening a starter gives: a character that no other player has, and at no table."""
    return replace(doc, sheets=tuple(with_new_ids(doc.sheets, rng)), exchange=Exchange())


def stat_blocks(game: Game[D, S], doc: D, sheets: Iterable[S], gm_notes: bool = False) -> str:
    """A paragraph of plain text for each sheet."""

    def lines(sheet: S) -> Iterator[str]:
        stats = game.stat_line(doc, sheet if gm_notes else without_gm_data(sheet))
        yield sheet.title
        yield "; ".join(f"{label}: {value}" for label, value in stats.items() if value)
        yield sheet.notes.strip()
        if gm_notes and sheet.gm_notes.strip():
            yield f"GM only: {sheet.gm_notes.strip()}"

    return "\n\n".join("\n".join(filter(None, lines(sheet))) for sheet in sheets)
