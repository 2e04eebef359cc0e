"""Throwing pips, with or without the wild die."""

from typing import NamedTuple

from msgspec import Struct

from sheetapp.core.dice import Dice
from sheetapp.core.journal import Face, Shown, Throw
from sheetapp.core.record import MAX_NUMBER
from sheetapp.core.text import signed
from sheetapp.games.plasticine.rules.notation import dice_text


class Pool(NamedTuple):
    """What is thrown. The `modifier` is added to the total, and is not pips."""

    pips: int
    modifier: int = 0
    wild: bool = False

    @property
    def text(self) -> str:
        extra = f" {signed(self.modifier)}" if self.modifier else ""
        return dice_text(self.pips) + extra


class Rolled(Struct, frozen=True):
    total: int
    throw: Throw
    line: str


def roll(pool: Pool, label: str, dice: Dice) -> Rolled:
    """Ruling: a wild 1 matters only on the first throw, and totals stop at 0."""
    count, flat = divmod(pool.pips, 3)
    wild = pool.wild and count > 0
    faces = list(dice.total([6] * count, label, wild)) if count else []
    values, last = [face.value for face in faces], len(faces) - 1
    fumbled = False
    if wild and values[-1] == 1:
        (loss,) = dice.roll([6], f"{label}: the wild die fell on 1")
        fumbled, values[-1] = loss == 1, -loss
        faces[-1:] = [
            Face(6, 1, "wild", "bad"),
            Face(6, loss, "all lost" if fumbled else "off", "bad"),
        ]
    elif wild:
        while values[-1] == 6:
            values += dice.roll([6], f"{label}: the wild die fell on 6")
        faces[last:] = [
            Face(6, value, "wild", "good" if value == 6 else "plain") for value in values[last:]
        ]
    terms = values + [each for each in (flat, pool.modifier) if each]
    total = 0 if fumbled else max(0, min(MAX_NUMBER, sum(terms)))
    if fumbled:
        working = "two wild 1s make 0"
    elif len(terms) < 2:
        working = str(total)
    else:
        steps = " + ".join(map(str, terms)).replace("+ -", "− ").replace("-", "−")
        working = f"{steps} {'=' if total == sum(terms) else 'stops at'} {total}"
    thrown = Throw(tuple(faces), f"{label}: {total}")
    return Rolled(total, thrown, f"{label} {pool.text}: {working}.")


def throws(*rolls: Rolled) -> tuple[Throw, ...]:
    """The dice for a journal entry. A flat 1 or 2 has none."""
    return tuple(each.throw for each in rolls if each.throw.faces)


def shown(sheet_id: str, words: str, *own: Rolled) -> Shown:
    """For the players' screen. `own` are the entry's first rolls, and the last gives the total."""
    return Shown((sheet_id,), words, own[-1].total if own else None, len(throws(*own)))
