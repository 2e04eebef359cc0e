"""Rolls that belong to no rule, typed as `2d6+1`."""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from sheetapp.core.dice import MAX_POOL, Dice
from sheetapp.core.document import D, Outcome
from sheetapp.core.journal import Entry, Face, Shown, Throw
from sheetapp.core.odds import Chance, Odds
from sheetapp.core.record import MAX_NUMBER, Refused, replace

MAX_SIDES = 1000
_MOST_WORK = 250_000  # dice times possible totals, which is a few hundredths of a second
_MOST_BARS, _MOST_TERMS = 40, 12
_EXAMPLE = "as in 2d6+1"

_COMMAND = re.compile(r"^\s*[/!]?(?:roll|r)\s+|^\s*[/!]")
_PURPOSE = re.compile(r"\s+for\s+|\s*[#:]\s*", re.IGNORECASE)
_START = re.compile(r"[\s(+-]*(?:\d+\s*[-+]\s*)*(?:d[\d%]|\d+\s*d(?![a-z]))")
_TERM = re.compile(r"\s*([-+]?)\s*(?:(\d*)\s*d\s*(\d+|%)?|(\d+))\s*")
_SIGNS = str.maketrans("−–—‐", "----")


class FreeRoll(NamedTuple):
    """The sides of each die that is added and of each that is taken away."""

    added: tuple[int, ...]
    taken: tuple[int, ...]
    modifier: int
    text: str  # tidied
    purpose: str = ""

    @property
    def least(self) -> int:
        return len(self.added) - sum(self.taken) + self.modifier

    @property
    def most(self) -> int:
        return sum(self.added) - len(self.taken) + self.modifier


def is_meant_as_roll(text: str) -> bool:
    """Whether the text begins like dice, so that a fault in it is worth telling."""
    return bool(_START.match(_split(text)[0]))


def parse_roll(text: str) -> FreeRoll:
    """Read dice and numbers joined by + and −, and after `for` what they are for."""
    expression, purpose = _split(text)
    pools: dict[str, list[int]] = {"+": [], "−": []}
    modifier, words = 0, []
    for sign, count, sides in _terms(expression):
        if not sides:
            modifier += count if sign == "+" else -count
        elif (many := count + len(pools["+"]) + len(pools["−"])) > MAX_POOL:
            raise Refused(f"That is {many:,} dice or more, and one roll takes {MAX_POOL} at most.")
        else:
            pools[sign] += [sides] * count
        words += [sign, f"{count if count > 1 else ''}d{sides}" if sides else str(count)]
    if not pools["+"] and not pools["−"]:
        raise Refused(f"There are no dice in that. Type some, {_EXAMPLE}.")
    tidied = " ".join(words).removeprefix("+ ")
    roll = FreeRoll(tuple(pools["+"]), tuple(pools["−"]), modifier, tidied, purpose)
    if max(roll.most, -roll.least, sum(roll.added), sum(roll.taken)) > MAX_NUMBER:
        raise Refused(f"A total can be {MAX_NUMBER:,} at most.")
    return roll


def roll_freely(doc: D, roll: FreeRoll, dice: Dice, sheet_id: str = "") -> Outcome[D]:
    name = " for ".join(filter(None, (roll.text, roll.purpose)))
    added = dice.total(roll.added, name)
    taken = dice.total(roll.taken, f"{name}, the dice taken away")
    if len({*roll.added, *roll.taken}) > 1:
        added, taken = (tuple(map(_with_sides, faces)) for faces in (added, taken))
    terms = [*(f.value for f in added), *(-f.value for f in taken), *filter(None, [roll.modifier])]
    total = sum(terms)
    if len(terms) > _MOST_TERMS:
        sums = sum(f.value for f in added), -sum(f.value for f in taken), roll.modifier
        terms = list(filter(None, sums))
    result = _number(total)
    working = " + ".join(map(_number, terms)).replace("+ −", "− ")
    throws = (Throw(added, "Added" if taken else ""), Throw(taken, "Taken away"))
    entry = Entry(
        f"{name}: {result}",
        (f"{working} = {result}.",) if terms[1:] else (),
        tuple(throw for throw in throws if throw.faces),
        shown=Shown((sheet_id,) if sheet_id else (), f"on {roll.text}", total, 2),
        action=name,
        result=result,
    )
    return Outcome(doc, entry)


