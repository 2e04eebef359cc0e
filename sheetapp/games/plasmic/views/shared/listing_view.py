"""A listing, set out to be read."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sheetapp.games.plasmic.model import Category, Option, Spell
from sheetapp.games.plasmic.text import SOURCES, listing_notes, magnitude_name, resettling_prices
from sheetapp.games.plasmic.views.shared.plasmid import Plasmid
from sheetapp.games.plasmic.views.shared.prices import Prices
from sheetapp.ui.labels import Elided, Label, house_badge
from sheetapp.ui.layout import STRETCH, box, column, row, set_shown
from sheetapp.ui.theme import px

_NOTES = ("Accommodating", "Unsettled", "Wrinkle", "Temperament")


class ListingView(QWidget):
    """Shows a listing. A `brief` one has no name or prices, for where there is little room."""

    def __init__(self, brief: bool = False) -> None:
        super().__init__()
        self._brief = brief
        self._plasmid, self._badge = Plasmid(40), house_badge()
        self._badge.setText("House spell")
        self._title, self._about = Label(look="subtitle", wrap=True), Elided(look="small")
        self._effect = Label(wrap=True)
        self._lines: list[tuple[QWidget, Label, Prices]] = []
        self._prices = column(gap=3)
        self._notes = {name: Label(look="small", wrap=True) for name in _NOTES}
        self._noted = {name: _headed(name, text)[0] for name, text in self._notes.items()}
        words = column(self._title, row(self._about, self._badge, STRETCH), gap=0)
        set_shown(self._title, not brief)
        set_shown(self._plasmid, not brief)
        lines = column(self._prices, *self._noted.values(), gap=3)
        self.setLayout(column(row(self._plasmid, (words, 1), gap=8), self._effect, lines))

    def show_spell(self, spell: Spell | None) -> None:
        set_shown(self, spell is not None)
        if spell is None:
            return
        listing = spell.listing
        self._plasmid.show_spell(spell)
        self._title.setText(spell.title)
        tag = "" if spell.tag == "none" else spell.tag
        source = "" if listing.source == "house" else SOURCES[listing.source]
        self._about.setText(" · ".join(filter(None, (magnitude_name(listing), tag, source))))
        set_shown(self._badge, listing.source == "house")
        self._effect.setText(listing.effect)
        notes = listing_notes(spell)
        for name in _NOTES:
            self._notes[name].setText(notes.get(name, ""))
            set_shown(self._noted[name], name in notes)
        if not self._brief:
            self._show_prices((*listing.categories, _resettling(spell)))

    def _show_prices(self, categories: tuple[Category, ...]) -> None:
        while len(self._lines) < len(categories):
            line, name = _headed("", prices := Prices())
            self._prices.addWidget(line)
            self._lines.append((line, name, prices))
        for i, (line, name, prices) in enumerate(self._lines):
            set_shown(line, i < len(categories))
            if i < len(categories):
                name.setText(categories[i].name.upper())
                prices.show_options(categories[i].options)


def _headed(text: str, part: QWidget) -> tuple[QWidget, Label]:
    name = Elided(text.upper(), "heading")
    name.setFixedWidth(px(108))
    layout = row(name, (part, 1), gap=3)
    layout.setAlignment(name, Qt.AlignmentFlag.AlignTop)
    return box(layout), name


def _resettling(spell: Spell) -> Category:
    """The prices of resettling: for a spell in the mind, only those of its tag."""
    if spell.place != "mind":
        return resettling_prices(spell.listing)
    prices = spell.listing.resettling
    options = {
        "none": (Option(prices.normal, "to keep it"),),
        "accommodating": (Option(prices.accommodating, "to keep it"),),
        "unsettled": (
            Option(prices.unsettled, "to keep it"),
            Option(prices.settle, "to clear unsettled too"),
        ),
    }
    return Category("Resettle", options[spell.tag])
