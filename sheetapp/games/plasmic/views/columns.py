"""The numbers that are typed straight into the roster and the cast."""

from collections.abc import Iterator

from sheetapp.core.tables.columns import Column, in_window
from sheetapp.games.plasmic.model import Plasmic, Wizard
from sheetapp.games.plasmic.tables import npc_columns
from sheetapp.games.plasmic.text import holdings
from sheetapp.state.ref import FileRef


def columns(file: FileRef[Plasmic]) -> list[Column[Wizard]]:
    return in_window(npc_columns(file.get))


def story(wizard: Wizard) -> Iterator[tuple[str, str]]:
    yield from holdings(wizard).items()
