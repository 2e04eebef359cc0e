"""The game's one roll: 2d6 and a modifier, against the other side's."""

from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import listed, signed
from sheetapp.games.elementals.model import Creature, Elementals
from sheetapp.games.elementals.rules.damage import check_ready, with_blow
from sheetapp.games.elementals.rules.wording import number


class Side(NamedTuple):
    """A sheet that rolls, with the positions of the aspects that help and hinder it."""

    sheet_id: str
    helps: tuple[int, ...] = ()
    hinders: tuple[int, ...] = ()
    circumstances: int = 0


class Called(NamedTuple):
    """The other side has rolled, and called this total."""

    total: int


class Modifier(NamedTuple):
    """The other side has no sheet here, and its 2d6 are still to roll."""

    value: int


class Contest(NamedTuple):
    """With nobody `against`, the total is only called, for another laptop to roll against."""

    side: Side
    against: Side | Called | Modifier | None = None
    harm: bool = False


def terms(creature: Creature, side: Side) -> list[tuple[int, str]]:
    """Lists what is added to the dice. Ruling: aspects roll at their current value."""
    found = [
        (sign * aspect.current, aspect.title)
        for sign, chosen in ((1, side.helps), (-1, side.hinders))
        for i, aspect in enumerate(creature.aspects)
        if i in chosen
    ]
    return [*found, (side.circumstances, "circumstances")] if side.circumstances else found


def modifier(creature: Creature, side: Side) -> int:
    return sum(value for value, _ in terms(creature, side))


def new_hindrances(creature: Creature, side: Side) -> list[int]:
    """Ruling: a hindrance pays once a scene, and not at 0. Only players earn XP."""
    paying = (i for i, aspect in enumerate(creature.aspects) if aspect.current and not aspect.kept)
    return [i for i in paying if i in side.hinders and creature.role == "player"]


def check(doc: Elementals, contest: Contest) -> None:
    check_ready(doc.sheet(contest.side.sheet_id))
    if isinstance(contest.against, Side):
        if contest.against.sheet_id == contest.side.sheet_id:
            raise Refused("Choose someone else to roll against.")
        check_ready(doc.sheet(contest.against.sheet_id))


def roll(doc: Elementals, contest: Contest, dice: Dice) -> Outcome[Elementals]:
    check(doc, contest)
    mine = _roll_side(doc, contest.side, dice)
    against, name = contest.against, mine.name
    if against is None:
        say = f"I have {number(mine.total)}."
        entry = Entry(f"{name} rolls {number(mine.total)}", mine.lines, mine.throws, say)
        return Outcome(doc.put(*mine.sheets), entry)
    if isinstance(against, Side):
        theirs = _roll_side(doc, against, dice)
    elif isinstance(against, Modifier):
        theirs = _throw(
            "The other side", [(against.value, "modifier")] if against.value else [], dice
        )
    else:
        line = f"The other side called {number(against.total)}."
        theirs = _Result("The other side", against.total, (line,))

    doc = doc.put(*mine.sheets, *theirs.sheets)
    margin = mine.total - theirs.total
    score = f"{number(mine.total)} against {number(theirs.total)}"
    lines = [*mine.lines, *theirs.lines]
    verb = "win" if margin > 0 else "lose" if margin else "tie"
    say = f"{score}: I {verb}." if margin else f"{score}: a tie."
    if not margin:
        lines.append("A tie changes nothing.")
    elif contest.harm:
        loser = theirs if margin > 0 else mine
        say += f" {'You take' if margin > 0 else 'I take'} {abs(margin)} damage."
        lines.append(f"The difference is {abs(margin)} damage.")
        for sheet in loser.sheets:
            after, line = with_blow(sheet, abs(margin))
            doc = doc.put(after)
            lines.append(line)
    throws = mine.throws + theirs.throws
    return Outcome(doc, Entry(f"{name} {verb}s, {score}", tuple(lines), throws, say))


class _Result(NamedTuple):
    name: str
    total: int
    lines: tuple[str, ...]
    throws: tuple[Throw, ...] = ()
    sheets: tuple[Creature, ...] = ()  # the side's sheet, if it has one, after the roll


def _roll_side(doc: Elementals, side: Side, dice: Dice) -> _Result:
    creature = doc.sheet(side.sheet_id)
    result = _throw(creature.title, terms(creature, side), dice)
    if kept := new_hindrances(creature, side):
        names = listed(creature.aspects[i].title for i in kept)
        line = f"Kept {names}: {len(kept)} more XP when the scene ends."
        result = result._replace(lines=(*result.lines, line))
        aspects = (replace(a, kept=a.kept or i in kept) for i, a in enumerate(creature.aspects))
        creature = replace(creature, aspects=tuple(aspects))
    return result._replace(sheets=(creature,))


def _throw(name: str, parts: list[tuple[int, str]], dice: Dice) -> _Result:
    faces = dice.roll((6, 6), name)
    total = sum(faces) + sum(value for value, _ in parts)
    added = "".join(f", {what} {signed(value)}" for value, what in parts)
    line = f"{name}: {faces[0]} + {faces[1]}{added} = {number(total)}."
    return _Result(name, total, (line,), (Throw(tuple(Face(6, face) for face in faces), name),))
