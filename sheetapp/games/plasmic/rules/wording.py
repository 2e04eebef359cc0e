"""The phrases that the rules put in the journal."""

from sheetapp.core.journal import Entry, Throw
from sheetapp.core.text import plural
from sheetapp.games.plasmic.model import DISCOVERED, Homing, Research, Span, Spell, Theft, Wizard
from sheetapp.games.plasmic.rules.derived import capacity, room_used, tag_effect

SPAN_NAMES: dict[Span, str] = {
    "minutes": "A minute or so",
    "hour": "An hour",
    "night": "A night",
    "day": "A day",
    "open": "Until ended",
}


def told(
    title: str,
    result: str,
    lines: tuple[str, ...] = (),
    throws: tuple[Throw, ...] = (),
    say: str = "",
) -> Entry:
    """An entry whose title says who did what to which spell, over its `result` in Last roll."""
    return Entry(title, lines, throws, say, action=title, result=result)


def fullness(wizard: Wizard) -> str:
    return f"The mind holds {room_used(wizard)} of {capacity(wizard)}."


def loose_call(name: str) -> str:
    return f"{name} is loose. Anyone else with room may take it."


def fate(spell: Spell, homing: Homing) -> str:
    if homing == "leave":
        return "It leaves the mind"
    if homing == "settle":
        return "It stays, and is unsettled no more"
    return "It stays, still unsettled" if spell.tag == "unsettled" else "It stays"


def research_state(research: Research) -> str:
    spent = f"{plural(research.months, 'month')} spent"
    if research.margin is None:
        return f"{spent}, with nothing to show" if research.months else "the first year has begun"
    if research.margin >= DISCOVERED:
        return f"{spent}; discovered, and waiting for room"
    return f"{spent}; margin {research.margin}, so {6 * (DISCOVERED - research.margin)} to go"


def verdict(margin: int) -> str:
    if margin > 0:
        return f"won by {margin}"
    return f"lost by {-margin}" if margin else "a tie"


def tag_lines(spell: Spell) -> tuple[str, ...]:
    """What the spell's tag does, if it has one and its listing says."""
    effect = tag_effect(spell.listing, spell.tag)
    return (f"{spell.tag.capitalize()}: {effect}",) if effect else ()


def theft_name(theft: Theft) -> str:
    return theft.name.strip() or "an unread spell"
