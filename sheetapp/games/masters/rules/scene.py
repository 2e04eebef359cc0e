"""Entering a scene, and ending what is left open in one."""

from collections.abc import Collection, Iterator

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.text import listed
from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules.changes import Change, with_nothing_open
from sheetapp.games.masters.rules.creation import with_own_conviction
from sheetapp.games.masters.rules.derived import is_out


def on_cast_changed(doc: Masters, sheet_ids: Collection[str]) -> Masters:
    """Roll the conviction of an NPC who enters without one, and let go of those who leave."""
    moved = (sheet for sheet in doc.sheets if sheet.id in sheet_ids)
    return doc.put(*(with_own_conviction(s) if s.present else with_nothing_open(s) for s in moved))


def end_scene(doc: Masters, sheet_ids: Collection[str]) -> Outcome[Masters]:
    fallen = [sheet for sheet in doc.sheets if sheet.id in sheet_ids and is_out(sheet)]
    doc, lines = forget_unfinished(doc, sheet_ids)
    if fallen:
        lines = (f"No conviction left: {listed(sheet.title for sheet in fallen)}.", *lines)
    return Outcome(doc, Entry("", lines))


def forget_unfinished(doc: Masters, sheet_ids: Collection[str]) -> Change:
    """Drop the attacks and speeches that were never answered, and the bends never finished."""
    waiting = [
        sheet
        for sheet in doc.sheets
        if sheet.id in sheet_ids and (sheet.attacks or sheet.speech_heard or sheet.bending)
    ]
    lines = tuple(f"{sheet.title} lets go of {listed(_unfinished(sheet))}." for sheet in waiting)
    return doc.put(*map(with_nothing_open, waiting)), lines


def _unfinished(master: Master) -> Iterator[str]:
    for attack in master.attacks:
        yield f"an unanswered attack for {attack.damage}"
    if master.speech_heard:
        yield f"an unanswered speech for {master.speech_heard}"
    if master.bending:
        yield f"the bent {master.bending.element}"
