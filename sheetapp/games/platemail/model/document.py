"""What a file of Platemail stores."""

from typing import Annotated, Literal

from msgspec import Meta

from sheetapp.core.dice import MAX_POOL
from sheetapp.core.document import Document
from sheetapp.core.marks import InScene, Own, Private
from sheetapp.core.record import Count, Record, Signed
from sheetapp.games.platemail import INFO
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.tables import MAX_TARGET, Rules, Target

Combat = Literal["skirmish", "duel", "joust", "heroic", "magic"]


class Strike(Record, frozen=True):
    """One die of a side's throw: its total, and its weapon's damage modifier."""

    total: Signed
    damage: Signed = 0


class Volley(Record, frozen=True):
    """The dice of a skirmish throw that are still to place.

    `called_acs` are those of foes on other laptops. Sixes were rolled again up to `best_ac`.
    """

    side: str
    strikes: Annotated[tuple[Strike, ...], Meta(min_length=1, max_length=MAX_POOL)]
    called_acs: Annotated[tuple[Target, ...], Meta(max_length=MAX_TARGET + 1)] = ()
    best_ac: Target = MAX_TARGET


class Platemail(Document[Character], frozen=True, kw_only=True):
    format: Private[int] = INFO.format
    game: Private[Literal["platemail"]] = "platemail"
    rules: Own[Rules] = Rules()
    round: InScene[Count] = 1
    last_fought: InScene[Combat] = "skirmish"
    volley: InScene[Volley | None] = None
