"""Small Masters to test with."""

from sheetapp.core.dice import TypedDice
from sheetapp.games.masters.model import REGRET_KINDS, SIDES, Calling, Die, Master, Masters, Regret
from sheetapp.games.masters.rules.actions import attempt_action
from sheetapp.games.masters.rules.dice import Attempt

ELEMENTS = {sides: element for element, sides in SIDES.items()}


def master(*sides, conviction=22, full=None):
    sheet = Master(
        id="m",
        name="Theon",
        dice=tuple(Die(ELEMENTS[each]) for each in sides),
        full_conviction=full or conviction,
        conviction=conviction,
        callings=(Calling("The pits.", "Close them."), Calling("The walls.", "Open them.")),
        regrets=tuple(Regret(kind, f"No {kind}.") for kind in REGRET_KINDS),
    )
    return Masters().put(sheet)


def roll(doc, action, *faces, dice=None, **choices):
    """Roll the first dice of the sheet, or those named."""
    attempt = Attempt(action, dice or tuple(range(len(faces))), **choices)
    return attempt_action(doc, "m", attempt, TypedDice(*faces))


def states(doc):
    return [die.state for die in doc.sheet("m").dice]
