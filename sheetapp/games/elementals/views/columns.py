"""What is typed straight into the roster and the cast."""

from sheetapp.core.record import Refused
from sheetapp.core.rows import find_row
from sheetapp.games.elementals import text
from sheetapp.games.elementals.model import Creature, Elementals
from sheetapp.games.elementals.rules import catalogue, creation, edits
from sheetapp.state.ref import FileRef
from sheetapp.ui.tables.columns import Column, meter_column
from sheetapp.ui.theme import current


def columns(file: FileRef[Elementals]) -> list[Column[Creature]]:
    def natures() -> dict[str, str]:
        return {each.id: each.title for each in catalogue.npc_templates(file.get().rules)}

    def put_nature(creature: Creature, template_id: str) -> Creature:
        rules = file.get().rules
        template = find_row(rules.templates, template_id)
        if template is None or template_id == _first_template(creature):
            return creature
        return creation.with_nature(rules, _npc(creature, "element is"), template)

    def put_aspects(creature: Creature, line: str) -> Creature:
        return edits.with_typed_aspects(file.get().rules, _npc(creature, "aspects are"), line)

    return [
        Column("Nature", text.nature, 96, "choice", _first_template, put_nature, natures),
        Column("Aspects", text.aspect_line, 320 if current().scale <= 1 else 0, put=put_aspects),
        meter_column("Points", lambda c: c.condition, 124),
    ]


def _first_template(creature: Creature) -> str:
    return creature.templates[0].id if creature.templates else ""


def _npc(creature: Creature, what_is: str) -> Creature:
    if creature.role == "player":
        raise Refused(f"A player's {what_is} changed in Build.")
    return creature
