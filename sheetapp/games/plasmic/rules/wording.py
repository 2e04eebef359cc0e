"""The phrases that the rules put in the journal."""

from sheetapp.core.text import plural
from sheetapp.games.plasmic.model import DISCOVERED, Homing, Research, Spell, Wizard
from sheetapp.games.plasmic.rules.derived import capacity, in_mind


def fullness(wizard: Wizard) -> str:
    return f"The mind holds {len(in_mind(wizard))} of {capacity(wizard)}."


def loose_call(name: str) -> str:
    return f"{name} is loose. Anyone else with room may take it."


def verdict(margin: int) -> str:
    return f"{'won' if margin > 0 else 'lost'} by {abs(margin)}" if margin else "a tie"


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
