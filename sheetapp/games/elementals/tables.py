"""The tables of Tested on Elementals: the templates, and an NPC's columns."""

from collections.abc import Callable
from typing import get_args

from sheetapp.core.lens import Lens, lens
from sheetapp.core.record import Refused, replace
from sheetapp.core.tables.columns import (
    Column,
    choice_column,
    meter_column,
    parsed_column,
    prose_column,
    text_column,
)
from sheetapp.core.tables.forms import HouseTable, RowForm, with_secrets
from sheetapp.core.text import name_key
from sheetapp.games.elementals import text
from sheetapp.games.elementals.model import MAX_TEMPLATES, Being, Creature, Elementals, Template
from sheetapp.games.elementals.rules import catalogue, edits, templates


def _physical(template: Template) -> tuple[str, ...]:
    return tuple(entry.name for entry in template.aspects if entry.physical)


def _with_physical(template: Template, names: tuple[str, ...]) -> Template:
    offered, wanted = (
        {name_key(entry.name) for entry in template.aspects},
        set(map(name_key, names)),
    )
    for name in (name for name in names if name_key(name) not in offered):
        raise Refused(f"“{name[:40]}” is not one of its aspects.")
    entries = (
        replace(entry, physical=name_key(entry.name) in wanted) for entry in template.aspects
    )
    return replace(template, aspects=tuple(entries))


_ADDED = Lens(templates.added_names, templates.with_added_names)
_TEMPLATE_COLUMNS: list[Column[Template]] = [
    text_column("Template", lambda t: t.name, 110),
    choice_column(
        "Being", lambda t: t.being, {each: each.title() for each in get_args(Being)}, 100
    ),
    Column("From the book", lambda t: ", ".join(templates.book_names(t))),
    parsed_column("Aspects", _ADDED, edits.parse_names, ", ".join).also_headed("Additions"),
    parsed_column(
        "Physical", Lens(_physical, _with_physical), edits.parse_names, ", ".join
    ).in_file_only(),
]
TEMPLATES = HouseTable(
    "templates",
    "Templates",
    with_secrets(
        RowForm(
            "template", Template, _TEMPLATE_COLUMNS, copy=templates.duplicate, most=MAX_TEMPLATES
        )
    ),
    lens(lambda rules: rules.templates),
    templates.with_rules,
)


def npc_columns(now: Callable[[], Elementals]) -> list[Column[Creature]]:
    def natures() -> dict[str, str]:
        return {each.id: each.title for each in catalogue.npc_templates(now().rules)}

    def put_nature(creature: Creature, template_id: str) -> Creature:
        return edits.with_chosen_nature(now().rules, creature, template_id)

    def put_aspects(creature: Creature, line: str) -> Creature:
        return edits.with_typed_aspects(now().rules, creature, line)

    form: Column[Creature] = text_column("Form", lambda c: c.form)
    goal: Column[Creature] = text_column("Goal", lambda c: c.goal)
    return [
        Column("Nature", text.nature, 96, "choice", _first_template, put_nature, natures),
        Column("Aspects", text.aspect_line, put=put_aspects),
        meter_column("Points", lambda c: c.condition, 124),
        form.in_file_only(),
        goal.in_file_only(),
        prose_column("Facts", lambda c: c.facts),
    ]


def _first_template(creature: Creature) -> str:
    return creature.templates[0].id if creature.templates else ""
