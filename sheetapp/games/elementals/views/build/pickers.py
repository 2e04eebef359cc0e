"""Choosing a template, or making one, and picking aspects from it."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.text import key
from sheetapp.games.elementals.model import Creature, Elementals, Template
from sheetapp.games.elementals.rules import catalogue, creation
from sheetapp.games.elementals.views.shared.chips import (
    Chip,
    Chips,
    CreatureRef,
    aspect_chips,
    house_legend,
    names_field,
)
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import text_field
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, column, row, shown_when, stacked
from sheetapp.ui.pages.form import Form

_OWN = "Make my own"


def template_picker(form: Form, creature: CreatureRef) -> QWidget:
    def choose(sheet: Creature, name: str) -> Creature:
        chip = next(each for each in _template_chips(creature.doc, sheet) if each.name == name)
        assert chip.emblem
        return (
            sheet if chip.chosen else creation.with_template(creature.doc.rules, sheet, chip.emblem)
        )

    choice = creature.via(lambda _: "", choose)
    chips = form.anchor("element", Chips(lambda name: choice.set(name, "Choose a template")))
    creature.with_doc(_template_chips).watch(chips, chips.show_chips)

    first = creature.at(lambda c: c.templates[0])
    aspects = form.anchor("template", names_field(first.at(lambda t: t.house), "Its ten aspects"))
    name = text_field(first.at(lambda t: t.name), "Your element", "Such as Glass")
    own = column(stacked("Your element", name), stacked("Its ten aspects", aspects))
    is_own = creature.view(lambda c: bool(c.templates) and c.templates[0].own)
    return box(column(chips, shown_when(is_own, box(own, "inset"))))


def aspect_picker(form: Form, creature: CreatureRef) -> QWidget:
    def toggle(sheet: Creature, name: str) -> Creature:
        return creation.without_pick(sheet, name) if sheet.has(name) else add(sheet, name)

    def add(sheet: Creature, name: str) -> Creature:
        return creation.with_pick(creature.doc.rules, sheet, name)

    def write_in() -> None:
        if creature.via(lambda _: "", add).set(line.text(), "Write in an aspect"):
            line.clear()

    toggled = creature.via(lambda _: "", toggle)
    chips = form.anchor("aspects", Chips(lambda name: toggled.set(name, "Pick aspects")))
    offered = creature.with_doc(_aspect_chips)
    offered.watch(chips, chips.show_chips)
    line = Line("New aspect", "Write in an aspect")
    line.returnPressed.connect(write_in)
    legend = shown_when(offered.view(lambda all_: any(c.house for c in all_)), house_legend())
    none = shown_when(
        offered.view(lambda all_: not all_), Label("Choose an element first.", "small")
    )
    adder = Button("Add", write_in, name="Add the aspect")
    return box(column(chips, none, legend, row((line, 1), adder)))


def _template_chips(doc: Elementals, creature: Creature) -> list[Chip]:
    """The house's templates, the sheet's if the house lacks it, and one to make."""
    first = catalogue.latest(doc.rules, creature.templates[0]) if creature.templates else None
    offered = list(catalogue.templates_for(doc.rules, "elemental"))
    if creature.role == "npc":
        offered[:0] = catalogue.templates_for(doc.rules, "human") + catalogue.templates_for(
            doc.rules, "animal"
        )
    if first and not first.own and first not in offered:
        offered.append(first)
    chips = [Chip(each.title, each == first, not each.book, each) for each in offered]
    return [*chips, Chip(_OWN, bool(first and first.own), emblem=Template(own=True))]


def _aspect_chips(doc: Elementals, creature: Creature) -> list[Chip]:
    first = catalogue.latest(doc.rules, creature.templates[0]) if creature.templates else Template()
    elsewhere = {key(aspect.name) for aspect in creature.aspects if aspect.kind != "template"}
    written = (a for a in creature.aspects if a.kind == "template" and not first.offers(a.name))
    chips = (*aspect_chips(first, creature.has), *(Chip(a.name, True, a.house) for a in written))
    return [chip for chip in chips if key(chip.name) not in elsewhere]
