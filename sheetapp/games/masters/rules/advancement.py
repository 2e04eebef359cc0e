"""Setting a regret right, and fulfilling a calling."""

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace, with_item
from sheetapp.games.masters.model import Calling, Masters
from sheetapp.games.masters.rules.damage import check_not_retired, weaken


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
