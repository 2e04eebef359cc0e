"""What is typed straight into the roster and the cast."""

from sheetapp.core.record import Refused
from sheetapp.games.elementals import text
from sheetapp.games.elementals.model import Creature, Elementals
from sheetapp.games.elementals.rules import edits
from sheetapp.games.elementals.text import aspect_line
from sheetapp.state.ref import FileRef
from sheetapp.ui.tables.columns import Column, meter_column
from sheetapp.ui.theme import current


def columns(file: FileRef[Elementals]) -> list[Column[Creature]]:
    def put_aspects(creature: Creature, text: str) -> Creature:
        if creature.role == "player":
            raise Refused("A player's aspects are changed in Build.")
        return edits.with_typed_aspects(file.get().rules, creature, text)

    return [
        Column("Nature", text.nature, 84),
        Column("Aspects", aspect_line, 320 if current().scale <= 1 else 0, put=put_aspects),
        meter_column("Points", lambda c: c.condition, 124),
    ]
