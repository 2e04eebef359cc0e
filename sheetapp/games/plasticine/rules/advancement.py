"""Awards of CP, and the journal's record of what CP buy."""

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.rows import find_row
from sheetapp.core.text import signed
from sheetapp.games.plasticine.model.character import Character, Purchase
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.rules.creation import budget, counts_points, purchases


def award(doc: Plasticine, sheet_id: str, points: int) -> Outcome[Plasticine]:
    sheet = doc.sheet(sheet_id)
    if not counts_points(sheet):
        raise Refused("Only a player's character is awarded CP.")
    after = awarded(doc, sheet, points)
    before = budget(doc, sheet)
    line = (
        f"Total CP {before.total} → {before.total + points}. "
        f"Unspent {before.unspent} → {before.unspent + points}."
    )
    entry = Entry(f"{sheet.title} is awarded {points} CP", (line,), points=points)
    return Outcome(doc.put(after), entry)


def unrecorded(doc: Plasticine, sheet: Character) -> list[Purchase]:
    """The CP spent on each thing since the journal was last told.

    A thing that takes the place of another at the same price is no purchase.
    """
    if sheet.ledger is None or not counts_points(sheet):
        return []
    now = _ledger(doc, sheet)
    gone = [each for each in sheet.ledger if not find_row(now, each.id)]
    changes = []
    for each in now:
        if before := find_row(sheet.ledger, each.id):
            changes.append(replace(each, points=each.points - before.points))
        elif before := next((old for old in gone if old.points == each.points), None):
            gone.remove(before)
        else:
            changes.append(each)
    changes += [replace(each, points=-each.points) for each in gone]
    return [each for each in changes if each.points]


def record_purchases(doc: Plasticine, sheet_id: str) -> Outcome[Plasticine]:
    sheet = doc.sheet(sheet_id)
    if not (changes := unrecorded(doc, sheet)):
        raise Refused("Nothing has been bought since the last entry.")
    spent = sum(each.points for each in changes)
    lines = [f"{each.name}: {signed(each.points)} CP." for each in changes]
    lines.append(f"{budget(doc, sheet).unspent} CP unspent.")
    title = f"{sheet.title} {'spends' if spent >= 0 else 'gets back'} {abs(spent)} CP"
    after = replace(sheet, ledger=_ledger(doc, sheet))
    return Outcome(doc.put(after), Entry(title, tuple(lines), points=-spent))


def awarded(doc: Plasticine, sheet: Character, points: int) -> Character:
    if abs(sheet.awarded + points) > MAX_NUMBER:
        raise Refused(f"A sheet holds {MAX_NUMBER:,} awarded CP at most.")
    return replace(with_ledger(doc, sheet), awarded=sheet.awarded + points)


def with_ledger(doc: Plasticine, sheet: Character) -> Character:
    """Start the record of purchases from what the sheet has now, unless it has begun."""
    return replace(sheet, ledger=_ledger(doc, sheet)) if sheet.ledger is None else sheet


def _ledger(doc: Plasticine, sheet: Character) -> tuple[Purchase, ...]:
    bought = (each for group in purchases(doc, sheet) for each in group if each.points)
    return tuple(replace(each, points=min(MAX_NUMBER, each.points)) for each in bought)
