"""The numbers that are typed straight into the roster and the cast."""

from collections.abc import Iterator

from sheetapp.core.record import replace
from sheetapp.core.tables.columns import Column, in_window
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.tables.npcs import npc_columns
from sheetapp.state.ref import FileRef

SIDE: Column[Character] = Column(
    "Side", lambda c: c.side_name, 84, put=lambda c, text: replace(c, side=text)
)


def columns(file: FileRef[Platemail]) -> list[Column[Character]]:
    return in_window(npc_columns())


def story(c: Character) -> Iterator[tuple[str, str]]:
    """What the GM builds on, for the Party page."""
    yield "Gifts and curses", ", ".join(each.full_title for each in c.gifts)
    yield "Abilities", ", ".join(each.title for each in c.live_abilities)
    yield "Spells", ", ".join(each.title for each in c.spells)
    yield "Patron", c.patron
