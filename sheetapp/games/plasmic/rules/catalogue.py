"""The spells on offer: the catalogue's, and the table's own."""

from functools import cache

from sheetapp.core.resources import catalogue
from sheetapp.games.plasmic.model import Listing, Plasmic


@cache
def shipped() -> tuple[Listing, ...]:
    return catalogue("plasmic", "spells", tuple[Listing, ...])


def lacks_prices(listing: Listing) -> bool:
    """Whether a listing has its Magnitude while a category still has no options."""
    return bool(listing.magnitude) and not all(each.options for each in listing.categories)


def finished_table_spells(doc: Plasmic) -> tuple[Listing, ...]:
    return tuple(own for own in doc.rules.spells if own.name.strip() and own.magnitude)


def on_offer(doc: Plasmic) -> tuple[Listing, ...]:
    return shipped() + finished_table_spells(doc)
