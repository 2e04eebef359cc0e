"""Room in a mind, and spells entering and leaving it without a roll."""

from itertools import chain, count

from sheetapp.core.document import Outcome
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row, invented_id, with_row
from sheetapp.games.plasmic.model import MAX_SPELLS, Listing, Place, Plasmic, Spell, Tag, Wizard
from sheetapp.games.plasmic.rules.derived import (
    capacity,
    find_listing,
    in_mind,
    is_rigid,
    room_used,
)
from sheetapp.games.plasmic.rules.slots import with_slots_of
from sheetapp.games.plasmic.rules.wording import fullness, loose_call, told


def spell_of(wizard: Wizard, spell_id: str) -> Spell:
    if spell := find_row(wizard.spells, spell_id):
        return spell
    raise Refused("That spell is no longer on the sheet.")


def with_spell(wizard: Wizard, spell: Spell) -> Wizard:
    """Store a changed spell. As it comes or goes, the others keep their slots."""
    return with_slots_of(wizard, replace(wizard, spells=with_row(wizard.spells, spell)))


def with_listing(wizard: Wizard, listing: Listing) -> tuple[Wizard, Spell]:
    """The wizard with this spell in the spellbook, and its row. A draft of it is replaced.

    The row's id follows from the listing's, so a spell added on two laptops is one row.
    """
    if known := find_listing(wizard, listing):
        if known.listing.magnitude is None:
            known = replace(known, listing=with_temperament_of(listing, known.listing))
        return with_spell(wizard, known), known
    if len(wizard.spells) >= MAX_SPELLS:
        raise Refused(f"A spellbook holds {MAX_SPELLS} listings at most. Remove one first.")
    ids = chain([listing.id], (invented_id(listing.id, nth) for nth in count()))
    new = Spell(listing, id=next(each for each in ids if not find_row(wizard.spells, each)))
    return replace(wizard, spells=(*wizard.spells, new)), new


def with_temperament_of(new: Listing, old: Listing) -> Listing:
    """The new listing, with one's own notes on the spell's temperament kept."""
    if old.temperament in new.temperament:
        return new
    added = "" if new.temperament in old.temperament else f"\n{new.temperament}"
    return replace(new, temperament=old.temperament + added)


def magnitude_of(listing: Listing) -> int:
    if listing.magnitude is None:
        raise Refused(f"{listing.title} is only a draft. The GM must give it a Magnitude first.")
    return listing.magnitude


def check_not_hosted(wizard: Wizard, listing: Listing) -> None:
    if any(spell.listing_id == listing.id for spell in in_mind(wizard)):
        raise Refused(f"{wizard.title} already hosts {listing.title}.")


def room_error(wizard: Wizard, magnitude: int) -> str:
    """Why a spell of this magnitude would not fit, if it would not."""
    if is_rigid(wizard) and magnitude > 1:
        return f"No room: at Flexibility 0, {wizard.title} can host only a spell of Magnitude 1."
    if room_used(wizard) >= capacity(wizard):
        return f"No room: the mind of {wizard.title} is full. Release a spell first."
    return ""


def check_room(wizard: Wizard, listing: Listing) -> None:
    check_not_hosted(wizard, listing)
    if reason := room_error(wizard, magnitude_of(listing)):
        raise Refused(reason)


def with_hosted(wizard: Wizard, listing: Listing, tag: Tag = "none") -> Wizard:
    check_room(wizard, listing)
    wizard, spell = with_listing(wizard, listing)
    return with_spell(wizard, replace(with_place(spell, "mind"), tag=tag, research=None))


def with_place(spell: Spell, place: Place) -> Spell:
    """Move a spell. Its tag, slot and casting belong to one stay in one mind, and end with it."""
    if place == spell.place:
        return spell
    tag = spell.tag if place == "mind" else "none"
    return replace(out_of_reach(spell), place=place, tag=tag, casting=None, slot=0)


def out_of_reach(spell: Spell) -> Spell:
    """The spell once the race for it is over."""
    return replace(spell, just_cast=False, raced_by=())


def without_hosted(wizard: Wizard, spell_id: str, place: Place = "gone") -> Wizard:
    spell = spell_of(wizard, spell_id)
    if spell.place not in ("mind", "loose"):
        raise Refused(f"{wizard.title} does not have {spell.title}.")
    if spell.place == "mind" and spell.casting:
        raise Refused(f"{spell.title} is still being cast. Finish that first.")
    return with_spell(wizard, with_place(spell, place))


def release(doc: Plasmic, sheet_id: str, spell_id: str) -> Outcome[Plasmic]:
    wizard = doc.sheet(sheet_id)
    after, name = without_hosted(wizard, spell_id, "loose"), spell_of(wizard, spell_id).title
    entry = told(
        f"{wizard.title} releases {name}",
        "Released",
        (fullness(after),),
        say=loose_call(name),
    )
    return Outcome(doc.put(after), entry)


def lose(doc: Plasmic, sheet_id: str, spell_id: str) -> Outcome[Plasmic]:
    """Mark a spell as gone home, or gone to a thief whose sheet is elsewhere."""
    wizard = doc.sheet(sheet_id)
    after = without_hosted(wizard, spell_id)
    lines = (f"{wizard.title} keeps its listing.", fullness(after))
    title = f"{spell_of(wizard, spell_id).title} is gone"
    return Outcome(doc.put(after), told(title, "Gone", lines))


def move(doc: Plasmic, sheet_id: str, spell_id: str, to_id: str) -> Outcome[Plasmic]:
    """Move a spell from one mind, or from the air beside it, into another."""
    giver, taker = doc.sheet(sheet_id), doc.sheet(to_id)
    if giver.id == taker.id:
        raise Refused("A spell moves between two different minds.")
    listing = spell_of(giver, spell_id).listing_with_id
    giver, taker = without_hosted(giver, spell_id), with_hosted(taker, listing)
    lines = (f"From {giver.title}, and with no tag.", fullness(taker))
    entry = told(f"{taker.title} takes {listing.title}", "In another mind", lines)
    return Outcome(doc.put(giver, taker), entry)


def grant(doc: Plasmic, sheet_id: str, listing: Listing) -> Outcome[Plasmic]:
    """Put a spell in a mind, as if the wizard had had it all along."""
    after = with_hosted(doc.sheet(sheet_id), listing)
    entry = told(f"{after.title} hosts {listing.title}", "In the mind", (fullness(after),))
    return Outcome(doc.put(after), entry)
