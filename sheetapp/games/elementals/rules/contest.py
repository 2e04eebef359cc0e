"""The game's one roll: 2d6 and a modifier, against the other side's."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Shown, Throw, Tone
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import listed, signed
from sheetapp.games.elementals.model import PERSONAL, Aspect, Call, Creature, Elementals, Harm
from sheetapp.games.elementals.rules.damage import check_ready, taken, with_blow
from sheetapp.games.elementals.rules.wording import number

with late_imports():
    from sheetapp.core.campaign.roster import sheets_by_id
    from sheetapp.core.campaign.together import for_each_sheet

_ELSEWHERE = "The other side"
_MIRRORED: dict[Harm, Harm] = {"nobody": "nobody", "me": "them", "them": "me", "loser": "loser"}
_STAKES: dict[Harm, str] = {
    "nobody": "",
    "me": " Only I can be harmed.",
    "them": " Only you can be harmed.",
    "loser": " Whoever loses is harmed.",
}


class Side(NamedTuple):
    """A sheet that rolls, with the ids of the aspects that help and hinder it."""

    sheet_id: str
    helps: tuple[str, ...] = ()
    hinders: tuple[str, ...] = ()
    circumstances: int = 0


class Called(Struct, frozen=True):
    """The other side has rolled elsewhere, and called this total."""

    total: int


class Caller(Struct, frozen=True):
    """A sheet in this file has called first. Its call says who can be harmed."""

    sheet_id: str


class Modifier(Struct, frozen=True):
    """The other side has no sheet here, and its 2d6 are still to roll."""

    value: int


class Contest(NamedTuple):
    """With nobody `against`, the total is called, and waits on the sheet for its reply."""

    side: Side
    against: Side | Called | Caller | Modifier | None = None
    harm: Harm = "nobody"


class _Result(NamedTuple):
    """One side's total, and how it came about. `sheet_id` is empty for a side elsewhere."""

    name: str
    total: int
    lines: tuple[str, ...]
    throws: tuple[Throw, ...] = ()
    sheet_id: str = ""


def terms(creature: Creature, side: Side) -> list[tuple[int, str]]:
    """Lists what is added to the dice. Ruling: aspects roll at their current value."""
    found = [
        (sign * aspect.current, aspect.title)
        for sign, chosen in ((1, side.helps), (-1, side.hinders))
        for aspect in creature.aspects
        if aspect.id in chosen
    ]
    return [*found, (side.circumstances, "circumstances")] if side.circumstances else found


def modifier(creature: Creature, side: Side) -> int:
    return sum(value for value, _ in terms(creature, side))


def new_hindrances(creature: Creature, side: Side) -> list[Aspect]:
    """Lists the hindrances that will pay. Ruling: each pays a player once a scene, and not at 0."""
    paying = (aspect for aspect in creature.aspects if aspect.current and not aspect.kept)
    return [aspect for aspect in paying if aspect.id in side.hinders and creature.role == "player"]


def waiting_call(creature: Creature) -> Call:
    if creature.call is None:
        raise Refused(f"{creature.title} has no call that waits for a reply.")
    return creature.call


def harm_at_stake(doc: Elementals, contest: Contest) -> Harm:
    if isinstance(contest.against, Caller):
        return _MIRRORED[waiting_call(doc.sheet(contest.against.sheet_id)).harm]
    return contest.harm


def check(doc: Elementals, contest: Contest) -> None:
    """Raises `Refused` if the roll cannot be made."""
    creature, against = doc.sheet(contest.side.sheet_id), contest.against
    check_ready(creature)
    if isinstance(against, Side | Caller) and against.sheet_id == creature.id:
        raise Refused("Choose someone else to roll against.")
    if isinstance(against, Side):
        check_ready(doc.sheet(against.sheet_id))
    elif isinstance(against, Caller):
        waiting_call(doc.sheet(against.sheet_id))
    elif against is None and creature.call and creature.call.harm != "nobody":
        called = f"{creature.title} has called {number(creature.call.total)}"
        raise Refused(f"{called}. Enter the reply, or drop that call.")


