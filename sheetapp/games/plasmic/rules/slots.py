"""The numbered slots of a mind. What is in one keeps its number until it leaves."""

from collections.abc import Mapping
from typing import TypeVar

from sheetapp.core.record import replace
from sheetapp.games.plasmic.model import MAX_SPELLS, Spell, Theft, Wizard
from sheetapp.games.plasmic.rules.derived import capacity, in_mind, unread_thefts

H = TypeVar("H", Spell, Theft)
Held = Spell | Theft | None


def slots(wizard: Wizard) -> tuple[Held, ...]:
    """What each slot holds. What has no slot of its own takes the first free one.

    A mind that is or was overfull has more slots than room, up to the last that is in use.
    """
    placed: dict[int, Spell | Theft] = {}
    others: list[Spell | Theft] = []
    lodgers: tuple[Spell | Theft, ...] = (*in_mind(wizard), *unread_thefts(wizard))
    for held in lodgers:
        if 1 <= held.slot <= MAX_SPELLS and held.slot not in placed:
            placed[held.slot] = held
        else:
            others.append(held)
    waiting, count = iter(others), max(capacity(wizard), len(lodgers), *placed)
    return tuple(placed.get(number) or next(waiting, None) for number in range(1, count + 1))


def slot_numbers(wizard: Wizard) -> dict[str, int]:
    """The number of each spell and unread theft, by its id."""
    return {held.id: number for number, held in enumerate(slots(wizard), 1) if held}


def with_numbers(wizard: Wizard, numbers: Mapping[str, int]) -> Wizard:
    """Put these in their slots, and the rest in free ones. It stores none unless it must."""
    now = slot_numbers(wizard)
    if all(numbers.get(held_id, number) == number for held_id, number in now.items()):
        return wizard

    def numbered(held: H) -> H:
        return replace(held, slot=numbers.get(held.id, 0)) if held.id in now else held

    spells = tuple(numbered(each) for each in wizard.spells)
    return replace(wizard, spells=spells, thefts=tuple(numbered(each) for each in wizard.thefts))


def with_slots_of(before: Wizard, after: Wizard) -> Wizard:
    """`after`, with whatever is still in the mind where it was `before`."""
    return with_numbers(after, slot_numbers(before))


def with_key(wizard: Wizard, spell_id: str, number: int) -> Wizard:
    """Move a spell to a slot that is free."""
    return with_numbers(wizard, slot_numbers(wizard) | {spell_id: number})
