"""Conviction lost and regained, and what a champion's loss costs an institution."""

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, titled
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import with_row
from sheetapp.games.masters.model import Master, Masters, Structure
from sheetapp.games.masters.rules.changes import Change, require, with_nothing_open
from sheetapp.games.masters.rules.derived import is_out, strength_left
from sheetapp.games.masters.rules.institutions import weaken


def hurt(doc: Masters, sheet_id: str, damage: int, witnessed: bool = False) -> Outcome[Masters]:
    master = doc.sheet(sheet_id)
    check_has_conviction(master)
    doc, lines = lose(doc, sheet_id, damage, witnessed)
    return Outcome(doc, titled(master.title, f"{damage} damage", lines))


def heal(doc: Masters, sheet_id: str, amount: int) -> Outcome[Masters]:
    master = doc.sheet(sheet_id)
    check_not_retired(master)
    if master.conviction >= master.full_conviction:
        raise Refused(f"{master.title} is at full conviction already.")
    doc, lines = regain(doc, sheet_id, amount)
    gained = doc.sheet(sheet_id).conviction - master.conviction
    return Outcome(doc, titled(master.title, f"{gained} healed", lines))


def answer_speech(doc: Masters, sheet_id: str, yields: bool, witnessed: bool) -> Outcome[Masters]:
    listener = doc.sheet(sheet_id)
    if not listener.speech_heard:
        raise Refused(f"Nobody is waiting for an answer from {listener.title}.")
    doc = doc.put(replace(listener, speech_heard=0))
    if yields:
        return Outcome(doc, Entry(f"{listener.title} is persuaded", ("No damage is taken.",)))
    doc, lines = lose(doc, sheet_id, listener.speech_heard, witnessed)
    return Outcome(doc, Entry(f"{listener.title} will not be persuaded", lines))


def check_has_conviction(master: Master) -> None:
    if not master.full_conviction and not master.conviction:
        raise Refused(f"Roll the conviction of {master.title} first.")
    if not master.conviction:
        raise Refused(f"{master.title} has no conviction to lose.")


def check_not_retired(master: Master) -> None:
    if is_out(master) and master.role == "player":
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
        doc = doc.put(with_nothing_open(doc.sheet(sheet_id)))
    institution = doc.institution(master.champion_of)
    if witnessed and institution and institution.power:
        doc, weakened = weaken(doc, institution, lost)
        lines += weakened
    return doc, lines


def regain(doc: Masters, sheet_id: str, amount: int) -> Change:
    master = doc.sheet(sheet_id)
    healed = min(master.full_conviction, master.conviction + amount)
    return _set(doc, master, healed) if healed > master.conviction else (doc, ())


def damage_structure(doc: Masters, sheet_id: str, structure_id: str, damage: int) -> Change:
    builder = doc.sheet(sheet_id)
    structure = standing_structure(builder, structure_id)
    left = strength_left(structure)
    after = replace(structure, damage=structure.damage + min(damage, left))
    falls = "" if strength_left(after) else " It falls."
    line = f"{structure.title}: withstands {left} → {strength_left(after)}.{falls}"
    return doc.put(replace(builder, structures=with_row(builder.structures, after))), (line,)


def hurt_structure(doc: Masters, sheet_id: str, structure_id: str, damage: int) -> Outcome[Masters]:
    title = standing_structure(doc.sheet(sheet_id), structure_id).title
    doc, lines = damage_structure(doc, sheet_id, structure_id, damage)
    return Outcome(doc, titled(title, f"{damage} damage", lines))


def standing_structure(builder: Master, structure_id: str) -> Structure:
    structure = require(builder.structures, structure_id, "structure")
    if not strength_left(structure):
        raise Refused(f"{structure.title} has fallen already.")
    return structure


def _set(doc: Masters, master: Master, conviction: int) -> Change:
    whose = f"{master.title}: conviction" if doc.kind == "campaign" else "Conviction"
    line = f"{whose} {master.conviction} → {conviction}."
    return doc.put(replace(master, conviction=conviction)), (line,)
