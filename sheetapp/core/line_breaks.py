"""Keeps line breaks out of the fields that hold one line: names, tags and any `Own` text."""

from collections.abc import Iterable
from functools import cache
from itertools import compress, count
from operator import is_not
from typing import Any, TypeVar

from msgspec import Struct

from sheetapp.core.marks import field_marks, nested_fields, text_fields
from sheetapp.core.record import replace
from sheetapp.core.text import joined_lines

T = TypeVar("T")


def without_line_breaks(value: T, before: object = None) -> T:
    """Join the lines of each such field, at any depth. What `before` shares is passed over."""
    joined: T = _joined(value, before)
    return joined


def _joined(value: Any, before: Any) -> Any:
    if isinstance(value, str):
        return joined_lines(value)
    if isinstance(value, tuple):
        return _joined_items(value, before if isinstance(before, tuple) else ())
    if not isinstance(value, Struct):
        return value
    changes = {}
    for name in _fields(type(value)):
        part = getattr(value, name)
        if not part or (isinstance(part, str) and part.isprintable()):
            continue
        old = getattr(before, name, None)
        if part is not old and (joined := _joined(part, old)) is not part:
            changes[name] = joined
    return replace(value, **changes) if changes else value


def _joined_items(items: tuple[Any, ...], before: tuple[Any, ...]) -> tuple[Any, ...]:
    if len(items) == len(before):
        changed: Iterable[int] = compress(count(), map(is_not, items, before))
    else:
        known = set(map(id, before))
        changed = (i for i, item in enumerate(items) if id(item) not in known)
    joined = {i: new for i in changed if (new := _joined(items[i], None)) is not items[i]}
    return tuple(joined.get(i, item) for i, item in enumerate(items)) if joined else items


@cache
def _fields(record: type[Struct]) -> tuple[str, ...]:
    """The fields that hold one line or a list of lines, and those that hold other records."""
    own = {name for name, mark in field_marks(record).items() if mark.merge == "parts"}
    lines = (own | {"name", "tags"}) - {"id", "owner"}
    inner = (name for name in nested_fields(record) if name != "journal")
    return (*(name for name in text_fields(record) if name in lines), *inner)
