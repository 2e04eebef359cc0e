"""The catalogue, and the GM's roll for a Magnitude."""

from functools import cache

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import replace, with_item
from sheetapp.core.resources import catalogue
from sheetapp.games.plasmic.model import Listing, Plasmic
from sheetapp.games.plasmic.rules.edits import edited_listing
from sheetapp.games.plasmic.rules.mind import spell_at, with_spell

MAGNITUDE_PERCENTS = {1: 90, 2: 9, 3: 1}


@cache
def shipped() -> tuple[Listing, ...]:
    return catalogue("plasmic", "spells", tuple[Listing, ...])


def on_offer(doc: Plasmic) -> tuple[Listing, ...]:
    return shipped() + tuple(own for own in doc.rules.spells if own.name.strip() and own.magnitude)


def roll_magnitude(doc: Plasmic, sheet_id: str | None, index: int, dice: Dice) -> Outcome[Plasmic]:
    """For a listing on a sheet, or with no sheet, for one of the table's own."""
    wizard = None if sheet_id is None else doc.sheet(sheet_id)
    old = spell_at(wizard, index).listing if wizard else doc.rules.spells[index]
    (face,) = dice.roll([100], f"The Magnitude of {old.title}")
    magnitude = (
        1 + (face > MAGNITUDE_PERCENTS[1]) + (face > MAGNITUDE_PERCENTS[1] + MAGNITUDE_PERCENTS[2])
    )
    new = edited_listing(old, replace(old, magnitude=magnitude))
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


def lacks_prices(listing: Listing) -> bool:
    """Whether a listing has its Magnitude while a category still has no options."""
    return bool(listing.magnitude) and not all(each.options for each in listing.categories)
