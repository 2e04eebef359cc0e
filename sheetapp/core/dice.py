"""Where faces come from. Rules call `Dice.roll`, and cannot tell real dice from the app's."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Protocol

from sheetapp.core.journal import Face
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused

with late_imports():
    from random import Random

MAX_POOL = 500


class Dice(Protocol):
    def roll(self, sides: Sequence[int], label: str) -> tuple[int, ...]:
        """A face for each die in `sides`. `label` says whose dice they are and what for."""

    def total(self, sides: Sequence[int], label: str, wild: bool = False) -> tuple[Face, ...]:
        """As `roll`, for dice whose faces do not matter, so that real ones may come as a total.

        The values always add up to the total. With `wild`, the last is the last die's own face.
        """


class RandomDice:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def roll(self, sides: Sequence[int], label: str) -> tuple[int, ...]:
        _check_pool(sides)
        return tuple(self._rng.randint(1, die) for die in sides)

    def total(self, sides: Sequence[int], label: str, wild: bool = False) -> tuple[Face, ...]:
        return tuple(map(Face, sides, self.roll(sides, label)))


class NeedDice(Exception):
    """The typed faces ran out. Add faces for `sides`, and run the action again.

    The first `summed` of them may be given as one `Total`.
    """

    def __init__(self, sides: Sequence[int], label: str, summed: int = 0) -> None:
        super().__init__(f"{label}: {pool_name(sides)}")
        self.sides = tuple(sides)
        self.label = label
        self.summed = summed if summed > 1 else 0


class Total(int):
    """Among typed faces, the sum of several dice."""


class TypedDice:
    """Serves the given faces in order."""

    def __init__(self, *faces: int) -> None:
        self.left = faces

    def roll(self, sides: Sequence[int], label: str) -> tuple[int, ...]:
        _check_pool(sides)
        if len(self.left) < len(sides):
            raise NeedDice(sides[len(self.left) :], label)
        faces, self.left = self.left[: len(sides)], self.left[len(sides) :]
        _check_faces(faces, sides)
        return faces

    def total(self, sides: Sequence[int], label: str, wild: bool = False) -> tuple[Face, ...]:
        _check_pool(sides)
        summed, rest = (sides[:-1], sides[-1:]) if wild else (sides, ())
        asked = f"{label}, the wild die last" if summed and rest else label
        if sides and not self.left:
            raise NeedDice(sides, asked, len(summed))
        if not (summed and isinstance(self.left[0], Total)):
            return tuple(map(Face, sides, self.roll(sides, asked)))
        total, self.left = int(self.left[0]), self.left[1:]
        _check_total(total, summed)
        apart = self.roll(rest, f"{label}: the wild die")
        return Face(0, total, f"total of {pool_name(summed)}"), *map(Face, rest, apart)


def parse_faces(text: str, sides: Sequence[int], summed: int = 0) -> tuple[int, ...]:
    """Read `3 5 6` or `3,5,6` as one face for each die.

    The first `summed` dice may instead be one number, their total, with or without the rest.
    """
    words = re.findall(r"[^\s,;+]+", text)
    for word in words:
        if not word.isdecimal() or len(word) > 5:
            raise Refused(f"“{word[:20]}” is not a face. Type numbers, such as 3 5 6.")
    faces = tuple(map(int, words))
    if summed and len(faces) in (1, 1 + len(sides) - summed):
        _check_total(faces[0], sides[:summed])
        _check_faces(faces[1:], sides[summed:])
        return Total(faces[0]), *faces[1:]
    _check_faces(faces, sides)
    if len(faces) != len(sides):
        each = "one number for each die" + (", or their total" if summed else "")
        raise Refused(f"Type {each}: {len(sides)} needed, {len(faces)} typed.")
    return faces


def pool_name(sides: Sequence[int]) -> str:
    """Name some dice, as `2d4, d6`, in the order in which the faces are wanted."""
    runs = ((len(list(run)), die) for die, run in groupby(sides))
    return ", ".join(f"{count if count > 1 else ''}d{die}" for count, die in runs)


def _check_pool(sides: Sequence[int]) -> None:
    if len(sides) > MAX_POOL:
        raise Refused(f"That is {len(sides)} dice, and one roll takes {MAX_POOL} at most.")


def _check_total(total: int, sides: Sequence[int]) -> None:
    if not len(sides) <= total <= sum(sides):
        span = f"{len(sides)} to {sum(sides)}"
        raise Refused(f"The total of {pool_name(sides)} is from {span}, so it cannot be {total}.")


def _check_faces(faces: Sequence[int], sides: Sequence[int]) -> None:
    for face, die in zip(faces, sides, strict=False):
        if not 1 <= face <= die:
            raise Refused(f"A d{die} cannot show {face}.")
