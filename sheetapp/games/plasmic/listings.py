"""The catalogue, listings in words, and the GM's roll for a Magnitude."""

from fractions import Fraction
from functools import cache

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.odds import percent
from sheetapp.core.record import replace, with_item
from sheetapp.core.resources import catalogue
from sheetapp.games.plasmic.mind import spell_at, with_spell
from sheetapp.games.plasmic.model import Category, Listing, Option, Plasmic, Source

SOURCES: dict[Source, str] = {"book": "from the book", "house": "house spell", "table": ""}
_PERCENTS = {1: 90, 2: 9, 3: 1}
MAGNITUDE_ODDS = " · ".join(f"{m}: {percent(Fraction(n, 100))}" for m, n in _PERCENTS.items())


@cache
def shipped() -> tuple[Listing, ...]:
    return catalogue("plasmic", "spells", tuple[Listing, ...])


def on_offer(doc: Plasmic) -> tuple[Listing, ...]:
    return shipped() + tuple(own for own in doc.rules.spells if own.name.strip() and own.magnitude)


def rewritten(old: Listing, new: Listing) -> Listing:
    """Once its terms are changed, a listing is the table's, and no longer the book's or ours."""
    return new if old.is_same_spell(new) else replace(new, source="table")


def magnitude_name(listing: Listing) -> str:
    return f"Magnitude {listing.magnitude}" if listing.magnitude else "Draft"


def resettling_prices(listing: Listing) -> Category:
    prices = listing.resettling
    options = (
        Option(prices.accommodating, "accommodating"),
        Option(prices.normal, "normally"),
        Option(prices.unsettled, "unsettled"),
        Option(prices.settle, "to clear unsettled"),
    )
    return Category("Resettle", options)


def roll_magnitude(doc: Plasmic, sheet_id: str | None, index: int, dice: Dice) -> Outcome[Plasmic]:
    """For a listing on a sheet, or with no sheet, for one of the table's own."""
    wizard = None if sheet_id is None else doc.sheet(sheet_id)
    old = spell_at(wizard, index).listing if wizard else doc.rules.spells[index]
    (face,) = dice.roll([100], f"The Magnitude of {old.title}")
    magnitude = 1 + (face > _PERCENTS[1]) + (face > _PERCENTS[1] + _PERCENTS[2])
    new = rewritten(old, replace(old, magnitude=magnitude))
    if wizard:
        doc = doc.put(with_spell(wizard, index, replace(wizard.spells[index], listing=new)))
    else:
        doc = replace(doc, rules=replace(doc.rules, spells=with_item(doc.rules.spells, index, new)))
    entry = Entry(
        f"{new.title} has Magnitude {magnitude}",
        ("1 to 90 gives Magnitude 1, 91 to 99 gives 2, and 100 gives 3.",),
        (Throw((Face(100, face),)),),
    )
    return Outcome(doc, entry)
