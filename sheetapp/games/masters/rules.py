"""What a Master does without rolling: choose measures, rest, set right and fulfil."""

from collections.abc import Sequence

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace, with_item
from sheetapp.core.text import listed, plural
from sheetapp.games.masters.conviction import check_not_retired, weaken
from sheetapp.games.masters.model import Calling, Master, Masters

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
    lines = tuple(f"{m}{', twice' * (chosen.count(m) > 1)}." for m in dict.fromkeys(chosen))
    entry = Entry(f"{master.title} bends {bending.element}", lines)
    return Outcome(doc.put(replace(master, bending=left)), entry)


def rest(doc: Masters, sheet_id: str, dice: Sequence[int]) -> Outcome[Masters]:
    """An hour for each chosen dead die."""
    master = doc.sheet(sheet_id)
    if not dice or any(master.dice[i].state != "dead" for i in dice):
        raise Refused("Rest brings back a dead die, and none is chosen.")
    line = f"Live again: {listed(master.dice[i].name for i in dice)}."
    entry = Entry(f"{master.title} rests for {plural(len(dice), 'hour')}", (line,))
    return Outcome(doc.put(revived(master, dice)), entry)


def dead_dice(master: Master) -> list[int]:
    return [i for i, die in enumerate(master.dice) if die.state == "dead"]


def revived(master: Master, dice: Sequence[int]) -> Master:
    after = (replace(die, state="live") if i in dice else die for i, die in enumerate(master.dice))
    return replace(master, dice=tuple(after))


def set_right(doc: Masters, sheet_id: str, regret_index: int, die_index: int) -> Outcome[Masters]:
    master = doc.sheet(sheet_id)
    regret, die = master.regrets[regret_index], master.dice[die_index]
    check_not_retired(master)
    if regret.set_right:
        raise Refused("That regret has been set right already.")
    if die.state == "given up":
        raise Refused("That die has been given up already.")
    after = replace(
        master,
        conviction=max(master.conviction, master.full_conviction),
        regrets=with_item(master.regrets, regret_index, replace(regret, set_right=True)),
        dice=with_item(master.dice, die_index, replace(die, state="given up")),
    )
    lines = (
        regret.text or f"A regret of {regret.kind}.",
        f"Conviction {master.conviction} → {after.conviction}. {die.name} is given up for good.",
    )
    return Outcome(doc.put(after), Entry(f"{master.title} sets a regret right", lines))


def fulfil(doc: Masters, sheet_id: str, index: int) -> Outcome[Masters]:
    master = doc.sheet(sheet_id)
    calling = master.callings[index]
    if calling.fulfilled:
        raise Refused("That calling has been fulfilled already.")
    if not calling.atrocity.strip() and not calling.pledge.strip():
        raise Refused("Write the calling first.")
    callings = (*with_item(master.callings, index, replace(calling, fulfilled=True)), Calling())
    doc = doc.put(replace(master, callings=callings))
    lines = [calling.pledge or calling.atrocity]
    opposed = [each for each in doc.institutions if each.opposes == calling.atrocity != ""]
    for institution in opposed:
        doc, weakened = weaken(doc, institution, institution.power // 2)
        lines += weakened
    say = "" if opposed else "The institution that opposes me loses half its power."
    entry = Entry(f"{master.title} fulfils a calling", (*lines, "Write a new calling."), say=say)
    return Outcome(doc, entry)
