"""What follows from a wizard's stored fields."""

from sheetapp.core.record import replace
from sheetapp.core.rows import find_row
from sheetapp.games.plasmic.model import (
    STATS,
    Effect,
    Item,
    Listing,
    Spell,
    Spending,
    Tag,
    Theft,
    Wizard,
)

MAGNITUDE_PERCENTS = {1: 90, 2: 9, 3: 1}
_CAPACITIES = (1, 3, 5, 7)


def stat_points(wizard: Wizard) -> int:
    return sum(map(wizard.rating, STATS))


def book_capacity(wizard: Wizard) -> int:
    return _CAPACITIES[min(wizard.flexibility, 3)]


def capacity(wizard: Wizard) -> int:
    return book_capacity(wizard) if wizard.capacity_override is None else wizard.capacity_override


def is_rigid(wizard: Wizard) -> bool:
    """Whether the mind has no Flexibility, so that it starts empty and takes only Magnitude 1."""
    return wizard.flexibility == 0 and wizard.capacity_override is None


def in_mind(wizard: Wizard) -> tuple[Spell, ...]:
    return tuple(spell for spell in wizard.spells if spell.place == "mind")


def unread_thefts(wizard: Wizard) -> tuple[Theft, ...]:
    return tuple(theft for theft in wizard.thefts if not theft.spell_id and not theft.settled)


def room_used(wizard: Wizard) -> int:
    return len(in_mind(wizard)) + len(unread_thefts(wizard))


def is_left_to_gm(spell: Spell) -> bool:
    return isinstance(spell.casting, Spending) and spell.casting.left_to_gm


def being_cast(wizard: Wizard) -> Spell | None:
    """The spell whose casting must be finished before another is begun."""
    return next((s for s in in_mind(wizard) if s.casting and not is_left_to_gm(s)), None)


def open_spending(wizard: Wizard) -> Spending | None:
    """The motivity still to spend, if that casting has come so far."""
    spell = being_cast(wizard)
    return spell.casting if spell and isinstance(spell.casting, Spending) else None


def is_exposed(spell: Spell) -> bool:
    """Whether a rival can go after the spell now."""
    return spell.place == "loose" or (spell.place == "mind" and spell.just_cast)


def find_listing(wizard: Wizard, listing: Listing) -> Spell | None:
    """The wizard's own row for this spell."""
    return next((spell for spell in wizard.spells if spell.listing_id == listing.id), None)


def linked_name(wizard: Wizard, row: Effect | Item) -> str:
    """The present name of the spell that an effect comes from, or that an item houses."""
    spell = find_row(wizard.spells, row.spell_id)
    return spell.title if spell else row.spell


def named_items(wizard: Wizard) -> tuple[Item, ...]:
    """The items, each with the present name of the spell that it houses."""
    return tuple(replace(item, spell=linked_name(wizard, item)) for item in wizard.items)


def tag_effect(listing: Listing, tag: Tag) -> str:
    """What the listing says that this tag does, besides the price of resettling."""
    effects = {"accommodating": listing.when_accommodating, "unsettled": listing.when_unsettled}
    return effects.get(tag, "").strip()