def roll(doc: Elementals, contest: Contest, dice: Dice) -> Outcome[Elementals]:
    check(doc, contest)
    against, harm = contest.against, harm_at_stake(doc, contest)
    doc, mine = _roll_side(doc, contest.side, dice)
    match against:
        case None:
            return _call(doc, mine, harm)
        case Side():
            doc, theirs = _roll_side(doc, against, dice)
        case Caller(sheet_id):
            doc, theirs = _close_call(doc, sheet_id)
        case Called(total):
            theirs = _called(_ELSEWHERE, total)
        case Modifier(value):
            theirs = _throw(_ELSEWHERE, [(value, "modifier")] if value else [], dice)
    return _settle(doc, mine, theirs, harm)


def answering(doc: Elementals, contest: Contest, selected: Sequence[str]) -> list[str]:
    """The selected sheets that would answer a called total together: those still in play."""
    against = contest.against
    if not isinstance(against, Called | Caller):
        return []
    caller = against.sheet_id if isinstance(against, Caller) else ""
    return [each.id for each in sheets_by_id(doc, selected) if not each.out and each.id != caller]


def roll_each(
    doc: Elementals, contest: Contest, sheet_ids: Sequence[str], dice: Dice
) -> Outcome[Elementals]:
    """Rolls each sheet against one called total, with those of the chosen aspects that it has."""
    against, entries = contest.against, {}
    caller = doc.sheet(against.sheet_id) if isinstance(against, Caller) else None

    def answer(now: Elementals, sheet_id: str) -> Outcome[Elementals]:
        if caller:  # each answer closes the call
            now = now.put(replace(now.sheet(caller.id), call=caller.call))
        outcome = roll(now, contest._replace(side=_as_for(now.sheet(sheet_id), contest.side)), dice)
        entries[sheet_id] = outcome.entry
        return outcome

    what = f"Against {caller.title}" if caller else "Against the call"
    after, entry = for_each_sheet(doc, sheet_ids, answer, what)
    named = [(doc.sheet(sheet_id).title, each) for sheet_id, each in entries.items()]
    if len(entries) > 1:
        wins = sum(each.shown.words == "wins" for each in entries.values() if each.shown)
        result = f"{wins} of {len(entries)} win"
        entry = replace(
            entry,
            shown=Shown(tuple(entries), result, throws=0),
            action=what,
            result=result,
            steps=tuple(f"{name}: {each.result.lower()}" for name, each in named),
        )
    return Outcome(after, replace(entry, say=" ".join(f"{name}, {e.say}" for name, e in named)))


def reply(doc: Elementals, sheet_id: str, total: int) -> Outcome[Elementals]:
    """Finishes the sheet's call with the other side's total."""
    harm = waiting_call(doc.sheet(sheet_id)).harm
    doc, mine = _close_call(doc, sheet_id)
    return _settle(doc, mine, _called(_ELSEWHERE, total), harm)


def drop_call(doc: Elementals, sheet_id: str) -> Outcome[Elementals]:
    doc, mine = _close_call(doc, sheet_id)
    return Outcome(doc, Entry(f"{mine.name} drops the call of {number(mine.total)}"))


def _as_for(creature: Creature, side: Side) -> Side:
    """The same choices for another sheet, whose trait, skill and vice are not the same aspects."""
    if creature.id == side.sheet_id:
        return side
    shared = [aspect.id for aspect in creature.aspects if aspect.kind not in PERSONAL]
    helps, hinders = (tuple(i for i in shared if i in ids) for ids in (side.helps, side.hinders))
    return Side(creature.id, helps, hinders, side.circumstances)


def _call(doc: Elementals, mine: _Result, harm: Harm) -> Outcome[Elementals]:
    doc = doc.put(replace(doc.sheet(mine.sheet_id), call=Call(mine.total, harm)))
    say = f"I have {number(mine.total)}.{_STAKES[harm]}"
    entry = Entry(
        f"{mine.name} calls {number(mine.total)}", mine.lines, mine.throws, say, shown=_shown(mine)
    )
    return Outcome(doc, replace(entry, action=mine.name, result=f"Calls {number(mine.total)}"))


