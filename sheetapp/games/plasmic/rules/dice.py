"""Settling a contest: by the house dice, or by the table's own result."""

from typing import NamedTuple

from msgspec import Struct

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Face, Shown, Throw, titled
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasmic.model import Listing, Plasmic, Rules, Stat, Wizard
from sheetapp.games.plasmic.rules.mind import magnitude_of
from sheetapp.games.plasmic.rules.wording import verdict


class Method(Struct, frozen=True):
    """The table's `margin`, below 0 for a loss. Otherwise dice, where the other side's roll may
    have been `called` across the table."""

    margin: int | None = None
    called: int | None = None


class Side(NamedTuple):
    """Who rolls, and on what."""

    name: str
    stat: str
    rating: int

    @property
    def strength(self) -> str:
        return f"{self.stat} {self.rating}"

    @property
    def label(self) -> str:
        return f"{self.name}, {self.strength}"


class Roll(NamedTuple):
    kept: int
    throw: Throw


class Result(NamedTuple):
    margin: int
    line: str
    throws: tuple[Throw, ...] = ()
    own_throws: int = 0

    def shown(self, wizard: Wizard, words: str) -> Shown:
        return Shown((wizard.id,), words, throws=self.own_throws)


def side_of(wizard: Wizard, stat: Stat) -> Side:
    return Side(wizard.title, stat.title(), wizard.rating(stat))


def side_of_spell(listing: Listing) -> Side:
    return Side(listing.title, "Magnitude", magnitude_of(listing))


def side_of_stray(lateness: int) -> Side:
    return Side("The stray", "Lateness", lateness)


def dice_count(side: Side) -> int:
    return side.rating or 2


def roll_side(rules: Rules, side: Side, dice: Dice) -> Roll:
    """Roll one side. House: a die for each point, keeping the highest; at 0, the lower of two."""
    faces = dice.roll([rules.sides] * dice_count(side), side.label)
    kept = max(faces) if side.rating else min(faces)
    shown = [Face(rules.sides, face) for face in faces]
    shown[faces.index(kept)] = Face(rules.sides, kept, "kept" if faces[1:] else "", "good")
    return Roll(kept, Throw(tuple(shown), side.strength))


def earlier_roll(rules: Rules, side: Side, kept: int) -> Roll:
    """Our own roll, from an earlier action, to show beside the answer to it."""
    return Roll(kept, Throw((Face(rules.sides, kept, tone="good"),), side.strength))


def opposing_roll(rules: Rules, side: Side, dice: Dice, called: int | None = None) -> Roll:
    """The other side's roll, made here unless it was `called` across the table."""
    if called is not None:
        if not 1 <= called <= rules.sides:
            raise Refused(f"A d{rules.sides} cannot show {called}.")
        return Roll(called, Throw((Face(rules.sides, called, "called", "bad"),), "Theirs"))
    kept, throw = roll_side(rules, side, dice)
    faces = tuple(replace(f, tone="bad") if f.tone == "good" else f for f in throw.faces)
    label = f"Their {side.strength}" if side.stat == "Flexibility" else side.strength
    return Roll(kept, Throw(faces, label))


def contest(
    rules: Rules, ours: Side, theirs: Side, method: Method, dice: Dice, rolled: int | None = None
) -> Result:
    """Settle a contest. `rolled` is our own roll, if it was made earlier."""
    if method.margin is not None:
        return Result(method.margin, f"The table's result: {verdict(method.margin)}.")
    mine = earlier_roll(rules, ours, rolled) if rolled else roll_side(rules, ours, dice)
    other = opposing_roll(rules, theirs, dice, method.called)
    margin = mine.kept - other.kept
    line = f"{mine.kept} against {other.kept}: {verdict(margin)}."
    return Result(margin, line, (mine.throw, other.throw), 0 if rolled else 1)


def roll_alone(doc: Plasmic, sheet_id: str, side: Side, dice: Dice) -> Outcome[Plasmic]:
    """Roll one side of a contest whose other side is on another laptop."""
    kept, throw = roll_side(doc.rules, side, dice)
    entry = titled(side.label, f"rolled {kept}", throws=(throw,))
    entry = replace(entry, say=f"I rolled {kept}.", shown=Shown((sheet_id,), total=kept))
    return Outcome(doc, entry)