def free_odds(roll: FreeRoll) -> Odds:
    """The range and mean, and unless the pool is huge the chance of each total."""
    mean = _number(Fraction(roll.least + roll.most, 2))
    axis = f"{_number(roll.least)} to {_number(roll.most)}, {mean} on average"
    if len(roll.added + roll.taken) * (roll.most - roll.least) > _MOST_WORK:
        return Odds(note=f"{axis}. That is too many dice to chart.")
    ways = ways_of_totals(roll)
    whole, step = sum(ways), -(-len(ways) // _MOST_BARS)
    bars = []
    for start in range(0, len(ways), step):
        group, low = ways[start : start + step], roll.least + start
        span = f"{_number(low)}–{_number(low + len(group) - 1)}" if group[1:] else _number(low)
        bars.append(Chance(span, Fraction(sum(group), whole), "good"))
    upper = len(ways) // 2
    middle = Chance(f"{_number(roll.least + upper)} or more", Fraction(sum(ways[upper:]), whole))
    return Odds((middle,), tuple(bars), axis)


def ways_of_totals(roll: FreeRoll) -> list[int]:
    """The number of ways to each total, from the least up.

    Running sums add a die in one pass, where a `Distribution` takes one for each of its sides.
    """
    ways = [1]
    for sides in roll.added + roll.taken:
        sums = list(accumulate(ways + [0] * (sides - 1)))
        ways = list(map(sub, sums, [0] * sides + sums))
    return ways


def _with_sides(face: Face) -> Face:
    return replace(face, note=face.note or f"d{face.sides}")


def _split(text: str) -> tuple[str, str]:
    expression, *purpose = _PURPOSE.split(text.strip(), maxsplit=1)
    plain = unicodedata.normalize("NFKC", expression).translate(_SIGNS).lower()
    return _COMMAND.sub("", plain), "".join(purpose).strip()


def _terms(expression: str) -> Iterator[tuple[str, int, int]]:
    """Each term's sign, count and sides. A plain number has no sides."""
    at = 0
    while at < len(expression):
        term = _TERM.match(expression, at)
        if term is None or (at and not term[1]):
            raise Refused(_why_not(expression[at:].strip(), term is not None))
        sign, count, sides, number = term.groups()
        at = term.end()
        if any(len(each or "") > 6 for each in (count, sides, number)):
            raise Refused(f"A total can be {MAX_NUMBER:,} at most.")
        if number is None and sides is None:
            raise Refused(f"Say how many sides the dice have, {_EXAMPLE}.")
        faces = 100 if sides == "%" else int(sides or 0)
        if number is None and not 2 <= faces <= MAX_SIDES:
            raise Refused(f"A die has from 2 to {MAX_SIDES:,} sides, and not {faces:,}.")
        if number is None and count and not int(count):
            raise Refused("Roll at least one die.")
        yield "−" if sign == "-" else "+", int(number or count or 1), faces


def _why_not(rest: str, is_term: bool) -> str:
    if rest in ("+", "-"):
        return f"Something must follow the last {rest}, {_EXAMPLE}."
    if is_term and not re.match(r"d[a-z]", rest):
        return f"Put + or − before “{rest[:20]}”."
    return f"“{rest[:20]}” is not understood. Join dice and numbers with + and −, {_EXAMPLE}."


def _number(value: int | Fraction) -> str:
    return str(int(value) if value == int(value) else float(value)).replace("-", "−")
