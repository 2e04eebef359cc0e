"""Where faces come from. Rules call `Dice.roll`, and cannot tell real dice from the app's."""

import re
from collections.abc import Sequence
from itertools import groupby
from random import Random
from typing import Protocol

from sheetapp.core.record import Refused

MAX_POOL = 500


class Dice(Protocol):
    def roll(self, sides: Sequence[int], label: str) -> tuple[int, ...]:
        """A face for each die in `sides`. `label` says whose dice they are and what for."""


class RandomDice:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def roll(self, sides: Sequence[int], label: str) -> tuple[int, ...]:
        _check_pool(sides)
        return tuple(self._rng.randint(1, die) for die in sides)


class NeedDice(Exception):
    """The typed faces ran out. Add faces for `sides`, and run the action again."""

    def __init__(self, sides: Sequence[int], label: str) -> None:
        super().__init__(f"{label}: {pool_name(sides)}")
        self.sides = tuple(sides)
        self.label = label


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


def parse_faces(text: str, sides: Sequence[int]) -> tuple[int, ...]:
    """Read `3 5 6` or `3,5,6` as one face for each die."""
    words = re.findall(r"[^\s,;+]+", text)
    for word in words:
        if not word.isdecimal() or len(word) > 4:
            raise Refused(f"“{word[:20]}” is not a face. Type numbers, such as 3 5 6.")
    faces = tuple(map(int, words))
    _check_faces(faces, sides)
    if len(faces) != len(sides):
        raise Refused(f"Type one number for each die: {len(sides)} needed, {len(faces)} typed.")
    return faces


def pool_name(sides: Sequence[int]) -> str:
    """Name some dice, as `2d4, d6`, in the order in which the faces are wanted."""
    runs = ((len(list(run)), die) for die, run in groupby(sides))
    return ", ".join(f"{count if count > 1 else ''}d{die}" for count, die in runs)


def _check_pool(sides: Sequence[int]) -> None:
    if len(sides) > MAX_POOL:
        raise Refused(f"That is {len(sides)} dice, and one roll takes {MAX_POOL} at most.")


def _check_faces(faces: Sequence[int], sides: Sequence[int]) -> None:
    for face, die in zip(faces, sides, strict=False):
        if not 1 <= face <= die:
            raise Refused(f"A d{die} cannot show {face}.")
