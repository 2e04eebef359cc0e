"""Awards of CP, and the journal's record of what they buy."""

from collections import Counter

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import signed
from sheetapp.games.plasticine.model.character import Character, Purchase
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.rules.creation import budget, counts_points, purchases


def award(doc: Plasticine, sheet_id: str, points: int) -> Outcome[Plasticine]:
    sheet = doc.sheet(sheet_id)
    if not counts_points(sheet):
        raise Refused("Only a player's character is awarded CP.")
    after = _awarded(doc, sheet, points)
    before = budget(doc, sheet)
    line = (
        f"Total CP {before.total} → {before.total + points}. "
        f"Unspent {before.unspent} → {before.unspent + points}."
    )
    entry = Entry(f"{sheet.title} is awarded {points} CP", (line,), points=points)
    return Outcome(doc.put(after), entry)


def award_party(doc: Plasticine, points: int) -> Outcome[Plasticine]:
    if not doc.party:
        raise Refused("No player's character is in this campaign yet.")
    after = [_awarded(doc, sheet, points) for sheet in doc.party]
    lines = tuple(f"{s.title}: {budget(doc, s).unspent} unspent." for s in after)
    say = f"Everyone gets {points} CP."
    return Outcome(doc.put(*after), Entry(f"The party is awarded {points} CP each", lines, say=say))


def unrecorded(doc: Plasticine, sheet: Character) -> dict[str, int]:
    """The CP spent on each thing since the journal was last told. Renaming is no purchase."""
    if sheet.ledger is None or not counts_points(sheet):
        return {}
    before, now = _by_name(sheet.ledger), _by_name(_ledger(doc, sheet))
    for name in [name for name in before if name not in now]:
        renamed = next((new for new in now if new not in before and now[new] == before[name]), None)
        if renamed is not None:
            before[renamed] = before.pop(name)
    return {name: now[name] - before[name] for name in now | before if now[name] != before[name]}


def record_purchases(doc: Plasticine, sheet_id: str) -> Outcome[Plasticine]:
    sheet = doc.sheet(sheet_id)
    if not (changes := unrecorded(doc, sheet)):
        raise Refused("Nothing has been bought since the last entry.")
    spent = sum(changes.values())
    lines = [f"{name}: {signed(points)} CP." for name, points in changes.items()]
    lines.append(f"{budget(doc, sheet).unspent} CP unspent.")
    title = f"{sheet.title} {'spends' if spent >= 0 else 'gets back'} {abs(spent)} CP"
    after = replace(sheet, ledger=_ledger(doc, sheet))
    return Outcome(doc.put(after), Entry(title, tuple(lines), points=-spent))


def _awarded(doc: Plasticine, sheet: Character, points: int) -> Character:
    if abs(sheet.awarded + points) > MAX_NUMBER:
        raise Refused(f"A sheet holds {MAX_NUMBER:,} awarded CP at most.")
    ledger = _ledger(doc, sheet) if sheet.ledger is None else sheet.ledger
    return replace(sheet, awarded=sheet.awarded + points, ledger=ledger)


def _ledger(doc: Plasticine, sheet: Character) -> tuple[Purchase, ...]:
    bought = (each for group in purchases(doc, sheet) for each in group if each.points)
    return tuple(replace(each, points=min(MAX_NUMBER, each.points)) for each in bought)


def _by_name(purchases: tuple[Purchase, ...]) -> Counter[str]:
    points: Counter[str] = Counter()
    for each in purchases:
        points[each.name] += each.points
    return points
