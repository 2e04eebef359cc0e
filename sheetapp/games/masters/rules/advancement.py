"""Setting a regret right, and fulfilling a calling."""

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row, invented_id, with_row
from sheetapp.games.masters.model import Calling, CallingLink, Masters
from sheetapp.games.masters.rules.changes import require
from sheetapp.games.masters.rules.damage import check_not_retired
from sheetapp.games.masters.rules.derived import is_written
from sheetapp.games.masters.rules.institutions import halve_for, is_linked


def set_right(doc: Masters, sheet_id: str, regret_id: str, die_id: str) -> Outcome[Masters]:
    master = doc.sheet(sheet_id)
    regret, die = require(master.regrets, regret_id, "regret"), require(master.dice, die_id, "die")
    check_not_retired(master)
    if regret.set_right:
        raise Refused("That regret has been set right already.")
    if die.state == "given up":
        raise Refused("That die has been given up already.")
    after = replace(
        master,
        conviction=max(master.conviction, master.full_conviction),
        regrets=with_row(master.regrets, replace(regret, set_right=True)),
        dice=with_row(master.dice, replace(die, state="given up")),
    )
    lines = (
        regret.text or f"A regret of {regret.kind}.",
        f"Conviction {master.conviction} → {after.conviction}. {die.name} is given up for good.",
    )
    return Outcome(doc.put(after), Entry(f"{master.title} sets a regret right", lines))


def fulfil(doc: Masters, sheet_id: str, calling_id: str) -> Outcome[Masters]:
    master = doc.sheet(sheet_id)
    calling = require(master.callings, calling_id, "calling")
    check_not_retired(master)
    if calling.fulfilled:
        raise Refused("That calling has been fulfilled already.")
    if not is_written(calling):
        raise Refused("Write the calling first.")
    callings = with_row(master.callings, replace(calling, fulfilled=True))
    # The new calling's id follows from the old, so that it is one row if both laptops add it.
    successor = Calling(id=invented_id(f"after {calling.id}"))
    if not find_row(callings, successor.id):
        after = master.callings.index(calling) + 1
        callings = (*callings[:after], successor, *callings[after:])
    link = CallingLink(sheet_id, calling_id)
    opposed = any(is_linked(institution, link) for institution in doc.institutions)
    doc, halved = halve_for(doc.put(replace(master, callings=callings)), link)
    if opposed and not halved:
        halved = ("Its institution has been halved for it already.",)
    lines = (calling.pledge or calling.atrocity, *halved, "Write a new calling.")
    say = "" if opposed else "The institution that opposes me loses half its power."
    return Outcome(doc, Entry(f"{master.title} fulfils a calling", lines, say=say))
