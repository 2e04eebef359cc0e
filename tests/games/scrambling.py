"""Renames and reorders the rows of any game's document, by walking its types."""

from functools import cache

from msgspec import Struct
from msgspec.structs import fields

from sheetapp.core.document import Sheet
from sheetapp.core.marks import field_marks, field_types, nested_fields, text_fields
from sheetapp.core.record import replace
from sheetapp.core.rows import Row
from tests.secrets import is_link

# Their text is an amount, or the statistic to look for on whoever is hit. It is no wording.
_UNWORDED = ("Part", "Modifier", "Adjustment")


def renamed(doc, rng):
    """Each sheet and row has other words, and no two have the same."""

    def reword(record):
        if not isinstance(record, Row | Sheet) or type(record).__name__ in _UNWORDED:
            return record
        texts = {name: getattr(record, name) for name in _wording(type(record))}
        # What is unwritten stays so, since a rule may wait for it.
        new = {name: f"x{rng.getrandbits(32):x}" for name, text in texts.items() if text.strip()}
        return replace(record, **new)

    return _walked(doc, reword)


def reordered(doc, rng):
    """Each list of rows is in another order, but for those whose order is their meaning."""

    def shuffle(record):
        marks, changes = field_marks(type(record)), {}
        for name in nested_fields(type(record)):
            rows = getattr(record, name)
            as_one = name in marks and marks[name].merge == "whole"
            if isinstance(rows, tuple) and rows and isinstance(rows[0], Row | Sheet) and not as_one:
                fixed = 1 if name == "sheets" and record.kind == "character" else 0
                changes[name] = (*rows[:fixed], *rng.sample(rows[fixed:], len(rows) - fixed))
        return replace(record, **changes)

    return _walked(doc, shuffle)


@cache
def _wording(record):
    """A record's name and prose or, if it has no name, all its text that is no link."""
    types, marks = field_types(record), field_marks(record)
    single = (name for name in text_fields(record) if isinstance(_default(record, name), str))
    texts = [name for name in single if not is_link(types[name])]
    prose = [name for name in texts if name in marks and marks[name].merge == "paragraphs"]
    return ["name", *prose] if "name" in texts else texts


def _default(record, name):
    return "" if name == "name" else next(f.default for f in fields(record) if f.name == name)


def _walked(value, change):
    if isinstance(value, tuple):
        return tuple(_walked(each, change) for each in value)
    if not isinstance(value, Struct):
        return value
    names = (name for name in nested_fields(type(value)) if name != "journal")
    return change(replace(value, **{name: _walked(getattr(value, name), change) for name in names}))
