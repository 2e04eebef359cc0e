"""Choosing the measures that a bend has won."""

from collections.abc import Sequence

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.masters.model import Masters

# Each measure, and how often it can be chosen. Ruling: only the doublings repeat.
MEASURES = {
    "Double its amount": 2,
    "Double its intensity": 2,
    "Move it against its nature": 1,
    "Summon it from nothing": 1,
    "Give it a shape": 1,
    "Make it last after you leave": 1,
}


def choose_measures(doc: Masters, sheet_id: str, chosen: Sequence[str]) -> Outcome[Masters]:
    master = doc.sheet(sheet_id)
    bending = master.bending
    if bending is None or not bending.measures:
        raise Refused("There are no measures to choose.")
    if len(chosen) != bending.measures:
        raise Refused(f"Choose {plural(bending.measures, 'measure')}, not {len(chosen)}.")
    if any(chosen.count(measure) > MEASURES.get(measure, 0) for measure in chosen):
        raise Refused("Only the two doublings can be chosen twice.")
    left = replace(bending, measures=0) if bending.to_strike else None
    lines = tuple(f"{m}, twice." if chosen.count(m) > 1 else f"{m}." for m in dict.fromkeys(chosen))
    entry = Entry(f"{master.title} bends {bending.element}", lines)
    return Outcome(doc.put(replace(master, bending=left)), entry)
