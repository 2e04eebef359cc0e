"""Making a wizard: the spells that a mind starts with."""

from sheetapp.core.record import replace, without_item
from sheetapp.games.plasmic.model import Listing, Spell, Wizard
from sheetapp.games.plasmic.rules.derived import capacity, is_rigid
from sheetapp.games.plasmic.rules.mind import with_listing, with_place, with_spell


def starting_spells_due(wizard: Wizard) -> int:
    """A mind starts full. Spells that have since been lost still count."""
    if is_rigid(wizard):
        return 0
    return max(0, capacity(wizard) - sum(spell.place != "listed" for spell in wizard.spells))


def toggle_starting_spell(wizard: Wizard, listing: Listing) -> Wizard:
    """Take a spell into the mind, or put it back. A full mind is a hint, not a refusal."""
    wizard, index = with_listing(wizard, listing)
    spell = wizard.spells[index]
    spell = with_place(spell, "listed" if spell.place == "mind" else "mind")
    if spell == Spell(listing):  # nothing of the player's is on it
        return replace(wizard, spells=without_item(wizard.spells, index))
    return with_spell(wizard, index, spell)
