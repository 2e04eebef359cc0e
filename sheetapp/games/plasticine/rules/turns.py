"""ACT: who acts in a round and in what order, and spending or holding an action."""

from collections.abc import Sequence

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import listed
from sheetapp.games.plasticine.model.character import ACTS_ON, Character, Turn
from sheetapp.games.plasticine.model.document import Plasticine, Rules
from sheetapp.games.plasticine.rules import derived
from sheetapp.games.plasticine.rules.checks import check_able, pay
from sheetapp.games.plasticine.rules.derived import body
from sheetapp.games.plasticine.rules.dice import Pool, Rolled, roll, throws

MAX_SHOWN = 30  # of the rolls of one round, in the journal


def in_scene(doc: Plasticine, sheet: Character) -> bool:
    return bool(doc.round and sheet.present)


def turn_of(doc: Plasticine, sheet: Character) -> Turn:
    """In a scene's fight, a roll from an earlier round leaves only its bonus and a held action."""
    turn = sheet.turn
    if in_scene(doc, sheet) and turn.round != doc.round:
        return Turn(doc.round, None, turn.next_bonus, held=turn.held)
    return turn


def status(doc: Plasticine, sheet: Character) -> str:
    """Where a sheet stands in the round, in a few words."""
    turn = turn_of(doc, sheet)
    if not body(sheet):
        return "unconscious"
    if turn.roll is None:
        state = "to roll" if in_scene(doc, sheet) else ""
    elif turn.succeeded:
        state = "to act" if turn.ready else "" if turn.held else "done"
    else:
        state = f"waits, +{turn.next_bonus}"
    return ", ".join(filter(None, (state, "holding" if turn.held else "")))


def act_pool(doc: Plasticine, sheet: Character, situation: int = 0, fate: bool = False) -> Pool:
    """Raises `Refused` if the roll cannot be made."""
    check_able(doc.rules, sheet, fate)
    turn = turn_of(doc, sheet)
    if in_scene(doc, sheet) and turn.roll is not None:
        raise Refused(f"{sheet.title} has rolled for this round. Roll the next one in the Scene.")
    pips = derived.rating(doc.rules, sheet, "ACT").pips * (1 + fate)
    return Pool(pips, turn.next_bonus + situation, doc.rules.wild_die)


def roll_act(
    doc: Plasticine, sheet_id: str, dice: Dice, situation: int = 0, fate: bool = False
) -> Outcome[Plasticine]:
    sheet = doc.sheet(sheet_id)
    rolled = roll(act_pool(doc, sheet, situation, fate), "ACT", dice)
    sheet, paid = pay(doc.rules, with_roll(doc, sheet, rolled.total), fate)
    if sheet.turn.succeeded:
        title, say = f"{sheet.title} acts on {rolled.total}", f"I act on {rolled.total}."
        line = f"That reaches {ACTS_ON}: move, attack or hold."
    else:
        title, say = f"{sheet.title} waits", f"ACT {rolled.total}: no action."
        line = f"That is short of {ACTS_ON}. The next try has +{sheet.turn.next_bonus}."
    return Outcome(doc.put(sheet), Entry(title, (rolled.line, line, *paid), throws(rolled), say))


def with_roll(doc: Plasticine, sheet: Character, total: int) -> Character:
    turn = turn_of(doc, sheet)
    return replace(sheet, turn=Turn(turn.round, total, turn.next_bonus, held=turn.held))


def call_act(doc: Plasticine, sheet_id: str, total: int) -> Outcome[Plasticine]:
    """This round's ACT as a player calls it, their bonus included. It can be corrected."""
    sheet = doc.sheet(sheet_id)
    if not in_scene(doc, sheet):
        raise Refused("Roll a round first.")
    if not 0 <= total <= MAX_NUMBER:
        raise Refused("Type the total of the ACT roll, with its bonus.")
    doc = doc.put(replace(sheet, turn=replace(turn_of(doc, sheet), roll=total)))
    entry = _entry(doc, f"{sheet.title} calls ACT {total}", [], [])
    return Outcome(doc, replace(entry, say="") if to_roll(doc) else entry)


def has_action(doc: Plasticine, sheet: Character) -> bool:
    """Outside a fight, anyone may act."""
    turn = turn_of(doc, sheet)
    return turn.ready or turn.held or (turn.roll is None and not in_scene(doc, sheet))


