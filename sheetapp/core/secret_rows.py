"""The rows of house tables that are marked with a `SecretFlag`."""

from collections.abc import Iterator
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct

from sheetapp.core.marks import SecretFlag, field_types, records_in
from sheetapp.core.record import replace
from sheetapp.core.text import name_key

R = TypeVar("R", bound=Struct)


def without_secret_rows(rules: R) -> R:
    """The house rules as players get them."""
    changes = {
        name: tuple(row for row in rows if not getattr(row, flag))
        for name, flag, rows in _tables_with_secrets(rules)
    }
    return replace(rules, **changes) if changes else rules


def with_secret_rows_of(rules: R, own: R) -> R:
    """Other house rules with the secret rows of one's `own`, each in place of any namesake."""
    changes = {}
    for name, flag, own_rows in _tables_with_secrets(own):
        rows = list(getattr(rules, name))
        places = {name_key(row.name): i for i, row in enumerate(rows) if row.name.strip()}
        places_by_id = {row.id: i for i, row in enumerate(rows)}
        for row in (each for each in own_rows if getattr(each, flag)):
            place = places_by_id.get(row.id, places.pop(name_key(row.name), None))
            if place is None or (rows[place].id != row.id and rows[place] in own_rows):
                rows.append(row)
            else:
                rows[place] = row
        changes[name] = tuple(rows)
    return replace(rules, **changes)


def _tables_with_secrets(rules: Struct) -> Iterator[tuple[str, str, tuple[Any, ...]]]:
    for name, flag in _flags(type(rules)).items():
        if any(getattr(row, flag) for row in getattr(rules, name)):
            yield name, flag, getattr(rules, name)


@cache
def _flags(rules: type[Struct]) -> dict[str, str]:
    """For each table whose rows can be secret, the field that says so."""
    return {
        name: flag
        for name, annotation in field_types(rules).items()
        for row in records_in(annotation)
        for flag, kind in field_types(row).items()
        if kind == SecretFlag
    }