def _close_call(doc: Elementals, sheet_id: str) -> tuple[Elementals, _Result]:
    caller = doc.sheet(sheet_id)
    result = _called(caller.title, waiting_call(caller).total, sheet_id)
    return doc.put(replace(caller, call=None)), result


def _settle(doc: Elementals, mine: _Result, theirs: _Result, harm: Harm) -> Outcome[Elementals]:
    """Compares the totals, and harms the loser if the loser can be harmed."""
    margin, lines = mine.total - theirs.total, [*mine.lines, *theirs.lines]
    won, amount = margin > 0, abs(margin)
    score = f"{number(mine.total)} against {number(theirs.total)}"
    verb, versus = (
        ("wins", "beats") if won else ("loses", "loses to") if margin else ("ties", "ties with")
    )
    result = f"{verb.title()}, {number(mine.total)} to {number(theirs.total)}"
    say = f"{score}: I {verb[:-1]}." if margin else f"{score}: a tie."
    if not margin:
        lines.append("A tie changes nothing.")
    elif harm in ("loser", "them" if won else "me"):
        say += f" {'You take' if won else 'I take'} {amount} damage."
        lines.append(f"The difference is {amount} damage.")
        if loser_id := (theirs if won else mine).sheet_id:
            after, line = with_blow(doc.sheet(loser_id), amount)
            doc = doc.put(after)
            lines.append(line)
        result = f"Deals {amount} damage" if won else taken(doc.sheet(mine.sheet_id), amount)
    elif harm != "nobody":
        say += " Nobody is hurt."
        lines.append("Nobody is hurt.")
    deed = f"{versus} {theirs.name}" if theirs.sheet_id else verb
    entry = Entry(
        f"{mine.name} {deed}, {score}",
        tuple(lines),
        _lit(mine, won) + _lit(theirs, margin < 0),
        say,
        shown=_shown(mine, verb if margin else "a tie"),
        action=f"{mine.name} against {theirs.name if theirs.sheet_id else _ELSEWHERE.lower()}",
        result=result,
    )
    return Outcome(doc, entry)


def _lit(side: _Result, won: bool) -> tuple[Throw, ...]:
    """The side's dice, which stand out if it has won."""
    tone: Tone = "good" if won else "plain"
    return tuple(
        replace(t, faces=tuple(replace(f, tone=tone) for f in t.faces)) for t in side.throws
    )


def _shown(mine: _Result, words: str = "") -> Shown:
    return Shown((mine.sheet_id,), words, mine.total, len(mine.throws))


def _roll_side(doc: Elementals, side: Side, dice: Dice) -> tuple[Elementals, _Result]:
    creature = doc.sheet(side.sheet_id)
    result = _throw(creature.title, terms(creature, side), dice)._replace(sheet_id=creature.id)
    if kept := new_hindrances(creature, side):
        line = f"Kept {listed(a.title for a in kept)}: {len(kept)} more XP when the scene ends."
        result = result._replace(lines=(*result.lines, line))
        aspects = (replace(a, kept=True) if a in kept else a for a in creature.aspects)
        doc = doc.put(replace(creature, aspects=tuple(aspects)))
    return doc, result


def _throw(name: str, parts: list[tuple[int, str]], dice: Dice) -> _Result:
    faces = dice.total((6, 6), name)
    total = sum(face.value for face in faces) + sum(value for value, _ in parts)
    added = "".join(f", {what} {signed(value)}" for value, what in parts)
    working = " + ".join(str(face.value) for face in faces) + added
    line = f"{name}: {working} = {number(total)}." if faces[1:] or parts else f"{name}: {total}."
    return _Result(name, total, (line,), (Throw(faces, name),))


def _called(name: str, total: int, sheet_id: str = "") -> _Result:
    return _Result(name, total, (f"{name} called {number(total)}.",), sheet_id=sheet_id)
