"""Resting, which brings dead dice back."""

from collections.abc import Collection

from sheetapp.core.campaign.passing_time import clocked
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row
from sheetapp.core.text import listed, plural
from sheetapp.games.masters.model import MAX_DICE, Die, Master, Masters
from sheetapp.games.masters.rules.changes import require, with_dice, with_nothing_open
from sheetapp.games.masters.rules.derived import dead_dice, is_out, live_dice
from sheetapp.games.masters.rules.scene import forget_unfinished


def rest_for_die(doc: Masters, sheet_id: str, die_id: str) -> Outcome[Masters]:
    master = doc.sheet(sheet_id)
    die = _dead_die(master, die_id)
    doc, forgotten = forget_unfinished(clocked(doc, [sheet_id], hours=1), [sheet_id])
    after = with_dice(doc.sheet(sheet_id), [replace(die, state="live", rested=False)])
    entry = Entry(f"{master.title} rests for 1 hour", (f"Live again: {die.name}.", *forgotten))
    return Outcome(doc.put(after), entry)


def rest_alone(doc: Masters, sheet_id: str, hours: int) -> Outcome[Masters]:
    doc, entry = rest(clocked(doc, [sheet_id], hours=hours), [sheet_id], hours)
    title = f"{doc.sheet(sheet_id).title} rests for {plural(hours, 'hour')}"
    return Outcome(doc, replace(entry, title=title))


def rest(doc: Masters, sheet_ids: Collection[str], hours: int) -> Outcome[Masters]:
    """Bring back a die an hour for each, the largest first. `swap_rested` changes which."""
    doc, forgotten = forget_unfinished(doc, sheet_ids)
    lines, rested = [], []
    for master in doc.sheets:
        if master.id in sheet_ids and not is_out(master) and (dead := dead_dice(master)):
            back = sorted(dead, key=lambda die: (-die.sides, die.id))[:hours]
            left = len(dead) - len(back)
            revived = (replace(die, state="live", rested=bool(left)) for die in back)
            rested.append(with_dice(master, revived))
            still = f" {plural(left, 'die is', 'dice are')} still dead." if left else ""
            lines.append(f"{master.title} gets back {listed(die.name for die in back)}.{still}")
    entry = Entry("", (*(lines or ["No die comes back."]), *forgotten))
    return Outcome(doc.put(*rested), entry)


def swappable_dice(master: Master) -> list[Die]:
    """The dice that the last rest chose, which the player may still change for others."""
    return [die for die in live_dice(master) if die.rested]


def swap_rested(doc: Masters, sheet_id: str, die_id: str, instead_of: str) -> Outcome[Masters]:
    master = doc.sheet(sheet_id)
    die, other = _dead_die(master, die_id), find_row(swappable_dice(master), instead_of)
    if other is None:
        raise Refused("Only a die that a rest has just brought back can be changed for another.")
    swapped = replace(die, state="live", rested=True), replace(other, state="dead", rested=False)
    line = f"Live again: {die.name}, instead of {other.name}."
    return Outcome(
        doc.put(with_dice(master, swapped)), Entry(f"{master.title} has rested", (line,))
    )


def fully_rested(master: Master) -> Master:
    """The sheet unhurt, with no dead die and nothing left to answer."""
    dice = (replace(die, state="live", rested=False) for die in dead_dice(master))
    return replace(with_dice(with_nothing_open(master), dice), conviction=master.full_conviction)


def new_session(doc: Masters, sheet_ids: Collection[str]) -> Outcome[Masters]:
    doc, entry = rest(doc, sheet_ids, MAX_DICE)
    house = "House rule: everyone has rested. Conviction stays as it is."
    return Outcome(doc, replace(entry, lines=(house, *entry.lines)))


def _dead_die(master: Master, die_id: str) -> Die:
    die = require(master.dice, die_id, "die")
    if die.state != "dead":
        raise Refused("Rest brings back a dead die, and that one is not.")
    return die
