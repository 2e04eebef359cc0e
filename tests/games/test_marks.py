"""Every stored field says whose it is, and every listed record has an id."""

from typing import get_args, get_origin

from sheetapp.core.document import Sheet
from sheetapp.core.marks import field_marks, field_types, records_in
from sheetapp.core.rows import Row


def fields_that_travel(game):
    """Each field of each record that can leave a file, with its annotation and its mark."""
    waiting, seen = [game.document, game.sheet_type], set()
    for record in waiting:
        if record not in seen:
            seen.add(record)
            for name, annotation in field_types(record).items():
                mark = field_marks(record).get(name)
                yield f"{record.__name__}.{name}", annotation, mark
                if mark is None or mark.owner == "character":
                    waiting += records_in(annotation)


def listed_records(annotation):
    if get_origin(annotation) is tuple:
        yield from records_in(annotation)
    for inner in get_args(annotation):
        yield from listed_records(inner)


def test_every_stored_field_is_marked(game):
    assert [name for name, _, mark in fields_that_travel(game) if mark is None] == []


def test_a_list_that_merges_by_row_has_rows_with_ids(game):
    without_ids = [
        name
        for name, annotation, mark in fields_that_travel(game)
        if mark.merge == "parts"
        if not all(issubclass(each, Row | Sheet) for each in listed_records(annotation))
    ]
    assert without_ids == []
