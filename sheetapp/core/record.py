"""The base of everything that is stored, and the small tools for changing it."""

from collections.abc import Iterable
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

__all__ = [
    "MAX_NUMBER",
    "Count",
    "Record",
    "Refused",
    "Signed",
    "replace",
    "with_item",
    "without_item",
]

T = TypeVar("T")

MAX_NUMBER = 99_999
Count = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
Signed = Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """Stored data. Each subclass repeats `frozen=True`, which type checkers do not inherit."""


class Refused(Exception):
    """An action or an input that cannot be taken. The message tells the user why."""


def with_item(items: Iterable[T], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without_item(items: Iterable[T], index: int) -> tuple[T, ...]:
    changed = list(items)
    del changed[index]
    return tuple(changed)
