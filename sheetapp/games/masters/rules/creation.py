"""Starting a sheet, and rolling its conviction."""

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome, Role
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import Refused, replace
from sheetapp.games.masters.model import (
    CALLINGS,
    REGRET_KINDS,
    SIDES,
    Calling,
    Master,
    Masters,
    Regret,
)


def new_sheet(sheet_id: str, role: Role) -> Master:
    if role == "npc":
        return Master(id=sheet_id, role=role)
    regrets = tuple(map(Regret, REGRET_KINDS))
    return Master(id=sheet_id, callings=(Calling(),) * CALLINGS, regrets=regrets)


def conviction_dice(master: Master) -> list[int]:
    """A Master rolls his dice; anyone else rolls one for each quality."""
    return [SIDES[part.element] for part in master.dice or master.qualities]


def roll_conviction(doc: Masters, sheet_id: str, dice: Dice) -> Outcome[Masters]:
    master = doc.sheet(sheet_id)
    sides = conviction_dice(master)
    if not sides:
        raise Refused(f"Choose the {'dice' if master.role == 'player' else 'qualities'} first.")
    faces = dice.roll(sides, f"{master.title}: conviction")
    total = sum(faces)
    entry = Entry(
        f"Conviction rolled: {total}",
        (f"{' + '.join(map(str, faces))} = {total}.",),
        (Throw(tuple(map(Face, sides, faces)), master.title if doc.kind == "campaign" else ""),),
    )
    return Outcome(doc.put(replace(master, full_conviction=total, conviction=total)), entry)
