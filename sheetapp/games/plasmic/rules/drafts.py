"""Finishing a draft: the GM's roll for its Magnitude."""

from itertools import accumulate

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Face, Throw
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row, with_row
from sheetapp.games.plasmic.model import Plasmic
from sheetapp.games.plasmic.rules.derived import MAGNITUDE_PERCENTS
from sheetapp.games.plasmic.rules.edits import edited_listing, with_rules
from sheetapp.games.plasmic.rules.mind import spell_of, with_spell
from sheetapp.games.plasmic.rules.wording import told


def roll_magnitude(doc: Plasmic, sheet_id: str, row_id: str, dice: Dice) -> Outcome[Plasmic]:
    """Roll for a draft on a sheet or, with no `sheet_id`, for one of the table's own."""
    spell = spell_of(doc.sheet(sheet_id), row_id) if sheet_id else None
    old = spell.listing if spell else find_row(doc.rules.spells, row_id)
    if old is None or old.magnitude:
        raise Refused("Only a draft has its Magnitude rolled.")
    (face,) = dice.roll([100], f"The Magnitude of {old.title}")
    magnitude = 1 + sum(face > most for most in accumulate(MAGNITUDE_PERCENTS.values()))
    new = edited_listing(old, replace(old, magnitude=magnitude), sheet_id)
    if spell:
        doc = doc.put(with_spell(doc.sheet(sheet_id), replace(spell, listing=new)))
    else:
        doc = with_rules(doc, replace(doc.rules, spells=with_row(doc.rules.spells, new)))
    entry = told(
        f"{new.title} has Magnitude {magnitude}",
        f"Magnitude {magnitude}",
        ("1 to 90 gives Magnitude 1, 91 to 99 gives 2, and 100 gives 3.",),
        (Throw((Face(100, face),)),),
    )
    return Outcome(doc, entry)
