"""Choosing a template, or making one, and picking aspects from it."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.rows import find_row
from sheetapp.games.elementals.model import Creature, Elementals, Template
from sheetapp.games.elementals.rules import catalogue, creation, templates
from sheetapp.games.elementals.views.shared.chips import (
    Chip,
    Chips,
    CreatureRef,
    house_legend,
    names_field,
)
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import draft_field, text_field
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, column, row, shown_when, stacked
from sheetapp.ui.pages.form import Form

_OWN = "Make my own"


def template_picker(form: Form, creature: CreatureRef) -> QWidget:
    def choose(sheet: Creature, template_id: str) -> Creature:
        template = find_row(_templates(creature.doc, sheet), template_id)
        if template is None or find_row(sheet.templates[:1], template_id):
            return sheet
        return creation.with_template(creature.doc.rules, sheet, template)

    choice = creature.via(lambda _: "", choose)
    chips = form.anchor("element", Chips(lambda each: choice.set(each, "Choose a template")))
    creature.with_doc(_template_chips).watch(chips, chips.show_chips)

    names = creature.via(_own_names, templates.with_own_names)
    aspects = form.anchor("template", names_field(names, "Its ten aspects"))
    name = text_field(creature.at(lambda c: c.templates[0].name), "Your element", "Such as Glass")
    own = column(stacked("Your element", name), stacked("Its ten aspects", aspects))
    is_own = creature.view(lambda c: bool(c.templates) and c.templates[0].own)
    return box(column(chips, shown_when(is_own, box(own, "inset"))))


def aspect_picker(form: Form, creature: CreatureRef) -> QWidget:
    def toggle(sheet: Creature, entry_id: str) -> Creature:
        return creation.with_pick_toggled(creature.doc.rules, sheet, entry_id)

    def add(sheet: Creature, name: str) -> Creature:
        return creation.with_written_in(creature.doc.rules, sheet, name)

    def write_in() -> None:
        if creature.via(lambda _: "", add).set(line.text(), "Write in an aspect"):
            line.clear()

    toggled = creature.via(lambda _: "", toggle)
    chips = form.anchor("aspects", Chips(lambda each: toggled.set(each, "Pick aspects")))
    offered = creature.with_doc(_aspect_chips)
    offered.watch(chips, chips.show_chips)
    line = draft_field(creature, "New aspect", "Write in an aspect")
    line.returnPressed.connect(write_in)
    legend = shown_when(offered.view(lambda all_: any(c.house for c in all_)), house_legend())
    none = shown_when(
        offered.view(lambda all_: not all_), Label("Choose an element first.", "small")
    )
    adder = Button("Add", write_in, name="Add the aspect")
    return box(column(chips, none, legend, row((line, 1), adder)))


def _own_names(creature: Creature) -> tuple[str, ...]:
    return templates.added_names(creature.templates[0]) if creature.templates else ()


def _templates(doc: Elementals, creature: Creature) -> list[Template]:
    """Lists the house's templates, the sheet's if the house lacks it, and one to make."""
    if creature.role == "npc":
        offered = list(catalogue.npc_templates(doc.rules))
    else:
        offered = list(catalogue.templates_for(doc.rules, "elemental"))
    first = catalogue.sheet_templates(doc.rules, creature)[:1]
    offered += [each for each in first if not find_row(offered, each.id)]
    return offered if any(each.own for each in first) else [*offered, creation.OWN_TEMPLATE]


def _template_chips(doc: Elementals, creature: Creature) -> list[Chip]:
    return [
        Chip(
            each.id,
            _OWN if each.own else each.title,
            find_row(creature.templates[:1], each.id) is not None,
            not each.own and not templates.book_names(each),
            each,
        )
        for each in _templates(doc, creature)
    ]


def _aspect_chips(doc: Elementals, creature: Creature) -> list[Chip]:
    """The first template's entries, then what is written in. A pick goes by the sheet's name."""
    picks = {
        a.id: Chip(a.id, a.title, True, a.house) for a in creature.aspects if a.kind == "template"
    }
    entries = catalogue.entries(catalogue.sheet_templates(doc.rules, creature)[:1])
    offered = {
        entry.id: Chip(entry.id, entry.name, False, entry.house)
        for entry in entries
        if entry.id in picks or not catalogue.is_held(creature, entry)
    }
    return list((offered | picks).values())
