"""What is typed straight into the roster and the cast."""

from sheetapp.core.tables.columns import Column, in_window
from sheetapp.games.elementals.model import Creature, Elementals
from sheetapp.games.elementals.tables import npc_columns
from sheetapp.state.ref import FileRef


def columns(file: FileRef[Elementals]) -> list[Column[Creature]]:
    return in_window(npc_columns(file.get))
