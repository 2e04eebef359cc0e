"""What leaves a file. Everything handed to someone else goes through here."""

from typing import Any

from sheetapp.core.document import D, S
from sheetapp.core.game import Game
from sheetapp.core.record import replace

_CAMPAIGN_FIELDS = ("gm_notes", "tags", "present")


def character_copy(game: Game[D, Any], doc: D, sheet_id: str) -> D:
    """One sheet with its helpers and the house rules: no journal, and nothing of the GM's."""
    first, *helpers = (detached(game, sheet) for sheet in doc.family(sheet_id))
    return replace(game.empty(), rules=doc.rules, sheets=(replace(first, owner=""), *helpers))


def detached(game: Game[Any, S], sheet: S) -> S:
    """The sheet without what belongs to the GM's table."""
    return with_table_of(game, sheet, game.sheet_type(id=sheet.id))


def with_table_of(game: Game[Any, S], sheet: S, other: S) -> S:
    """The sheet, with what belongs to the GM's table taken from another."""
    names = _CAMPAIGN_FIELDS + game.campaign_fields
    return replace(sheet, **{name: getattr(other, name) for name in names})
