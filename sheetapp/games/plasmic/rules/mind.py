"""Room in a mind, and spells entering and leaving it without a roll."""

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace, with_item, without_item
from sheetapp.games.plasmic.model import MAX_SPELLS, Listing, Place, Plasmic, Spell, Tag, Wizard
from sheetapp.games.plasmic.rules.derived import capacity, in_mind, is_rigid
from sheetapp.games.plasmic.rules.wording import fullness, loose_call


def spell_at(wizard: Wizard, index: int) -> Spell:
    if not 0 <= index < len(wizard.spells):
        raise Refused("That spell is no longer on the sheet.")
    return wizard.spells[index]


def with_spell(wizard: Wizard, index: int, spell: Spell) -> Wizard:
    return replace(wizard, spells=with_item(wizard.spells, index, spell))


def with_listing(wizard: Wizard, listing: Listing) -> tuple[Wizard, int]:
    """The wizard with this listing in the spellbook, and its position there."""
    if (index := wizard.find(listing)) is not None:
        return wizard, index
    if len(wizard.spells) >= MAX_SPELLS:
        raise Refused(f"A spellbook holds {MAX_SPELLS} listings at most. Remove one first.")
    return replace(wizard, spells=(*wizard.spells, Spell(listing))), len(wizard.spells)


def magnitude_of(listing: Listing) -> int:
    if listing.magnitude is None:
        raise Refused(f"{listing.title} is only a draft. The GM must give it a Magnitude first.")
    return listing.magnitude


def check_not_hosted(wizard: Wizard, listing: Listing) -> None:
    if any(wizard.spells[i].listing.is_same_spell(listing) for i in in_mind(wizard)):
        raise Refused(f"{wizard.title} already hosts {listing.title}.")


def room_error(wizard: Wizard, magnitude: int) -> str:
    """Why a spell of this magnitude would not fit, if it would not."""
    if is_rigid(wizard) and magnitude > 1:
        return f"No room: at Flexibility 0, {wizard.title} can host only a spell of Magnitude 1."
    if len(in_mind(wizard)) >= capacity(wizard):
        return f"No room: the mind of {wizard.title} is full. Release a spell first."
    return ""


def check_room(wizard: Wizard, listing: Listing) -> None:
    check_not_hosted(wizard, listing)
    if reason := room_error(wizard, magnitude_of(listing)):
        raise Refused(reason)


def with_hosted(wizard: Wizard, listing: Listing, tag: Tag = "none") -> Wizard:
    check_room(wizard, listing)
    wizard, index = with_listing(wizard, listing)
    return with_spell(
        wizard, index, replace(with_place(wizard.spells[index], "mind"), tag=tag, research=None)
    )


def with_place(spell: Spell, place: Place) -> Spell:
    """A tag and a casting belong to one stay in one mind."""
    if place == spell.place:
        return spell
    return replace(spell, place=place, tag="none", casting=None, just_cast=False)


def without_hosted(wizard: Wizard, index: int, place: Place = "gone") -> Wizard:
    spell = spell_at(wizard, index)
    if spell.place not in ("mind", "loose"):
        raise Refused(f"{wizard.title} does not have {spell.title}.")
    check_not_casting(wizard, spell)
    return with_spell(wizard, index, with_place(spell, place))


def release(doc: Plasmic, sheet_id: str, index: int) -> Outcome[Plasmic]:
    wizard = doc.sheet(sheet_id)
    after, name = without_hosted(wizard, index, "loose"), wizard.spells[index].title
    entry = Entry(f"{wizard.title} releases {name}", (fullness(after),), say=loose_call(name))
    return Outcome(doc.put(after), entry)


def lose(doc: Plasmic, sheet_id: str, index: int) -> Outcome[Plasmic]:
    """The spell has gone home, or to a thief whose sheet is elsewhere."""
    wizard = doc.sheet(sheet_id)
    after = without_hosted(wizard, index)
    lines = (f"{wizard.title} keeps its listing.", fullness(after))
    return Outcome(doc.put(after), Entry(f"{wizard.spells[index].title} is gone", lines))


def move(doc: Plasmic, sheet_id: str, index: int, to_id: str) -> Outcome[Plasmic]:
    """From one mind, or from the air beside it, into another."""
    giver, taker = doc.sheet(sheet_id), doc.sheet(to_id)
    if giver.id == taker.id:
        raise Refused("A spell moves between two different minds.")
    listing = spell_at(giver, index).listing
    giver, taker = without_hosted(giver, index), with_hosted(taker, listing)
    lines = (f"From {giver.title}, and with no tag.", fullness(taker))
    return Outcome(doc.put(giver, taker), Entry(f"{taker.title} takes {listing.title}", lines))


def grant(doc: Plasmic, sheet_id: str, listing: Listing) -> Outcome[Plasmic]:
    """The GM decides that a wizard has had this spell all along."""
    after = with_hosted(doc.sheet(sheet_id), listing)
    return Outcome(
        doc.put(after), Entry(f"{after.title} hosts {listing.title}", (fullness(after),))
    )


def end_effect(doc: Plasmic, sheet_id: str, index: int) -> Outcome[Plasmic]:
    wizard = doc.sheet(sheet_id)
    effect = wizard.effects[index]
    after = replace(wizard, effects=without_item(wizard.effects, index))
    return Outcome(doc.put(after), Entry(f"{effect.spell or 'An effect'} ends", (effect.text,)))


def check_not_casting(wizard: Wizard, spell: Spell) -> None:
    if spell.place == "mind" and spell.casting:
        raise Refused(f"{wizard.title} is still casting {spell.title}. Finish that first.")
