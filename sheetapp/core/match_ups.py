"""What a party member and one kind of foe would do to each other, as a game works it out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import inf
from typing import Generic, NamedTuple

from sheetapp.core.distribution import Distribution
from sheetapp.core.document import D, S
from sheetapp.core.odds import percent
from sheetapp.core.text import plural

GRAVE = Fraction(1, 4)  # a chance of the worst from which a match-up stands out
_SLIGHT = Fraction(1, 100)  # and below which only its working gives that chance
_MOST_ROUNDS = 20


class Harm(NamedTuple):
    """What one side `loses` to the other on average, and the chance that this `fells` it.

    `share` is the part of all that the side has which it loses in a round. `how` is the working.
    A side that is `down` has nothing left to lose.
    """

    loses: Fraction
    fells: Fraction
    share: Fraction
    how: str
    down: bool = False


class MatchUp(NamedTuple):
    """A line on what the party member does, and one on what the foes do.

    `harms` are those dealt and taken, in a game that has damage.
    """

    ours: str
    theirs: str
    grave: bool = False
    working: str = ""
    harms: tuple[Harm, Harm] | None = None


@dataclass(frozen=True)
class MatchUps(Generic[D, S]):
    """A game's usual contest. `between` takes a party member, a foe and how many of that foe.

    It may raise `Refused`. `condition` says in a word or two what a sheet has to lose.
    Unless the contest is `repeatable`, its averages say nothing of a whole fight.
    `heads` is how many fighters a helper's sheet stands for. A game whose sheets have sides says
    by `side` which one is on.
    """

    title: str
    assumptions: str
    condition: Callable[[S], str]
    between: Callable[[D, S, S, int], MatchUp]
    repeatable: bool = True
    heads: Callable[[S], int] = lambda _: 1
    side: Callable[[S], str] | None = None


def harm(damage: Distribution, left: int, how: str, pace: Fraction = Fraction(1)) -> Harm:
    """The harm of some damage to a side with so much `left`, dealt `pace` times a round."""
    if not left:
        return Harm(Fraction(), Fraction(), Fraction(), how, down=True)
    loses = damage.map(lambda amount: min(amount, left)).mean()
    return Harm(loses, damage.chance(lambda amount: amount >= left), pace * loses / left, how)


def together(damage: Distribution, times: int, most: int) -> Distribution:
    """The sum of so many like rolls, stopping at `most`."""
    total, doubled = Distribution.certain(0), damage.map(lambda amount: min(amount, most))
    while times:
        if times % 2:
            total = (total + doubled).map(lambda amount: min(amount, most))
        if times := times // 2:
            doubled = (doubled + doubled).map(lambda amount: min(amount, most))
    return total


def exchange(dealt: Harm, taken: Harm, remark: str = "") -> MatchUp:
    """A match-up of damage. The `remark` follows what is taken, as in `takes 2.0 from each`."""
    ours = f"deals {_tenths(dealt.loses)}"
    theirs = f"takes {_tenths(taken.loses)} {remark}".strip()
    return MatchUp(
        f"{ours}: fells {percent(dealt.fells)}" if dealt.fells >= _SLIGHT else ours,
        f"{theirs}: falls {percent(taken.fells)}" if taken.fells >= _SLIGHT else theirs,
        taken.fells >= GRAVE,
        f"{dealt.how} Fells: {percent(dealt.fells)}.\n{taken.how} Falls: {percent(taken.fells)}.",
        (dealt, taken),
    )


def verdict(rows: Sequence[Sequence[MatchUp]], names: Sequence[str]) -> str:
    """How long each side would take to fell the other, or nothing unless all have their damage.

    A row is that of the party member with this name. Each side takes one target at a time, and
    never weakens. Those who are down already take no felling.
    """
    harms = [[each.harms for each in row if each.harms] for row in rows]
    if not rows or not all(
        0 < len(found) == len(row) for found, row in zip(harms, rows, strict=True)
    ):
        return ""
    kinds = (kind for kind in zip(*harms, strict=True) if not kind[0][0].down)
    on_foes = [sum(dealt.share for dealt, _ in kind) for kind in kinds]
    names = [name for name, row in zip(names, harms, strict=True) if not row[0][1].down]
    on_party = [sum(taken.share for _, taken in row) for row in harms if not row[0][1].down]
    if not (on_foes and on_party):
        return ""
    worst = max(on_party)
    first = f"{names[on_party.index(worst)]} {_time([worst])}, and " if names[1:] and worst else ""
    return (
        f"At these rates the party would fell them all {_time(on_foes)}. "
        f"They would fell {first}the whole party {_time(on_party)}."
    )


def _time(shares: Sequence[Fraction | int]) -> str:
    rounds = sum(1 / Fraction(each) for each in shares) if all(shares) else inf
    if rounds > _MOST_ROUNDS:
        return f"in over {_MOST_ROUNDS} rounds{', if ever' if rounds == inf else ''}"
    return f"in about {plural(max(1, round(rounds)), 'round')}"


def _tenths(amount: Fraction) -> str:
    """Only nothing at all shows as 0."""
    return "0" if not amount else "<0.1" if amount < Fraction(1, 20) else f"{float(amount):.1f}"
