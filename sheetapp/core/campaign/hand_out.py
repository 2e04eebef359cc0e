"""What leaves a file. Everything handed to someone else goes through here."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from sheetapp.core.campaign.roster import with_new_ids
from sheetapp.core.document import AnyDocument, D, S
from sheetapp.core.game import Game
from sheetapp.core.record import replace

STARTER_ID = "starter"
_CAMPAIGN_FIELDS = ("gm_notes", "tags", "present")


def character_copy(game: Game[D, Any], doc: D, sheet_id: str) -> D:
    """One sheet with its helpers and the house rules: no journal, and nothing of the GM's."""
    first, *helpers = (without_gm_data(game, sheet) for sheet in doc.family(sheet_id))
    return replace(game.empty(), rules=doc.rules, sheets=(replace(first, owner=""), *helpers))


def without_gm_data(game: Game[Any, S], sheet: S) -> S:
    """The sheet without what belongs to the GM's table."""
    return with_gm_data_of(game, sheet, game.sheet_type(id=sheet.id))


def with_gm_data_of(game: Game[Any, S], sheet: S, other: S) -> S:
    """The sheet, with what belongs to the GM's table taken from another."""
    names = _CAMPAIGN_FIELDS + game.campaign_fields
    return replace(sheet, **{name: getattr(other, name) for name in names})


def starter(game: Game[D, Any], doc: D) -> D:
    """An unfilled character under these house rules, for any number of players to open."""
    bare = replace(game.empty(), rules=doc.rules)
    return bare.put(game.new_sheet(bare, STARTER_ID))


def is_starter(doc: AnyDocument) -> bool:
    return doc.kind == "character" and doc.sheets[0].id == STARTER_ID


def as_new_character(doc: D, rng: Random) -> D:
    """What opening a starter gives: a character that no other player has."""
    return replace(doc, sheets=tuple(with_new_ids(doc.sheets, rng)))


def stat_blocks(game: Game[D, S], doc: D, sheets: Iterable[S], gm_notes: bool = False) -> str:
    """A paragraph of plain text for each sheet."""

    def lines(sheet: S) -> Iterator[str]:
        stats = game.stat_line(doc, sheet if gm_notes else without_gm_data(game, sheet))
        yield sheet.title
        yield "; ".join(f"{label}: {value}" for label, value in stats.items() if value)
        yield sheet.notes.strip()
        if gm_notes and sheet.gm_notes.strip():
            yield f"GM only: {sheet.gm_notes.strip()}"

    return "\n\n".join("\n".join(filter(None, lines(sheet))) for sheet in sheets)
