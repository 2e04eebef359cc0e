"""Rows of a stored list, and the ids by which links and merges know them."""

from _blake2 import blake2s  # as in hashlib, which would load all of OpenSSL
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import compress, count
from operator import is_, is_not
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

from sheetapp.core.late import late_imports
from sheetapp.core.marks import Own, field_types, nested_fields, records_in
from sheetapp.core.record import Record, replace

with late_imports():
    from random import Random

T = TypeVar("T")
RowId = Annotated[str, Meta(max_length=100)]
"""A row's id, or a link to one. A link that is empty, or whose row has gone, leads to nothing."""


class Row(Record, frozen=True, kw_only=True):
    """An item of a list, with an id that no other item of that list has.

    A new row may be made without one. It gets one as it enters the open document, or is read.
    """

    id: Own[RowId] = ""


R = TypeVar("R", bound=Row)
_Ids = Callable[[Row, Counter[str]], Iterator[str]]


def new_id(rng: Random) -> str:
    return f"{rng.getrandbits(64):016x}"


def invented_id(name: str, nth: int = 0) -> str:
    """The id for the `nth` row of this name in a list that came without ids.

    It is the same on every laptop and in every release, so it must never change.
    """
    text = f"{nth} {' '.join(name.casefold().split())}"
    return blake2s(text.encode(errors="replace"), digest_size=8).hexdigest()


def find_row(rows: Iterable[R], row_id: str) -> R | None:
    return next((row for row in rows if row.id == row_id), None) if row_id else None


def with_row(rows: Iterable[R], row: R) -> tuple[R, ...]:
    """The list with this row in place of the one that has its id."""
    return tuple(row if each.id == row.id else each for each in rows)


def with_ids(value: T, rng: Random, before: object = None) -> T:
    """Give a random id to each row, at any depth, that has none or repeats another's.

    What `value` shares with `before` is passed over, so the cost is that of the change.
    """
    filled: T = _filled(value, before, lambda *_: (new_id(rng) for _ in count()))
    return filled


def with_invented_ids(value: T) -> T:
    """As `with_ids`, but each id follows from the row's name, for what is read from a file."""

    def ids(row: Row, seen: Counter[str]) -> Iterator[str]:
        name = getattr(row, "name", "")
        while True:
            seen[first := invented_id(name)] += 1
            yield invented_id(name, seen[first] - 1)

    filled: T = _filled(value, None, ids)
    return filled


def without_ids(value: T) -> T:
    """Clear every row's id, to compare rows by what they say or to make a new row of a copy."""
    cleared: Any = value
    if isinstance(value, tuple):
        cleared = tuple(map(without_ids, value))
    elif isinstance(value, Struct):
        inner = {name: without_ids(getattr(value, name)) for name in _row_fields(type(value))}
        cleared = replace(value, **inner, **({"id": ""} if isinstance(value, Row) else {}))
    result: T = cleared
    return result


def _filled(value: Any, before: Any, ids: _Ids) -> Any:
    if value is before or not value or not isinstance(value, tuple | Struct):
        return value
    if isinstance(value, tuple):
        return _filled_list(value, before if isinstance(before, tuple) else (), ids)
    changes = {}
    for name in _row_fields(type(value)):
        part = getattr(value, name)
        if part and (filled := _filled(part, getattr(before, name, None), ids)) is not part:
            changes[name] = filled
    return replace(value, **changes) if changes else value


def _filled_list(items: tuple[Any, ...], before: tuple[Any, ...], ids: _Ids) -> tuple[Any, ...]:
    if not isinstance(items[0], Struct):
        return items
    if len(items) == len(before):
        changed: Iterable[int] = compress(count(), map(is_not, items, before))
    elif all(map(is_, items, before)):  # only the end differs, as in a long journal
        changed = range(len(before), len(items))
    else:
        known = set(map(id, before))
        changed = (i for i, item in enumerate(items) if id(item) not in known)
    filled = list(items)
    if _row_fields(type(items[0])):
        for i in changed:
            filled[i] = _filled(items[i], before[i] if i < len(before) else None, ids)
    if isinstance(items[0], Row):
        _give_ids(filled, ids)
    return tuple(filled) if any(map(is_not, filled, items)) else items


def _give_ids(rows: list[Any], ids: _Ids) -> None:
    """Of rows that share an id, the first keeps it."""
    taken = {row.id for row in rows} - {""}
    if len(taken) == len(rows):
        return
    kept: set[str] = set()
    seen: Counter[str] = Counter()
    for i, row in enumerate(rows):
        if row.id and row.id not in kept:
            kept.add(row.id)
        else:
            rows[i] = replace(row, id=next(each for each in ids(row, seen) if each not in taken))
            taken.add(rows[i].id)


@cache
def _row_fields(record: type[Struct]) -> tuple[str, ...]:
    """The fields with a row somewhere in them."""

    def has_rows(name: str) -> bool:
        inner = records_in(field_types(record)[name])
        return any(issubclass(t, Row) or (t is not record and _row_fields(t)) for t in inner)

    return tuple(name for name in nested_fields(record) if name == "sheets" or has_rows(name))
