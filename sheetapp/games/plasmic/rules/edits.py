"""Changes by hand that have knock-on effects."""

from collections.abc import Sequence

from sheetapp.core.record import replace
from sheetapp.games.plasmic.model import Listing


def edited_listing(old: Listing, new: Listing) -> Listing:
    """Once its terms are changed, a listing is the table's, and no longer the book's or ours."""
    return new if old.is_same_spell(new) else replace(new, source="table")


def merged_listing(old: Listing, new: Listing) -> Listing:
    """One's own notes on a spell's temperament are kept."""
    if old.temperament in new.temperament:
        return new
    added = "" if new.temperament in old.temperament else f"\n{new.temperament}"
    return replace(new, temperament=old.temperament + added)


def place_for(known: Sequence[Listing], new: Listing) -> tuple[int, bool]:
    """Where a received listing goes, and whether a different one of its name is there.

    A finished listing takes the place of its draft.
    """
    for i, old in enumerate(known):
        if old.is_same_spell(new):
            return i, False
    for i, old in enumerate(known):
        if old.title.casefold() == new.title.casefold():
            return i, bool(old.magnitude or not new.magnitude)
    return len(known), False
