"""How a character stands: Body, the place in the round, CP and fate."""

from collections.abc import Iterator

from sheetapp.core.record import replace
from sheetapp.core.rows import find_row
from sheetapp.core.standing import Currency, Health, Standing, Turn, Turns, health
from sheetapp.games.plasticine.model.character import FULL_BODY, Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.units import MAX_TALLY
from sheetapp.games.plasticine.rules import advancement, rounds, turns
from sheetapp.games.plasticine.rules.creation import budget
from sheetapp.games.plasticine.rules.derived import body


def _health(sheet: Character) -> Health:
    return health(body(sheet), FULL_BODY, "Body", not body(sheet))


def _turns(doc: Plasticine) -> Turns[Character]:
    def mark(sheet: Character) -> Turn:
        turn = turns.turn_of(doc, sheet)
        return "held" if turn.held else "done" if turn.succeeded and turn.done else ""

    marks = {sheet.id: mark(sheet) for sheet in doc.cast}
    for sheet_id in rounds.acting_now(doc):
        marks[sheet_id] = "now"
    return Turns(rounds.order(doc), doc.round, marks)


def _deeds(was: Character, now: Character) -> Iterator[str]:
    for purchase in now.ledger or () if was.ledger is not None else ():
        if not (earlier := find_row(was.ledger or (), purchase.id)):
            yield f"bought {purchase.name}"
        elif purchase.points > earlier.points:
            yield f"improved {purchase.name}"


def _points_change(was: Character, now: Character) -> int:
    """What is bought counts once it is confirmed."""
    if was.ledger is None or now.ledger is None:
        return now.awarded - was.awarded
    spent = sum(each.points for each in now.ledger) - sum(each.points for each in was.ledger)
    return now.awarded - was.awarded - spent


_CP = Currency[Plasticine, Character](
    "CP", lambda doc, sheet: budget(doc, sheet).unspent, advancement.awarded, _points_change
)
_FATE = Currency[Plasticine, Character](
    "fate",
    lambda _, sheet: sheet.fate_points,
    lambda _, sheet, more: replace(sheet, fate_points=sheet.fate_points + more),
    lambda was, now: now.fate_points - was.fate_points,
    MAX_TALLY,
)

STANDING = Standing(
    _health, _deeds, _turns, lambda doc: [_CP, _FATE] if doc.rules.fate_points else [_CP]
)
