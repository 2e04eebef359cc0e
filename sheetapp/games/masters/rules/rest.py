"""Resting, which brings dead dice back."""

from collections.abc import Sequence

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import listed, plural
from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules.derived import dead_dice


def rest(doc: Masters, sheet_id: str, dice: Sequence[int]) -> Outcome[Masters]:
    """An hour for each chosen dead die."""
    master = doc.sheet(sheet_id)
    if not dice or any(master.dice[i].state != "dead" for i in dice):
        raise Refused("Rest brings back a dead die, and none is chosen.")
    line = f"Live again: {listed(master.dice[i].name for i in dice)}."
    entry = Entry(f"{master.title} rests for {plural(len(dice), 'hour')}", (line,))
    return Outcome(doc.put(revived(master, dice)), entry)


def revived(master: Master, dice: Sequence[int]) -> Master:
    after = (replace(die, state="live") if i in dice else die for i, die in enumerate(master.dice))
    return replace(master, dice=tuple(after))


def rest_everyone(doc: Masters) -> Outcome[Masters]:
    tired = [(sheet, dead) for sheet in doc.sheets if (dead := dead_dice(sheet))]
    if not tired:
        raise Refused("Nobody has a dead die.")
    hours = max(len(dead) for _, dead in tired)
    lines = tuple(f"{s.title}: {plural(len(dead), 'die', 'dice')} back." for s, dead in tired)
    doc = doc.put(*(revived(sheet, dead) for sheet, dead in tired))
    return Outcome(doc, Entry(f"Everyone rests for {plural(hours, 'hour')}", lines))


def fully_rested(master: Master) -> Master:
    """The sheet unhurt, with no dead die and nothing left to answer."""
    after = revived(master, dead_dice(master))
    return replace(after, conviction=master.full_conviction, bending=None, speech_heard=0)
