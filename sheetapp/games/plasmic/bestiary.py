"""Wizards that come from another campaign."""

from sheetapp.core.record import replace
from sheetapp.games.plasmic.model import Wizard


def from_campaign(npc: Wizard) -> Wizard:
    """Forget the races and the thefts, which were with wizards who are not here."""
    return replace(npc, thefts=(), spells=tuple(replace(each, raced_by=()) for each in npc.spells))
