"""Parting what is the character's from what is not, by the fields' marks."""

from functools import cache
from operator import is_not
from typing import Any, TypeVar

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields

from sheetapp.core.document import Document
from sheetapp.core.marks import field_marks, nested_fields
from sheetapp.core.record import replace
from sheetapp.core.secret_rows import without_secret_rows

T = TypeVar("T")

_KEPT_BACK = ("gm", "scene", "file")


def without_gm_data(value: T) -> T:
    """Put every field that is not the character's, at any depth, back to its default.

    A document loses the secret rows of its house tables too.
    """
    stripped: T = _with_data_of(_as_for_players(value), None, _KEPT_BACK)
    return stripped


def without_secrets(value: T) -> T:
    """Put every field that is the GM's, at any depth, back to its default. The scene's stay."""
    stripped: T = _with_data_of(_as_for_players(value), None, ("gm",))
    return stripped


def with_gm_data_of(value: T, other: T) -> T:
    """Take every field that is not the character's from `other`, matching rows by their ids."""
    joined: T = _with_data_of(value, other, _KEPT_BACK)
    return joined


def _as_for_players(value: Any) -> Any:
    if (
        not isinstance(value, Document)
        or (rules := without_secret_rows(value.rules)) is value.rules
    ):
        return value
    return replace(value, rules=rules)


def _with_data_of(value: Any, other: Any, owners: tuple[str, ...]) -> Any:
    if isinstance(value, tuple):
        others = {each.id: each for each in other or () if hasattr(each, "id")}
        pairs = ((each, others.get(getattr(each, "id", None))) for each in value)
        items = tuple(_with_data_of(each, its_other, owners) for each, its_other in pairs)
        return items if any(map(is_not, items, value)) else value
    if not isinstance(value, Struct):
        return value
    kept = _defaults_of(type(value), owners)
    wanted = {name: getattr(other, name, default) for name, default in kept.items()}
    for name in nested_fields(type(value)):
        if name not in kept:
            wanted[name] = _with_data_of(getattr(value, name), getattr(other, name, None), owners)
    changes = {name: part for name, part in wanted.items() if part is not getattr(value, name)}
    return replace(value, **changes) if changes else value


@cache
def _defaults_of(record: type[Struct], owners: tuple[str, ...]) -> dict[str, Any]:
    """The default of each field that belongs to one of these owners."""
    names = {name for name, mark in field_marks(record).items() if mark.owner in owners}
    return {
        field.name: field.default_factory() if field.default is NODEFAULT else field.default
        for field in (fields(record) if names else ())  # which is slow
        if field.name in names
    }
