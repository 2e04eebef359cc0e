"""The House rules page: prices and templates."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.record import without_item
from sheetapp.games.elementals.model import Being, Elementals, Prices, Template
from sheetapp.games.elementals.rules import templates
from sheetapp.games.elementals.rules.creation import TEMPLATE_SIZE
from sheetapp.games.elementals.tables import TEMPLATES
from sheetapp.games.elementals.views.shared.chips import Chip, Chips, emblem, names_field
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import number_field, text_field
from sheetapp.ui.labels import Label, house_badge
from sheetapp.ui.layout import (
    STRETCH,
    Card,
    Repeated,
    Scrolled,
    box,
    column,
    row,
    shown_when,
    stacked,
)
from sheetapp.ui.pages.secrets import secret_tick
from sheetapp.ui.reflow import Flow
from sheetapp.ui.tables.exchange import Exchange
from sheetapp.ui.theme import px

_ABOUT = (
    "The book asks for ten aspects in each, and gives fewer. Its own are in plain text; "
    "those in the boxes are house additions, and yours to change."
)


def page(file: FileRef[Elementals]) -> QWidget:
    listed = file.via(TEMPLATES.rows, TEMPLATES.with_rows)

    def adder(text: str, being: Being) -> Button:
        def add() -> None:
            if listed.set((*listed.get(), Template(being=being)), "Add a template"):
                rows.widgets[-1].setFocus()

        return Button(text, add)

    rows = Repeated(listed, lambda each, i: _template(listed, each, i), column(gap=6))
    exchange = Exchange(rows, file.session, lambda: TEMPLATES.in_file(file.get()), listed.get)
    adders = row(
        adder("+ Element", "elemental"),
        adder("+ Kind of human", "human"),
        adder("+ Kind of animal", "animal"),
        exchange.button(TEMPLATES.title),
        STRETCH,
    )
    card = Card("Templates", Label(_ABOUT, "muted", True), rows, adders, aside=house_badge())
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


def _template(listed: Ref[tuple[Template, ...]], template: Ref[Template], i: int) -> QWidget:
    def remove() -> None:
        listed.set(without_item(listed.get(), i), "Remove a template")

    picture = Label()
    template.watch(picture, lambda each: picture.setPixmap(emblem(each).pixmap(px(26))))
    name = text_field(template.at(lambda t: t.name), f"Name of template {i + 1}", "Name")
    name.setFixedWidth(px(104))
    size = Label(template.view(lambda t: f"{len(t.aspects)} of {TEMPLATE_SIZE}"), "small")
    book = Label(template.view(lambda t: ", ".join(templates.book_names(t))), wrap=True)
    house = template.via(templates.added_names, templates.with_added_names)
    toggled = template.via(lambda _: "", templates.with_physical_toggled)
    physical = Chips(lambda entry_id: toggled.set(entry_id, "Change what is physical"))
    template.view(_physical_chips).watch(physical, physical.show_chips)
    sized = template.view(lambda t: t.being != "elemental")
    aspects = column(
        shown_when(template.view(templates.book_names), book),
        names_field(house, f"Additions to template {i + 1}"),
        shown_when(sized, box(row(Label("Physical", "small"), (physical, 1)))),
        gap=3,
    )
    button = Button("✕", remove, "quiet", f"Remove template {i + 1}")
    secret = secret_tick(template, f"Template {i + 1} is secret")
    line = box(row(picture, name, (aspects, 1), size, secret, button, gap=10), "inset")
    line.setFocusProxy(name)
    return line


def _physical_chips(template: Template) -> list[Chip]:
    entries = () if template.being == "elemental" else template.aspects
    return [Chip(entry.id, entry.name, entry.physical) for entry in entries]
