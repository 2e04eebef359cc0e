"""A spell's listing, for a page and for a card."""

from sheetapp.core.blocks import Block, Card, Check, Checks, Figure, Text
from sheetapp.games.plasmic.model import Category, Listing, Option, Spell
from sheetapp.games.plasmic.rules.wording import research_state
from sheetapp.games.plasmic.text import (
    PLACE_NAMES,
    SOURCES,
    listing_notes,
    magnitude_name,
    resettling_prices,
    stage,
)

_COLUMNS = 4


def spell_card(spell: Spell) -> Card:
    listing = spell.listing
    parts: tuple[Block, ...] = (
        Text(listing.effect),
        *map(_prices, _categories(listing)),
        *(Text(text, f"{lead}.", True) for lead, text in listing_notes(Spell(listing)).items()),
        *([_marks(spell)] if spell.place == "mind" else []),
    )
    return Card(listing.title, parts, _about(spell))


def away_card(spell: Spell) -> Card:
    """The card of a spell that is out of mind, which says where it is."""
    card = spell_card(spell)
    where = PLACE_NAMES[spell.place]
    research = f" Research: {research_state(spell.research)}." if spell.research else ""
    return Card(
        card.title, (Text(f"{where}.{research}", "Out of mind."), *card.blocks), card.subtitle
    )


def listing_block(spell: Spell, number: int = 0, crowded: bool = False) -> Figure:
    """A listing with a column for each price. One with a `number` has its tags on the chart."""
    listing, card = spell.listing, spell_card(spell)
    notes = listing_notes(Spell(listing, "mind") if number else Spell(listing))
    drawn = {
        "number": number,
        "name": listing.title,
        "about": card.subtitle,
        "effect": listing.effect,
        "notes": tuple((f"{lead}.", text) for lead, text in notes.items()),
        "crowded": crowded,
    }
    return Figure("listing", (card,), drawn | _price_grid(_categories(listing)))


def blank_listing(number: int) -> Figure:
    free = Category("", tuple(Option(price) for price in range(_COLUMNS)))
    drawn = {"number": number, "name": "", "about": "", "effect": "", "notes": (), "crowded": True}
    return Figure("listing", (), drawn | _price_grid((free,) * 3 + _categories(Listing())))


def _price_grid(categories: tuple[Category, ...]) -> dict[str, object]:
    """Each category's options by price, where the last column has the dearer ones too.

    A row stops at its dearest option, which may run on to the edge. A column's share of the page
    goes by its longest option that does not.
    """
    rows = [
        [
            [(str(o.price), o.text) for o in each.options if min(o.price, _COLUMNS - 1) == column]
            for column in range(_COLUMNS)
        ]
        for each in categories
    ]
    for row in rows:
        while len(row) > 1 and not row[-1]:
            row.pop()
    bounded = [row if len(row) == _COLUMNS else row[:-1] for row in rows]
    lengths = (
        (len(text) for row in bounded if i < len(row) for _, text in row[i])
        for i in range(_COLUMNS)
    )
    shares = [min(45, max(14, *each, 0)) + 4 for each in lengths]
    return {"categories": [each.name for each in categories], "rows": rows, "shares": shares}


def _categories(listing: Listing) -> tuple[Category, ...]:
    return *listing.categories, resettling_prices(listing)


def _about(spell: Spell) -> str:
    written = "written" if spell.written else ""
    about = (magnitude_name(spell.listing), written, stage(spell), SOURCES[spell.listing.source])
    return " · ".join(filter(None, about))


def _prices(category: Category) -> Text:
    options = (f"({each.price})\N{NO-BREAK SPACE}{each.text}" for each in category.options)
    return Text("  ".join(options), f"{category.name}.")


def _marks(spell: Spell) -> Checks:
    marks = ("accommodating", "unsettled", "lost")
    return Checks(tuple(Check(mark, ticked=mark == spell.tag) for mark in marks), across=3)
