"""Small Masters to test with. A die's id is its position, and a regret's is its kind."""

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import replace
from sheetapp.core.rows import with_invented_ids
from sheetapp.games.masters.model import (
    REGRET_KINDS,
    SIDES,
    Calling,
    CallingLink,
    Die,
    Institution,
    Master,
    Masters,
    Regret,
)
from sheetapp.games.masters.rules.actions import attempt_action
from sheetapp.games.masters.rules.attacks import Target
from sheetapp.games.masters.rules.creation import roll_conviction
from sheetapp.games.masters.rules.dice import Attempt
from sheetapp.games.masters.rules.qualities import with_typed_qualities

ELEMENTS = {sides: element for element, sides in SIDES.items()}
ME = Target("m")
DRAKON = Target("d")
PITS = CallingLink("m", "pits")


def master(*sides, conviction=22, full=None):
    sheet = Master(
        id="m",
        name="Theon",
        dice=tuple(Die(ELEMENTS[each], id=str(i)) for i, each in enumerate(sides)),
        full_conviction=full or conviction,
        conviction=conviction,
        callings=(
            Calling("The pits.", "Close them.", id="pits"),
            Calling("The walls.", "Open them.", id="walls"),
        ),
        regrets=tuple(Regret(kind, f"No {kind}.", id=kind) for kind in REGRET_KINDS),
    )
    return Masters().put(sheet)


def mines(*sides, **conviction):
    """Theon in a scene with Drakon, who has 16 conviction, deals 20 and champions The pits."""
    doc = replace(master(*sides, **conviction), kind="campaign")
    drakon = Master(id="d", name="Drakon", role="npc", champion_of="i", present=True)
    drakon = with_invented_ids(with_typed_qualities(doc, drakon, "Armored, Strong, Brave"))
    doc = replace(doc, institutions=(Institution("The pits", opposes=(PITS,), id="i"),))
    doc = changed(doc, "m", present=True).put(drakon)
    return roll_conviction(doc, "d", TypedDice(3, 2, 11)).doc


def changed(doc, sheet_id, **fields):
    return doc.put(replace(doc.sheet(sheet_id), **fields))


def with_ally(doc, **fields):
    """Add Zoe, a copy of Theon whose id is `z`."""
    return doc.put(replace(doc.sheet("m"), id="z", name="Zoe", **fields))


def with_states(doc, *wanted):
    dice = zip(doc.sheet("m").dice, wanted, strict=True)
    return changed(doc, "m", dice=tuple(replace(die, state=state) for die, state in dice))


def declared(action, count, **choices):
    """An attempt with the first dice of the sheet."""
    return Attempt(action, tuple(map(str, range(count))), **choices)


def roll(doc, action, *faces, dice=None, by="m", **choices):
    """Roll the first dice of the sheet, or those named."""
    attempt = Attempt(action, tuple(map(str, dice or range(len(faces)))), **choices)
    return stored(attempt_action(doc, by, attempt, TypedDice(*faces)))


def stored(outcome):
    """Give new rows their ids, as entering the open document does."""
    return outcome._replace(doc=with_invented_ids(outcome.doc))


def states(doc):
    return [die.state for die in doc.sheet("m").dice]


def powers(doc):
    return [each.power for each in doc.institutions]
