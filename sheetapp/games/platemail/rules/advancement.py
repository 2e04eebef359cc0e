"""Gaining a level."""

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import HEROIC_LEVEL, MAX_LEVEL
from sheetapp.games.platemail.rules import creation, derived


def level_up(doc: Platemail, sheet_id: str) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    if c.level >= MAX_LEVEL:
        raise Refused(f"A sheet goes up to level {MAX_LEVEL}.")
    raised = replace(c, level=c.level + 1)
    lines = [
        f"{name} {figure(c).total} → {figure(raised).total}."
        for name, figure in derived.FIGURES.values()
        if figure(c).total != figure(raised).total
    ]
    if creation.chosen_abilities(raised) < creation.most_abilities(raised.level):
        lines.append("There is room for a new ability.")
    if raised.level == HEROIC_LEVEL:
        lines.append("Heroic abilities and heroic combat are open.")
    if raised.level == doc.rules.superheroic_level:
        lines.append("Superheroic abilities are open.")
    return Outcome(doc.put(raised), Entry(f"{c.title} reaches level {raised.level}", tuple(lines)))
