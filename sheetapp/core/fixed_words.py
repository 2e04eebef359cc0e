"""Reads the fixed words of a file, such as `"role": "NPC"`, in any letter case."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, NamedTuple, get_args, get_origin

from msgspec import Struct

from sheetapp.core.marks import field_types, records_in
from sheetapp.core.text import name_key


class _Expected(NamedTuple):
    """What a field can hold, alone or in lists."""

    words: frozenset[str]
    records: tuple[type[Struct], ...]


def respell_fixed_words(raw: Any, record: type[Struct]) -> None:
    """Spell each fixed word in parsed JSON, or in a list of it, as the record's types do.

    It works in place, and leaves alone all else, so that strict reading can name any fault.
    """
    _respelt(raw, _Expected(frozenset(), (record,)))


def _respelt(value: Any, expected: _Expected) -> Any:
    if isinstance(value, str):
        if value in expected.words:
            return value
        return next((word for word in expected.words if name_key(word) == name_key(value)), value)
    if isinstance(value, list):
        return [_respelt(item, expected) for item in value]
    if isinstance(value, dict):
        for record in expected.records:
            _respell_fields(value, record)
    return value


def _respell_fields(raw: dict[str, Any], record: type[Struct]) -> None:
    config = record.__struct_config__
    if config.tag_field and config.tag_field in raw:
        if name_key(str(raw[config.tag_field])) != name_key(str(config.tag)):
            return
        raw[config.tag_field] = config.tag
    for name, expected in _fields(record):
        if value := raw.get(name):
            raw[name] = _respelt(value, expected)


@cache
def _fields(record: type[Struct]) -> list[tuple[str, _Expected]]:
    """The fields that can hold a fixed word or a record."""
    found = (
        (name, _Expected(frozenset(_words_in(annotation)), tuple(records_in(annotation))))
        for name, annotation in field_types(record).items()
    )
    return [(name, expected) for name, expected in found if expected.words or expected.records]


def _words_in(annotation: Any) -> Iterator[str]:
    for inner in get_args(annotation):
        if get_origin(annotation) is not Literal:
            yield from _words_in(inner)
        elif isinstance(inner, str):
            yield inner
