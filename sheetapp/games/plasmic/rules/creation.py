"""Making a wizard: the spells that a mind starts with."""

from sheetapp.core.record import Refused, replace
from sheetapp.games.plasmic.model import Listing, Spell, Wizard
from sheetapp.games.plasmic.rules.derived import capacity, is_rigid
from sheetapp.games.plasmic.rules.mind import with_listing, with_place, with_spell


def starting_spells_due(wizard: Wizard) -> int:
    """How many spells are still to choose. Spells that have since been lost still count."""
    if is_rigid(wizard):
        return 0
    return max(0, capacity(wizard) - sum(spell.place != "listed" for spell in wizard.spells))


def toggle_starting_spell(wizard: Wizard, listing: Listing) -> Wizard:
    """Take a spell into the mind, or put it back. A full mind is a hint, not a refusal."""
    wizard, spell = with_listing(wizard, listing)
    if spell.place != "mind":
        return with_spell(wizard, with_place(spell, "mind"))
    if spell.tag != "none" or spell.casting:  # or two clicks would clear the tag or the roll
        raise Refused(f"{spell.title} is in play. Release it on Play, or move it in the Spellbook.")
    wizard = with_spell(wizard, spell := with_place(spell, "listed"))
    if spell != Spell(listing, id=spell.id):  # something of the player's is on it
        return wizard
    return replace(wizard, spells=tuple(each for each in wizard.spells if each.id != spell.id))


def with_text(wizard: Wizard, listing: Listing) -> Wizard:
    """Give the wizard a written text of this spell."""
    wizard, spell = with_listing(wizard, listing)
    return with_spell(wizard, replace(spell, written=True))
