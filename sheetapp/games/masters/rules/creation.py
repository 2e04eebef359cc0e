"""Starting a sheet, and rolling its conviction."""

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome, Role
from sheetapp.core.journal import Throw, titled
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import with_invented_ids
from sheetapp.games.masters.model import (
    CALLINGS,
    REGRET_KINDS,
    SIDES,
    Calling,
    Master,
    Masters,
    Regret,
)
from sheetapp.games.masters.rules.derived import is_master, is_out
from sheetapp.games.masters.rules.wording import sum_text

with late_imports():
    from random import Random


def new_sheet(sheet_id: str, role: Role) -> Master:
    if role == "npc":
        return Master(id=sheet_id, role=role)
    callings, regrets = (Calling(),) * CALLINGS, tuple(map(Regret, REGRET_KINDS))
    return with_invented_ids(Master(id=sheet_id, callings=callings, regrets=regrets))


def conviction_dice(master: Master) -> list[int]:
    """A Master rolls his dice; anyone else rolls one for each quality."""
    return [SIDES[part.element] for part in master.dice or master.qualities]


def check_can_roll(master: Master, again: bool = False) -> None:
    if master.new_qualities:
        raise Refused(f"Choose the element of “{master.new_qualities[0]}” first.")
    if not conviction_dice(master):
        raise Refused(f"Choose the {'dice' if is_master(master) else 'qualities'} first.")
    if master.full_conviction and not again:
        raise Refused("Conviction is rolled once, and this one has been.")


def roll_conviction(
    doc: Masters, sheet_id: str, dice: Dice, again: bool = False
) -> Outcome[Masters]:
    """Roll it for the first time or, with `again`, for a new full value. Wounds stay."""
    master = doc.sheet(sheet_id)
    check_can_roll(master, again)
    sides = conviction_dice(master)
    thrown = dice.total(sides, f"{master.title}: conviction")
    faces = tuple(face.value for face in thrown)
    total = sum(faces)
    lost = max(0, master.full_conviction - master.conviction)
    now = 0 if is_out(master) else max(1, total - lost)
    lines = [f"{sum_text(faces)}."]
    if master.full_conviction:
        lines.append(f"It was {master.conviction} / {master.full_conviction}: now {now} / {total}.")
    throw = Throw(thrown, master.title if doc.kind == "campaign" else "")
    entry = titled("Conviction rolled", str(total), tuple(lines), (throw,))
    return Outcome(doc.put(replace(master, full_conviction=total, conviction=now)), entry)


def with_conviction(master: Master, rng: Random) -> Master:
    """Roll conviction with no journal entry, unless it is rolled or a quality is undecided."""
    if master.full_conviction or master.new_qualities:
        return master
    total = sum(rng.randint(1, sides) for sides in conviction_dice(master))
    return replace(master, full_conviction=total, conviction=total) if total else master


def with_own_conviction(npc: Master) -> Master:
    """Give an NPC the roll that follows from its random id, which no undo can change."""
    if npc.role == "player" or npc.full_conviction:
        return npc
    return with_conviction(npc, Random(npc.id.encode(errors="replace")))
