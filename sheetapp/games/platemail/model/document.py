"""What a file of Platemail stores."""

from typing import Annotated, Literal

from msgspec import Meta

from sheetapp.core.dice import MAX_POOL
from sheetapp.core.document import Document
from sheetapp.core.marks import InScene, Private
from sheetapp.core.record import Count, Record, Signed
from sheetapp.games.platemail import INFO
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.tables import Rules


class Strike(Record, frozen=True):
    """One die of a side's throw: its total, and its weapon's damage modifier."""

    total: Signed
    damage: Signed = 0


class Volley(Record, frozen=True):
    """The dice of a side's throw that are still to place."""

    side: str
    strikes: Annotated[tuple[Strike, ...], Meta(min_length=1, max_length=MAX_POOL)]


class Platemail(Document[Character], frozen=True, kw_only=True):
    format: Private[int] = INFO.format
    game: Private[Literal["platemail"]] = "platemail"
    rules: Rules = Rules()
    round: InScene[Count] = 1
    volley: InScene[Volley | None] = None
