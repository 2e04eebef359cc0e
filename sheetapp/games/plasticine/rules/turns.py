"""One sheet's turn: its ACT roll, and spending or holding an action."""

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasticine.model.character import ACTS_ON, Character, Turn
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.rules import derived, limits, reminders
from sheetapp.games.plasticine.rules.derived import body
from sheetapp.games.plasticine.rules.dice import Pool, roll, shown, throws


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
    words = ("hit" if sheet.struck else "", state, "holding" if turn.held else "")
    return ", ".join(filter(None, words))


def act_pool(doc: Plasticine, sheet: Character, situation: int = 0, fate: bool = False) -> Pool:
    """Raises `Refused` if the roll cannot be made."""
    limits.check_able(doc, sheet, fate)
    turn = turn_of(doc, sheet)
    if in_scene(doc, sheet) and turn.roll is not None:
        raise Refused(f"{sheet.title} has rolled for this round. Roll the next one in the Scene.")
    if turn.ready:
        raise Refused(f"{sheet.title} has an action, on {turn.roll}. Use it, hold it or wait.")
    pips = limits.with_fate(derived.rating(doc, sheet, "ACT").pips, fate)
    return Pool(pips, turn.next_bonus + situation, doc.rules.wild_die)


def roll_act(
    doc: Plasticine, sheet_id: str, dice: Dice, situation: int = 0, fate: bool = False
) -> Outcome[Plasticine]:
    sheet = doc.sheet(sheet_id)
    rolled = roll(act_pool(doc, sheet, situation, fate), "ACT", dice)
    judged = reminders.as_lines(act_reminders(doc, sheet))
    sheet, paid = limits.spend_fate(with_roll(doc, sheet, rolled.total), fate)
    if sheet.turn.succeeded:
        title, say = f"{sheet.title} acts on {rolled.total}", f"I act on {rolled.total}."
        line = f"That reaches {ACTS_ON}: move, attack or hold."
    else:
        title, say = f"{sheet.title} waits", f"ACT {rolled.total}: no action."
        line = f"That is short of {ACTS_ON}. The next try has +{sheet.turn.next_bonus}."
    seen = shown(sheet_id, "acts" if sheet.turn.succeeded else "waits", rolled)
    entry = Entry(title, (rolled.line, line, *judged, *paid), throws(rolled), say, shown=seen)
    result = f"Acts on {rolled.total}" if sheet.turn.succeeded else "No action"
    return Outcome(doc.put(sheet), replace(entry, action=f"{sheet.title} rolls ACT", result=result))


def act_reminders(doc: Plasticine, sheet: Character) -> list[str]:
    return [*reminders.for_attribute(doc, sheet, "ACT"), *reminders.for_problems(doc, sheet)]


def without_gains(sheet: Character) -> Character:
    """The sheet without what serves only the next ACT roll."""
    return replace(sheet, adjustments=tuple(a for a in sheet.adjustments if not a.next_roll))


def with_roll(doc: Plasticine, sheet: Character, total: int) -> Character:
    turn = turn_of(doc, sheet)
    return replace(
        without_gains(sheet), turn=Turn(turn.round, total, turn.next_bonus, held=turn.held)
    )


def has_action(doc: Plasticine, sheet: Character) -> bool:
    """Outside a fight, anyone may act."""
    turn = turn_of(doc, sheet)
    return turn.ready or turn.held or (turn.roll is None and not in_scene(doc, sheet))


def check_action(doc: Plasticine, sheet: Character) -> None:
    if not has_action(doc, sheet):
        raise Refused(f"{sheet.title} has no action now. Wait, or set the condition Out of turn.")


def spent(doc: Plasticine, sheet: Character) -> Character:
    """After an action: this round's goes before a held one."""
    turn = turn_of(doc, sheet)
    turn = replace(turn, done=True) if turn.ready else replace(turn, held=False)
    return replace(sheet, turn=turn)


def take_action(doc: Plasticine, sheet_id: str) -> Outcome[Plasticine]:
    """An action that needs no roll: a move, or whatever a player did on their own laptop.

    A player who calls their rolls keeps their own cooldowns, unless their powers are used here.
    """
    sheet = doc.sheet(sheet_id)
    limits.check_able(doc, sheet)
    check_action(doc, sheet)
    held = sheet.turn.held and not turn_of(doc, sheet).ready
    title = f"{sheet.title} takes {'the held' if held else 'an'} action"
    elsewhere = in_scene(doc, sheet) and calls(doc, sheet) and not sheet.played_here
    after = spent(doc, sheet)
    entry = Entry(title, action=sheet.title, result="Action taken")
    return Outcome(doc.put(after if elsewhere else limits.after_an_action(doc, after)), entry)


def can_pass(doc: Plasticine, sheet: Character) -> bool:
    """Whether there is an action to spend, or one would bring a cooldown or a parry to its end."""
    turn = turn_of(doc, sheet)
    free = has_action(doc, sheet) and limits.waits_on_an_action(doc, sheet)
    return turn.ready or turn.held or free


def hold(doc: Plasticine, sheet_id: str) -> Outcome[Plasticine]:
    """Ruling: one action can be held at a time."""
    sheet = doc.sheet(sheet_id)
    turn = turn_of(doc, sheet)
    limits.check_able(doc, sheet)
    if not turn.ready:
        raise Refused(f"{sheet.title} has no action to hold.")
    if turn.held:
        raise Refused(f"{sheet.title} holds an action already.")
    after = replace(sheet, turn=replace(turn, done=True, held=True))
    entry = Entry(f"{sheet.title} holds an action", say="I hold my action.")
    return Outcome(doc.put(after), replace(entry, action=sheet.title, result="Action held"))


def calls(doc: Plasticine, sheet: Character) -> bool:
    return doc.players_call and sheet.role == "player"
