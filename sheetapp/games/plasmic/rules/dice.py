"""Settling a contest: by the house dice, or by the table's own result."""

from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Face, Shown, Throw
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasmic.model import Listing, Plasmic, Rules, Stat, Wizard
from sheetapp.games.plasmic.rules.mind import magnitude_of
from sheetapp.games.plasmic.rules.wording import verdict


class Method(NamedTuple):
    """The table's `margin`, below 0 for a loss. Otherwise dice, where the other side's roll may
    have been `called` across the table."""

    margin: int | None = None
    called: int | None = None


class Side(NamedTuple):
    label: str
    rating: int


class Roll(NamedTuple):
    kept: int
    throws: tuple[Throw, ...] = ()


class Result(NamedTuple):
    margin: int
    line: str
    throws: tuple[Throw, ...] = ()
    own_throws: int = 0

    def shown(self, wizard: Wizard, words: str) -> Shown:
        return Shown((wizard.id,), words, throws=self.own_throws)


def side_of(wizard: Wizard, stat: Stat) -> Side:
    return Side(f"{wizard.title}, {stat.title()} {wizard.rating(stat)}", wizard.rating(stat))


def side_of_spell(listing: Listing) -> Side:
    magnitude = magnitude_of(listing)
    return Side(f"{listing.title}, Magnitude {magnitude}", magnitude)


def roll_side(rules: Rules, side: Side, dice: Dice, called: int | None = None) -> Roll:
    """Roll one side. House: a die for each point, keeping the highest; at 0, the lower of two."""
    if called is not None:
        if not 1 <= called <= rules.sides:
            raise Refused(f"A d{rules.sides} cannot show {called}.")
        return Roll(called)
    faces = dice.roll([rules.sides] * (side.rating or 2), side.label)
    kept = max(faces) if side.rating else min(faces)
    marked = faces.index(kept) if len(faces) > 1 else None
    shown = (
        Face(rules.sides, face, "kept", "good") if i == marked else Face(rules.sides, face)
        for i, face in enumerate(faces)
    )
    return Roll(kept, (Throw(tuple(shown), side.label),))


def contest(
    rules: Rules, ours: Side, theirs: Side, method: Method, dice: Dice, rolled: int | None = None
) -> Result:
    """Settle a contest. `rolled` is our own roll, if it was made earlier."""
    if method.margin is not None:
        return Result(method.margin, f"The table's result: {verdict(method.margin)}.")
    mine = Roll(rolled) if rolled else roll_side(rules, ours, dice)
    other = roll_side(rules, theirs, dice, method.called)
    margin = mine.kept - other.kept
    line = f"{mine.kept} against {other.kept}: {verdict(margin)}."
    return Result(margin, line, mine.throws + other.throws, len(mine.throws))


def roll_alone(doc: Plasmic, sheet_id: str, side: Side, dice: Dice) -> Outcome[Plasmic]:
    """Roll one side of a contest whose other side is on another laptop."""
    kept, throws = roll_side(doc.rules, side, dice)
    entry = Entry(f"{side.label}: {kept}", throws=throws, say=f"I rolled {kept}.")
    return Outcome(doc, replace(entry, shown=Shown((sheet_id,), total=kept)))
