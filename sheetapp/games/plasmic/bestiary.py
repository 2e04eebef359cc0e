"""Wizards that come from another campaign."""

from sheetapp.core.record import replace
from sheetapp.games.plasmic.model import Wizard
from sheetapp.games.plasmic.rules.slots import with_slots_of


def from_campaign(npc: Wizard) -> Wizard:
    """Forget the races and the thefts, which were with wizards who are not here."""
    spells = tuple(replace(each, raced_by=()) for each in npc.spells)
    return with_slots_of(npc, replace(npc, thefts=(), spells=spells))
