"""Finishing a theft that was won on another laptop than its owner's.

It has two halves, in either order: the thief reads the listing, and the owner loses the spell.
A pasted listing does the first. The GM's campaign does whichever are left, and settles it.
"""

from collections.abc import Iterator
from contextlib import suppress

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row, with_row
from sheetapp.core.search import fold
from sheetapp.core.text import name_key
from sheetapp.games.plasmic.model import Listing, Plasmic, Spell, Theft, Wizard
from sheetapp.games.plasmic.rules.derived import is_exposed
from sheetapp.games.plasmic.rules.mind import spell_of, with_hosted, with_listing, without_hosted
from sheetapp.games.plasmic.rules.slots import slot_numbers, with_numbers, with_slots_of
from sheetapp.games.plasmic.rules.stealing import Target, check_not_shunned
from sheetapp.games.plasmic.rules.wording import fullness, told

_HELD = ("mind", "loose")


def read(doc: Plasmic, sheet_id: str, theft_id: str, listing: Listing) -> Outcome[Plasmic]:
    """Say which spell was won. It takes the slot that was held for it."""
    thief = doc.sheet(sheet_id)
    theft = _open_theft(thief, theft_id)
    if theft.spell_id:
        raise Refused("That spell has been read already.")
    check_not_shunned(thief, listing)
    after = _with_read(thief, replace(theft, settled=doc.kind == "campaign"), listing)
    lines = ("It is the spell that was won, and has no tag.", fullness(after))
    return Outcome(
        doc.put(after), told(f"{thief.title} reads {listing.title}", "In the mind", lines)
    )


def complete(doc: Plasmic, sheet_id: str, theft_id: str, source: Target) -> Outcome[Plasmic]:
    """Take the spell from its owner, and give the thief its listing if it is still unread.

    A loose spell may have gone home here before word came that the thief had it.
    """
    thief, owner = doc.sheet(sheet_id), doc.sheet(source.sheet_id)
    theft, spell = _open_theft(thief, theft_id), spell_of(owner, source.spell_id)
    if owner.id == thief.id or not _could_be(thief, theft, spell):
        raise Refused(f"{spell.title} is not the spell that {thief.title} took.")
    if spell.place != "gone":
        owner = without_hosted(owner, spell.id)
    settled = replace(theft, settled=True)
    if theft.spell_id:
        thief = _with_theft(thief, settled)
    else:
        thief = _with_read(thief, settled, spell.listing_with_id)
    lines = ("Its owner keeps only the listing.", fullness(thief))
    title = f"{thief.title} has {spell.title}"
    return Outcome(doc.put(owner, thief), told(title, "Stolen", lines))


def dismiss(doc: Plasmic, sheet_id: str, theft_id: str) -> Outcome[Plasmic]:
    """Settle a theft with no spell moved. If it is unread, its slot is free again."""
    thief = doc.sheet(sheet_id)
    after = _with_theft(thief, replace(_open_theft(thief, theft_id), settled=True))
    entry = told(f"A theft by {thief.title} is closed", "No spell moves", (fullness(after),))
    return Outcome(doc.put(after), entry)


def complete_certain(doc: Plasmic, sheet_id: str) -> tuple[Plasmic, tuple[Entry, ...]]:
    """Complete the thefts on a sheet that has just arrived, wherever there is no doubt.

    Any other waits for the GM on the Scene page, unless nothing of it is left to do.
    """
    entries = []
    for theft in doc.sheet(sheet_id).thefts:
        thief = doc.sheet(sheet_id)
        if source := _certain_source(doc, thief, theft):
            with suppress(Refused):
                doc, entry = complete(doc, sheet_id, theft.id, source)
                entries.append(entry)
        elif not theft.settled and not _is_waiting(doc, thief, theft):
            doc = doc.put(_with_theft(thief, replace(theft, settled=True)))
    return doc, tuple(entries)


def possible_sources(doc: Plasmic, thief: Wizard, theft: Theft) -> list[tuple[Wizard, Spell]]:
    """The spells that a theft could have taken, with their owners, the likeliest first."""

    def doubt(found: tuple[Wizard, Spell]) -> tuple[bool, ...]:
        owner, spell = found
        return not is_named(theft, spell.listing), not is_exposed(spell), not owner.present

    others = (owner for owner in doc.roster if owner.id != thief.id)
    found = ((o, spell) for o in others for spell in o.spells if _could_be(thief, theft, spell))
    return sorted(found, key=doubt)


def waiting(doc: Plasmic) -> Iterator[tuple[Wizard, Theft]]:
    """The thefts for the GM to complete: unread, or with the spell still in another mind."""
    for thief in doc.sheets:
        for theft in thief.thefts:
            if not theft.settled and _is_waiting(doc, thief, theft):
                yield thief, theft


def is_named(theft: Theft, listing: Listing) -> bool:
    return bool(theft.name) and fold(name_key(theft.name)) == fold(name_key(listing.name))


def _is_waiting(doc: Plasmic, thief: Wizard, theft: Theft) -> bool:
    return not theft.spell_id or bool(possible_sources(doc, thief, theft))


def _certain_source(doc: Plasmic, thief: Wizard, theft: Theft) -> Target | None:
    """The one exposed spell that the thief has named or read.

    With no name, its owner may have cast another since. If some wizard has lost that spell, the
    GM may have marked this very theft by hand.
    """
    read_as = find_row(thief.spells, theft.spell_id)
    found = [
        (owner, spell)
        for owner in doc.roster
        for spell in owner.spells
        if owner.id != thief.id and (is_exposed(spell) or spell.place == "gone")
        if (spell.listing_id == read_as.listing_id if read_as else is_named(theft, spell.listing))
    ]
    if len(found) != 1:
        return None
    ((owner, spell),) = found
    return Target(owner.id, spell.id) if is_exposed(spell) else None


def _could_be(thief: Wizard, theft: Theft, spell: Spell) -> bool:
    if not theft.spell_id:
        return spell.place != "listed"
    own = find_row(thief.spells, theft.spell_id)
    return own is not None and own.listing_id == spell.listing_id and spell.place in _HELD


def _open_theft(thief: Wizard, theft_id: str) -> Theft:
    theft = find_row(thief.thefts, theft_id)
    if theft is None or theft.settled:
        raise Refused("That theft is settled already.")
    return theft


def _with_theft(thief: Wizard, theft: Theft) -> Wizard:
    return with_slots_of(thief, replace(thief, thefts=with_row(thief.thefts, theft)))


def _with_read(thief: Wizard, theft: Theft, listing: Listing) -> Wizard:
    thief, spell = with_listing(thief, listing)
    after = with_hosted(_with_theft(thief, replace(theft, spell_id=spell.id)), listing)
    numbers = slot_numbers(thief)
    return with_numbers(after, numbers | {spell.id: numbers[theft.id]})
