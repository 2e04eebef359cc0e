"""The spell editor: a player drafts a listing, and the GM finishes it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from sheetapp.core.record import without_item
from sheetapp.games.plasmic.model import (
    MAX_CATEGORIES,
    MAX_PRICE,
    Category,
    Listing,
    Option,
    Plasmic,
    Resettling,
)
from sheetapp.games.plasmic.rules import catalogue
from sheetapp.games.plasmic.rules.edits import edited_listing
from sheetapp.games.plasmic.text import MAGNITUDE_ODDS
from sheetapp.games.plasmic.views.shared.sending import send_items
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.buttons import Button, MenuButton
from sheetapp.ui.controls.fields import bind, notes_field, number_field, text_field
from sheetapp.ui.controls.inputs import Segments
from sheetapp.ui.controls.rolling import RollBar
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Flow, Repeated, box, column, row, shown_when, stacked
from sheetapp.ui.tables.columns import Column, check_column, number_column, text_column
from sheetapp.ui.tables.list_editor import ListEditor

_OPTION_COLUMNS: list[Column[Option]] = [
    text_column("Option", lambda option: option.text),
    number_column("Motivity", lambda option: option.price, most=MAX_PRICE, width=76),
    check_column("Lasts", lambda option: option.lasts, 56),
]
_GUIDE = (
    "A player names the spell, its effect and its categories. The GM prices them and gives it a "
    "Magnitude: it should do something at 0 motivity, and most castings have 3 to 5."
)
_RESETTLING: dict[str, Callable[[Resettling], int]] = {
    "accommodating": lambda prices: prices.accommodating,
    "normally": lambda prices: prices.normal,
    "unsettled": lambda prices: prices.unsettled,
    "clearing unsettled": lambda prices: prices.settle,
}


def editor(file: FileRef[Plasmic], sheet_id: str | None, index: int) -> QWidget:
    """For a listing on a sheet, or with no sheet, for one of the table's own."""
    stored: Ref[Listing] = file.at(lambda doc: doc.rules.spells[index])
    if sheet_id is not None:
        stored = file.sheet(sheet_id).at(lambda wizard: wizard.spells[index].listing)
    listing = stored.via(lambda whole: whole, edited_listing)
    session = file.session

    def roll() -> None:
        session.roll(lambda doc, dice: catalogue.roll_magnitude(doc, sheet_id, index, dice))

    name = text_field(listing.at(lambda s: s.name), "Spell name", "Spell of…")
    send = MenuButton(
        "Send", lambda: send_items(name, session, listing.get()), name="Send the spell"
    )
    magnitude: Segments[int | None] = Segments("Magnitude", {None: "Draft", 1: "1", 2: "2", 3: "3"})
    bind(magnitude, listing.at(lambda s: s.magnitude), "Magnitude")
    rolling = row(RollBar(session, roll, "Roll Magnitude"), Label(MAGNITUDE_ODDS, "small"))
    draft = listing.view(lambda s: s.magnitude is None)
    prices = listing.at(lambda s: s.resettling)
    resettling = (
        stacked(when.capitalize(), number_field(prices.at(pick), f"Resettle {when}", 0, MAX_PRICE))
        for when, pick in _RESETTLING.items()
    )
    made = box(
        column(
            shown_when(draft, Label(_GUIDE, "muted", wrap=True)),
            row((name, 1), send),
            notes_field(listing.at(lambda s: s.effect), "Effect", "What does it do?", 2),
            _categories(listing.at(lambda s: s.categories)),
            Label("MOTIVITY TO RESETTLE IT", "heading"),
            Flow(*resettling, gap=12),
            Label("MAGNITUDE", "heading"),
            Flow(magnitude, shown_when(draft, box(rolling)), gap=12),
            stacked("Wrinkle", notes_field(listing.at(lambda s: s.wrinkle), "Wrinkle", "", 1)),
            stacked(
                "Temperament, as play reveals it",
                notes_field(listing.at(lambda s: s.temperament), "Temperament", "", 1),
            ),
        ),
        "inset",
    )
    made.setFocusProxy(name)
    return made


def _categories(categories: Ref[tuple[Category, ...]]) -> QWidget:
    def one(category: Ref[Category], i: int) -> QWidget:
        def remove() -> None:
            categories.set(without_item(categories.get(), i), "Remove category")

        def new() -> Option:
            return Option(len(options.get()))

        options = category.at(lambda c: c.options)
        name = text_field(category.at(lambda c: c.name), f"Category {i + 1}", "Such as Duration")
        head = row(
            Label("Spend on", "strong"),
            (name, 1),
            Button("Remove", remove, "quiet", f"Remove category {i + 1}"),
        )
        made = box(column(head, ListEditor(options, _OPTION_COLUMNS, "option", new), gap=2))
        made.setFocusProxy(name)
        return made

    def add() -> None:
        if categories.set((*categories.get(), Category()), "Add category"):
            each.widgets[-1].setFocus()

    each = Repeated(categories, one, column(gap=10))
    more = shown_when(
        categories.view(lambda all_: len(all_) < MAX_CATEGORIES), Button("+ Category", add)
    )
    return box(column(each, row(more, STRETCH)))
