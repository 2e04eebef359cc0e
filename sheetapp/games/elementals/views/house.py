"""The House rules page: prices and templates."""

from PySide6.QtWidgets import QWidget

from sheetapp.games.elementals.model import Elementals, Prices, Template
from sheetapp.games.elementals.rules import templates
from sheetapp.games.elementals.rules.creation import TEMPLATE_SIZE
from sheetapp.games.elementals.tables import TEMPLATES
from sheetapp.games.elementals.text import HOUSE_MARK
from sheetapp.games.elementals.views.shared.chips import Chip, Chips, emblem
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import number_field
from sheetapp.ui.labels import Elided, Label, house_badge
from sheetapp.ui.layout import (
    STRETCH,
    Card,
    Scrolled,
    box,
    column,
    row,
    shown_when,
    stacked,
)
from sheetapp.ui.reflow import Flow
from sheetapp.ui.tables.detail import Detail
from sheetapp.ui.tables.list_editor import ListEditor
from sheetapp.ui.theme import px

_ABOUT = (
    "The book asks for ten aspects in each, and gives fewer. "
    "Those under Aspects are house additions, and yours to change."
)


def page(file: FileRef[Elementals]) -> QWidget:
    listed = file.via(TEMPLATES.rows, TEMPLATES.with_rows)
    editor = ListEditor(listed, TEMPLATES.form, fit=8).offer_spreadsheets(TEMPLATES.title)
    detail = Detail(editor.table, listed, _template)
    card = Card("Templates", Label(_ABOUT, "muted", True), editor, detail, aside=house_badge())
    editor.table.select_rows([0] if listed.get() else [])
    return Scrolled(column(_prices(file.at(lambda d: d.rules.prices)), card, STRETCH, gap=10))


def _prices(prices: Ref[Prices]) -> Card:
    offers = {
        "Raise an aspect": prices.at(lambda p: p.raise_aspect),
        "Template aspect": prices.at(lambda p: p.template_aspect),
        "Other aspect": prices.at(lambda p: p.custom_aspect),
        "New element": prices.at(lambda p: p.element),
    }
    fields = (stacked(name, number_field(ref, name, most=9999)) for name, ref in offers.items())
    changed = prices.view(lambda now: now != Prices())
    reset = Button("Use the book's prices", lambda: prices.set(Prices(), "Reset prices"), "quiet")
    parts = Flow(*fields, shown_when(changed, stacked("", reset)), gap=18)
    return Card("Prices in XP", parts, aside=shown_when(changed, house_badge()))


def _template(template: Ref[Template]) -> QWidget:
    """All of the selected template, for which its row may have no room."""
    picture = Label()
    template.watch(picture, lambda each: picture.setPixmap(emblem(each).pixmap(px(40))))
    toggled = template.via(lambda _: "", templates.with_physical_toggled)
    physical = Chips(lambda entry_id: toggled.set(entry_id, "Change what is physical"))
    template.view(_physical_chips).watch(physical, physical.show_chips)
    sized = template.view(lambda t: t.being != "elemental")
    aspects = column(
        Elided(
            template.view(lambda t: f"{t.title}: {len(t.aspects)} of {TEMPLATE_SIZE}"), "strong"
        ),
        Label(template.view(_names), wrap=True),
        shown_when(sized, box(column(Label("Tick those that are physical", "small"), physical))),
        gap=3,
    )
    return box(row(picture, (aspects, 1), gap=10, wraps=False), "inset")


def _names(template: Template) -> str:
    return ", ".join(e.name + (f" {HOUSE_MARK}" if e.house else "") for e in template.aspects)


def _physical_chips(template: Template) -> list[Chip]:
    entries = () if template.being == "elemental" else template.aspects
    return [Chip(entry.id, entry.name, entry.physical) for entry in entries]