def check_action(doc: Plasticine, sheet: Character) -> None:
    if not has_action(doc, sheet):
        raise Refused(f"{sheet.title} has no action now. Wait for one, or tick Out of turn.")


def spent(doc: Plasticine, sheet: Character) -> Character:
    """After an action: this round's goes before a held one, and every cooldown ticks."""
    turn = turn_of(doc, sheet)
    turn = replace(turn, done=True) if turn.ready else replace(turn, held=False)
    return _cooled(doc.rules, replace(sheet, turn=turn))


def take_action(doc: Plasticine, sheet_id: str) -> Outcome[Plasticine]:
    """An action that needs no roll: a move, or whatever a player did on their own laptop."""
    sheet = doc.sheet(sheet_id)
    check_able(doc.rules, sheet)
    check_action(doc, sheet)
    held = sheet.turn.held and not turn_of(doc, sheet).ready
    title = f"{sheet.title} takes {'the held' if held else 'an'} action"
    return Outcome(doc.put(spent(doc, sheet)), Entry(title))


def hold(doc: Plasticine, sheet_id: str) -> Outcome[Plasticine]:
    """Ruling: one action can be held at a time."""
    sheet = doc.sheet(sheet_id)
    turn = turn_of(doc, sheet)
    check_able(doc.rules, sheet)
    if not turn.ready:
        raise Refused(f"{sheet.title} has no action to hold.")
    if turn.held:
        raise Refused(f"{sheet.title} holds an action already.")
    after = replace(sheet, turn=replace(turn, done=True, held=True))
    return Outcome(doc.put(after), Entry(f"{sheet.title} holds an action", say="I hold my action."))


def order(doc: Plasticine) -> list[Character]:
    """Those present, the highest ACT first. Ruling: a tie goes to more pips."""

    def place(sheet: Character) -> tuple[int, int]:
        turn = turn_of(doc, sheet)
        if not doc.round or turn.roll is None or not turn.succeeded:
            return 0, 0
        return -turn.roll, -derived.rating(doc.rules, sheet, "ACT").pips

    return sorted(doc.cast, key=place)


def to_act(doc: Plasticine) -> list[Character]:
    return [s for s in order(doc) if doc.round and body(s) and turn_of(doc, s).ready]


def to_roll(doc: Plasticine) -> list[Character]:
    """Those with no ACT yet in this round: newcomers, and players who are to call theirs."""
    return [s for s in doc.cast if doc.round and body(s) and turn_of(doc, s).roll is None]


def calls(doc: Plasticine, sheet: Character) -> bool:
    return doc.players_call and sheet.role == "player"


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
    doc = replace(doc, round=first - 1)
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
) -> tuple[Plasticine, list[Rolled]]:
    rolls = [roll(act_pool(doc, sheet), f"ACT of {sheet.title}", dice) for sheet in sheets]
    pairs = zip(sheets, rolls, strict=True)
    return doc.put(*(with_roll(doc, sheet, rolled.total) for sheet, rolled in pairs)), rolls


def _entry(doc: Plasticine, title: str, lines: list[str], rolls: list[Rolled]) -> Entry:
    acting = [f"{sheet.title} on {sheet.turn.roll}" for sheet in to_act(doc)[:MAX_SHOWN]]
    say = [
        f"To act: {listed(acting)}." if acting else "",
        "Players, call your ACT." if to_roll(doc) else "",
    ]
    shown = rolls[:MAX_SHOWN]
    lines = lines + [each.line.removeprefix("ACT of ") for each in shown]
    return Entry(title, tuple(lines), throws(*shown), " ".join(filter(None, say)))


def _cooled(rules: Rules, sheet: Character) -> Character:
    for i, power in enumerate(derived.powers(rules, sheet)):
        if power.state.cooling:
            state = replace(power.state, cooling=power.state.cooling - 1)
            sheet = derived.with_state(rules, sheet, i, state)
    return sheet


def acting_now(doc: Plasticine) -> list[str]:
    """The id of whoever acts now. Nobody does while a player has yet to call."""
    waiting = any(calls(doc, sheet) for sheet in to_roll(doc))
    return [] if waiting else [sheet.id for sheet in to_act(doc)[:1]]
