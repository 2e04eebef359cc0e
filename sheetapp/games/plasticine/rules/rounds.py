"""A scene's rounds: everyone's ACT, and the order in which they act."""

from collections.abc import Sequence

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import listed
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.rules import derived, helpers
from sheetapp.games.plasticine.rules.derived import body
from sheetapp.games.plasticine.rules.dice import Rolled, roll, throws
from sheetapp.games.plasticine.rules.turns import (
    act_pool,
    calls,
    in_scene,
    turn_of,
    with_roll,
    without_gains,
)

MAX_SHOWN = 30  # of the rolls of one round, in the journal


def order(doc: Plasticine) -> list[Character]:
    """Those present, the highest ACT first. Ruling: a tie goes to more pips."""

    def place(sheet: Character) -> tuple[int, int]:
        turn = turn_of(doc, sheet)
        if not doc.round or turn.roll is None or not turn.succeeded:
            return 0, 0
        return -turn.roll, -derived.rating(doc, sheet, "ACT").pips

    return sorted(doc.cast, key=place)


def to_act(doc: Plasticine) -> list[Character]:
    return [s for s in order(doc) if doc.round and body(s) and turn_of(doc, s).ready]


def to_roll(doc: Plasticine) -> list[Character]:
    """Those with no ACT yet in this round: newcomers, and players who are to call theirs."""
    return [s for s in doc.cast if doc.round and body(s) and turn_of(doc, s).roll is None]


def acting_now(doc: Plasticine) -> list[str]:
    """The id of whoever acts now. Nobody does while a player has yet to call."""
    waiting = any(calls(doc, sheet) for sheet in to_roll(doc))
    return [] if waiting else [sheet.id for sheet in to_act(doc)[:1]]


def call_act(doc: Plasticine, sheet_id: str, total: int) -> Outcome[Plasticine]:
    """This round's ACT as a player calls it, their bonus included. It can be corrected."""
    sheet = doc.sheet(sheet_id)
    if not in_scene(doc, sheet):
        raise Refused("Roll a round first.")
    if not 0 <= total <= MAX_NUMBER:
        raise Refused("Type the total of the ACT roll, with its bonus.")
    turn = turn_of(doc, sheet)
    sheet = without_gains(sheet) if turn.roll is None else sheet
    doc = doc.put(replace(sheet, turn=replace(turn, roll=total)))
    title = f"{sheet.title} calls ACT {total}"
    entry = replace(_entry(doc, title, [], {}), action=title)
    return Outcome(doc, replace(entry, say="") if to_roll(doc) else entry)


def roll_round(doc: Plasticine, dice: Dice) -> Outcome[Plasticine]:
    """Everyone's ACT, through any empty rounds, until someone acts or a player is to call."""
    if not any(map(body, doc.cast)):
        raise Refused("Nobody who is conscious is in the scene.")
    if missing := to_roll(doc):
        names = listed(sheet.title for sheet in missing[:5])
        raise Refused(f"Round {doc.round} still needs ACT for {names}. Type it, or roll it.")
    idle = [sheet.title for sheet in to_act(doc)[:MAX_SHOWN]]
    lapsed = [f"Unused: the action of {listed(idle)}."] if idle else []
    first = doc.round % (MAX_NUMBER - 99) + 1
    doc = replace(helpers.mustered(doc, helpers.unmustered(doc)), round=first - 1)
    while True:  # The bonus grows by one a round, so someone soon acts.
        doc = replace(doc, round=doc.round + 1)
        doc, rolls = _rolled(doc, [s for s in to_roll(doc) if not calls(doc, s)], dice)
        if to_act(doc) or to_roll(doc):
            break
    empty = f"round {first}" if doc.round == first + 1 else f"rounds {first} to {doc.round - 1}"
    skipped = [f"Nobody acts in {empty}."] if doc.round > first else []
    return Outcome(doc, _entry(doc, f"Round {doc.round}", [*lapsed, *skipped], rolls))


def roll_missing(doc: Plasticine, dice: Dice) -> Outcome[Plasticine]:
    """ACT for whoever has none in this round. They take their places among those still to act."""
    if not (missing := to_roll(doc)):
        raise Refused("Everyone has rolled for this round.")
    newcomers = [sheet for sheet in missing if not calls(doc, sheet)]
    doc, rolls = _rolled(doc, newcomers or missing, dice)
    return Outcome(doc, _entry(doc, f"Round {doc.round}: the rest roll", [], rolls))


def _rolled(
    doc: Plasticine, sheets: Sequence[Character], dice: Dice
) -> tuple[Plasticine, dict[str, Rolled]]:
    """The file after these have rolled, and the roll of each by their id."""
    rolls = {s.id: roll(act_pool(doc, s), f"ACT of {s.title}", dice) for s in sheets}
    return doc.put(*(with_roll(doc, s, rolls[s.id].total) for s in sheets)), rolls


def _entry(doc: Plasticine, title: str, lines: list[str], rolls: dict[str, Rolled]) -> Entry:
    acting = [f"{sheet.title} on {sheet.turn.roll}" for sheet in to_act(doc)[:MAX_SHOWN]]
    say = [
        f"To act: {listed(acting)}." if acting else "",
        "Players, call your ACT." if to_roll(doc) else "",
    ]
    shown = sorted(rolls.items(), key=lambda pair: -pair[1].total)[:MAX_SHOWN]
    count = "players call" if to_roll(doc) else f"{len(to_act(doc)) or 'nobody'} to act"
    return Entry(
        title,
        (*lines, *(rolled.line.removeprefix("ACT of ") for _, rolled in shown)),
        throws(*(rolled for _, rolled in shown)),
        " ".join(filter(None, say)),
        action="Everyone's ACT",
        result=f"Round {doc.round}: {count}",
        steps=tuple(f"{doc.sheet(who).title}: {rolled.total}" for who, rolled in shown),
    )
