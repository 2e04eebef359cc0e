"""The spell editor: a player drafts a listing, and the GM finishes it."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.lens import Lens
from sheetapp.core.record import replace, without_item
from sheetapp.core.tables.columns import (
    Column,
    choice_column,
    number_column,
    text_column,
)
from sheetapp.core.tables.forms import RowForm
from sheetapp.games.plasmic.model import (
    MAX_CATEGORIES,
    MAX_PRICE,
    Category,
    Option,
    Plasmic,
    Resettling,
    Span,
)
from sheetapp.games.plasmic.rules.drafts import roll_magnitude
from sheetapp.games.plasmic.rules.edits import edited_listing
from sheetapp.games.plasmic.rules.wording import SPAN_NAMES
from sheetapp.games.plasmic.text import MAGNITUDE_ODDS
from sheetapp.games.plasmic.views.shared.refs import rules_ref, spell_ref
from sheetapp.games.plasmic.views.shared.sending import send_items
from sheetapp.state.ref import FileRef, Ref, row_ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.fields import bind, notes_field, number_field, text_field
from sheetapp.ui.controls.inputs import Segments
from sheetapp.ui.controls.rolling import RollBar
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Part, Repeated, box, column, row, shown_when, stacked
from sheetapp.ui.reflow import Flow
from sheetapp.ui.tables.list_editor import ListEditor

_LASTING: dict[Span | None, str] = {None: "No", **dict(SPAN_NAMES.items())}
_LASTS: Lens[Option, Span | None] = Lens(
    lambda option: option.span if option.lasts else None,
    lambda option, span: replace(option, lasts=span is not None, span=span or "open"),
)
_OPTION_COLUMNS: list[Column[Option]] = [
    text_column("Option", lambda option: option.text),
    number_column("Motivity", lambda option: option.price, most=MAX_PRICE, width=76),
    choice_column("Lasts", _LASTS, _LASTING, 124),
]
_GUIDE = (
    "A player names the spell, its effect and its categories. The GM prices them and gives it a "
    "Magnitude: it should do something at 0 motivity, and most castings have 3 to 5."
)
_TAG_HELP = "What the tag does to this spell, besides its price to resettle"
_RESETTLING: dict[str, Callable[[Resettling], int]] = {
    "accommodating": lambda prices: prices.accommodating,
    "normally": lambda prices: prices.normal,
    "unsettled": lambda prices: prices.unsettled,
    "clearing unsettled": lambda prices: prices.settle,
}


def editor(file: FileRef[Plasmic], sheet_id: str, row_id: str) -> QWidget:
    """Edit a listing on a sheet or, with no `sheet_id`, one of the table's own."""
    if sheet_id:
        stored = spell_ref(file.sheet(sheet_id), row_id).at(lambda spell: spell.listing)
    else:
        stored = row_ref(rules_ref(file).at(lambda rules: rules.spells), row_id)
    listing = stored.via(lambda whole: whole, partial(edited_listing, sheet_id=sheet_id))
    session = file.session

    def roll() -> None:
        session.roll(lambda doc, dice: roll_magnitude(doc, sheet_id, row_id, dice))

    def ways_to_send() -> Iterator[MenuItem]:
        return send_items(name, session, replace(listing.get(), id=listing.get().id or row_id))

    name = text_field(listing.at(lambda s: s.name), "Spell name", "Spell of…")
    send = MenuButton("Send", ways_to_send, name="Send the spell")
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
            _note(listing.at(lambda s: s.when_accommodating), "When accommodating", _TAG_HELP),
            _note(listing.at(lambda s: s.when_unsettled), "When unsettled", _TAG_HELP),
            Label("MAGNITUDE", "heading"),
            Flow(magnitude, shown_when(draft, box(rolling)), gap=12),
            _note(listing.at(lambda s: s.wrinkle), "Wrinkle"),
            _note(listing.at(lambda s: s.temperament), "Temperament", "As play reveals it"),
        ),
        "inset",
    )
    made.setFocusProxy(name)
    return made


def _note(text: Ref[str], name: str, placeholder: str = "") -> Part:
    return stacked(name, notes_field(text, name, placeholder, 1))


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
        made = box(
            column(head, ListEditor(options, RowForm("option", new, _OPTION_COLUMNS)), gap=2)
        )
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
