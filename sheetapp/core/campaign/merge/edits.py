"""Differences as edits that a file can store, and making them to another version.

A family here is a character and then its helpers in the order of their ids, with nothing of the
GM's.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct, inspect

from sheetapp.core.campaign.merge.paragraphs import merged_text
from sheetapp.core.diff import Difference, differences
from sheetapp.core.exchange import Edit
from sheetapp.core.gm_data import without_gm_data
from sheetapp.core.marks import Mark, Together, field_marks, field_types, records_in
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row, with_row

Family = tuple[Any, ...]
Place = tuple[str, ...]

MISSING: Any = object()
_MOST_HELPERS = 1000
_DEEPEST_HELPER = 20


class ListFull(Refused):
    """A list has no room for another row."""


class Field(NamedTuple):
    """`least` and `most` bound a number, and `most` a list's length."""

    annotation: Any
    mark: Mark
    group: str = ""
    least: int | None = None
    most: int | None = None

    @property
    def adds(self) -> bool:
        return self.mark.merge == "adds"


def field_of(record: Any, name: str) -> Field:
    """The field of this name in a record."""
    kind: type = type(record)
    return _field_of(kind, name)


@cache
def _field_of(record: type[Struct], name: str) -> Field:
    annotation = field_types(record)[name]
    extras = annotation.__metadata__
    group = next((each.group for each in extras if isinstance(each, Together)), "")
    info = inspect.type_info(annotation)
    most = getattr(info, "le", getattr(info, "max_length", None))
    return Field(annotation, field_marks(record)[name], group, getattr(info, "ge", None), most)


def changes(before: Family, after: Family) -> list[Difference]:
    """The differences, each at a value that merges as one."""
    return [each for each in differences(before, after, _is_whole) if each.place]


def as_edit(change: Difference) -> Edit:
    old, new = msgspec.json.decode(msgspec.json.encode((change.old, change.new)))
    for sheet in (old, new) if len(change.place) == 1 else ():
        (sheet or {}).pop("gm_notes", None)  # as it is left out of every file
    return Edit(change.place, old, new)


def edits_between(before: Family, after: Family) -> tuple[Edit, ...]:
    return tuple(map(as_edit, changes(before, after)))


def value_at(node: Any, place: Place) -> Any:
    """What is at a place, or `MISSING`."""
    for step in place:
        if isinstance(node, tuple):
            node = next((row for row in node if getattr(row, "id", None) == step), MISSING)
        else:
            node = getattr(node, step, MISSING)
    return node


def applied(family: Family, edits: Iterable[Edit], adding: bool = True) -> Family:
    """Make the edits, over whatever is there. Raises `Refused` for one that fits no sheet.

    Counts move by as much, and may leave their range. Unless `adding`, they are set.
    """
    head = family[0]
    sheets = Field(tuple[type(head), ...], Mark("character", "parts"), most=_MOST_HELPERS)  # type: ignore[misc]
    edited = family
    for edit in sorted(edits, key=turn_of):
        try:
            edited = _edited(edited, sheets, edit.place, edit, adding)
        except (msgspec.MsgspecError, LookupError, TypeError, AttributeError) as error:
            raise Refused("The changes in it are damaged, and fit no sheet.") from error
    return family if edited is family else as_family(find_row(edited, head.id) or head, edited)


def undone(family: Family, edits: Iterable[Edit]) -> Family:
    return applied(family, (Edit(edit.place, edit.new, edit.old) for edit in edits))


def turn_of(edit: Edit | Difference) -> int:
    """Rows go before others come, so that a full list has room, and are then put in order."""
    return 0 if edit.new is None else 2 if isinstance(edit.new, list) else 1


def as_family(head: Any, sheets: Iterable[Any]) -> Family:
    """The sheets in a family's order. A helper whose owner has gone passes to the character."""
    helpers = sorted((each for each in sheets if each.id != head.id), key=lambda each: each.id)
    reached = {head.id}
    for _ in range(_DEEPEST_HELPER if helpers else 0):
        reached |= {each.id for each in helpers if each.owner in reached}
    owned = (each if each.id in reached else replace(each, owner=head.id) for each in helpers)
    return (replace(head, owner="") if head.owner else head, *owned)


def within_limits(merged: Family, ours: Family) -> Family:
    """Bring each count in which `merged` differs from `ours` back into its range."""
    edits = []
    for change in changes(ours, merged):
        if not change.is_row and (field := field_at(change)).adds:
            bounded = max(field.least or 0, min(field.most or change.new, change.new))
            edits += [Edit(change.place, change.new, bounded)] if bounded != change.new else []
    return applied(merged, edits)


def field_at(change: Difference, depth: int = 1) -> Field:
    """The field that is so many steps from the end of the change's place."""
    return field_of(change.holders[-depth], change.place[-depth])


def _is_whole(record: type[Struct], name: str) -> bool:
    return field_marks(record)[name].merge == "whole"


def _edited(node: Any, field: Field, place: Place, edit: Edit, adding: bool) -> Any:
    if not place:
        return _new_value(node, field, edit, adding)
    step, rest = place[0], place[1:]
    if field.mark.merge != "parts" or (step == "id" and isinstance(node, Struct)):
        raise LookupError(step)
    if isinstance(node, tuple):
        row = find_row(node, step)
        if not rest:
            return _with_new_row(node, field, step, edit.new)
        return with_row(node, _edited(row, field, rest, edit, adding)) if row else node
    inner = field_of(node, step)
    if inner.mark.owner != "character":
        raise LookupError(step)
    return replace(node, **{step: _edited(getattr(node, step), inner, rest, edit, adding)})


def _with_new_row(rows: tuple[Any, ...], field: Field, row_id: str, new: Any) -> tuple[Any, ...]:
    if new is None:
        return tuple(row for row in rows if row.id != row_id)
    (row,) = without_gm_data(_typed([new], field))
    if row.id != row_id:
        raise LookupError(row_id)
    if find_row(rows, row_id):
        return with_row(rows, row)
    if field.most is not None and len(rows) >= field.most:
        raise ListFull(f"That list holds {field.most} at most. Remove one first.")
    return (*rows, row)


def _new_value(value: Any, field: Field, edit: Edit, adding: bool) -> Any:
    if field.adds:
        old, new = msgspec.convert((edit.old, edit.new), tuple[int, int])
        return value + new - old if adding else new
    if field.mark.merge == "paragraphs":
        return merged_text(_typed(edit.old, field), _typed(edit.new, field), value)
    if field.mark.merge == "whole" or not isinstance(value, tuple):
        return _typed(edit.new, field)
    if any(records_in(field.annotation)):
        return _in_order(value, msgspec.convert(edit.new, list[str]))
    return _merged_words(_typed(edit.old, field), _typed(edit.new, field), value)[: field.most]


def _in_order(rows: tuple[Any, ...], ids: Sequence[str]) -> tuple[Any, ...]:
    """The rows that `ids` names take each other's places. The rest stay where they are."""
    rank = {row_id: i for i, row_id in enumerate(ids)}
    ranked = iter(sorted((row for row in rows if row.id in rank), key=lambda row: rank[row.id]))
    return tuple(next(ranked) if row.id in rank else row for row in rows)


def _merged_words(old: Place, new: Place, ours: Place) -> Place:
    if ours == old:
        return new
    kept = (word for word in ours if word in new or word not in old)
    return tuple(dict.fromkeys((*kept, *(word for word in new if word not in old))))


def _typed(value: Any, field: Field) -> Any:
    return _decoder(field.annotation).decode(msgspec.json.encode(value))


@cache
def _decoder(annotation: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(annotation)
