"""Conviction: rolled, lost and regained, and what a champion's loss costs an institution."""

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import Refused, replace
from sheetapp.games.masters.model import SIDES, Institution, Master, Masters

Change = tuple[Masters, tuple[str, ...]]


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


def with_full(master: Master, full: int) -> Master:
    """Set full conviction by hand. Someone unhurt stays unhurt."""
    now = full if master.conviction == master.full_conviction else master.conviction
    return replace(master, full_conviction=full, conviction=now)


def hurt(doc: Masters, sheet_id: str, damage: int, witnessed: bool = False) -> Outcome[Masters]:
    master = doc.sheet(sheet_id)
    if not master.conviction:
        raise Refused(f"{master.title} has no conviction to lose.")
    doc, lines = lose(doc, sheet_id, damage, witnessed)
    return Outcome(doc, Entry(f"{master.title}: {damage} damage", lines))


def heal(doc: Masters, sheet_id: str, amount: int) -> Outcome[Masters]:
    master = doc.sheet(sheet_id)
    check_not_retired(master)
    if master.conviction >= master.full_conviction:
        raise Refused(f"{master.title} is at full conviction already.")
    doc, lines = regain(doc, sheet_id, amount)
    gained = doc.sheet(sheet_id).conviction - master.conviction
    return Outcome(doc, Entry(f"{master.title}: {gained} healed", lines))


def answer_speech(doc: Masters, sheet_id: str, yields: bool, witnessed: bool) -> Outcome[Masters]:
    listener = doc.sheet(sheet_id)
    if not listener.speech_heard:
        raise Refused(f"Nobody is waiting for an answer from {listener.title}.")
    doc = doc.put(replace(listener, speech_heard=0))
    if yields:
        return Outcome(doc, Entry(f"{listener.title} is persuaded", ("No damage is taken.",)))
    doc, lines = lose(doc, sheet_id, listener.speech_heard, witnessed)
    return Outcome(doc, Entry(f"{listener.title} will not be persuaded", lines))


def check_not_retired(master: Master) -> None:
    if master.out and master.role == "player":
        raise Refused(f"{master.title} has retired. If the GM allows it, set conviction by hand.")


def lose(doc: Masters, sheet_id: str, damage: int, witnessed: bool = False) -> Change:
    master = doc.sheet(sheet_id)
    # Ruling: an institution loses no more than the conviction that its champion had.
    lost = min(damage, master.conviction)
    if not lost:
        return doc, ()
    doc, lines = _set(doc, master, master.conviction - lost)
    if lost == master.conviction:
        fate = "retires to keep goats" if master.role == "player" else "is broken"
        lines += (f"{master.title} {fate}.",)
    institution = doc.institution(master.champion_of)
    if witnessed and institution and institution.power:
        doc, weakened = weaken(doc, institution, lost)
        lines += weakened
    return doc, lines


def regain(doc: Masters, sheet_id: str, amount: int) -> Change:
    master = doc.sheet(sheet_id)
    healed = min(master.full_conviction, master.conviction + amount)
    return _set(doc, master, healed) if healed > master.conviction else (doc, ())


def weaken(doc: Masters, institution: Institution, loss: int) -> Change:
    after = replace(institution, power=max(0, institution.power - loss))
    institutions = tuple(after if each.id == after.id else each for each in doc.institutions)
    broken = "" if after.power else " It is broken for good."
    line = f"{after.title} {institution.power} → {after.power}.{broken}"
    return replace(doc, institutions=institutions), (line,)


def _set(doc: Masters, master: Master, conviction: int) -> Change:
    whose = f"{master.title}: conviction" if doc.kind == "campaign" else "Conviction"
    line = f"{whose} {master.conviction} → {conviction}."
    return doc.put(replace(master, conviction=conviction)), (line,)
