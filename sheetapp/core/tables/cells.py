"""One row as a spreadsheet's cells, and back again."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec.structs import fields

from sheetapp.core.marks import field_marks
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import Row
from sheetapp.core.search import fold
from sheetapp.core.tables.columns import Column, no_choice
from sheetapp.core.tables.forms import RowForm
from sheetapp.core.text import name_key

T = TypeVar("T")

DATA = "Data"
"""The heading over the fields, as JSON, that a row's other cells would not bring back."""

_DATA_LETTERS = 30_000  # Excel's cells hold 32,767, so more goes on in Data 2
_YES = {"yes", "y", "true", "x", "1", "✓", "✔", "☑", "wahr", "vrai", "verdadero", "vero", "waar"}
_NO = {"no", "n", "false", "", "0", "-", "☐", "falsch", "faux", "falso", "onwaar"}
_NUMBER = re.compile(r"[-+−]?\d+(\.\d+)?")
# What a spreadsheet would take for a formula, a date or a number.
_NOT_TEXT = re.compile(r"['\s]*([-=+@＝＋－＠]|\d+ ?[-/:] ?\d+$|0\d+$)")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ufeff\u200b]")


def to_cells(form: RowForm[T], rows: Sequence[T]) -> list[list[str]]:
    """The headings, then each row. Text that a spreadsheet would work out starts with a '."""
    columns = form.file_columns
    lines = [[_guarded(each, cell_text(each, row)) for each in columns] for row in rows]
    data = [_data(form, row) for row in rows]
    starts = range(0, max(map(len, data), default=0), _DATA_LETTERS)
    for line, text in zip(lines, data, strict=True):
        line += (_guarded(None, text[start : start + _DATA_LETTERS]) for start in starts)
    more = [f"{DATA} {n + 1}" if n else DATA for n in range(len(starts))]
    return [[*(each.title for each in columns), *more], *lines]


def cell_text(column: Column[T], row: T) -> str:
    if column.kind == "check" and column.value:
        return "yes" if column.value(row) else "no"
    text = column.text(row)
    if column.kind == "meter":
        return text.replace(" / ", " of ")  # which no spreadsheet takes for a date
    return text.replace("−", "-") if not column.is_plain_text and _NUMBER.fullmatch(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.match(cell) else cell


def cleaned(text: str, lines: bool = False) -> str:
    """Text as it is stored: with no stray spaces or control characters, and on one line."""
    text = unicodedata.normalize("NFC", _CONTROLS.sub("", text))
    return "\n".join(text.strip().splitlines()) if lines else " ".join(text.split())


def with_cells(row: T, cells: Iterable[tuple[Column[T], str]], data: str = "") -> T:
    """Change a row by its Data and then by each cell that says other than the row does.

    An empty cell leaves a value that cannot be empty. `Refused` names the column.
    """
    if data.strip():
        row = _with_data(row, data)
    for column, cell in cells:
        text = cleaned(cell, column.lines)
        if column.put and text != cleaned(cell_text(column, row), column.lines):
            try:
                row = _with_cell(row, column, text)
            except Refused as refusal:
                if text not in ("", "-", "–", "—"):
                    raise Refused(f"{column.title}: {refusal}") from refusal
    return row


def is_total_name(name: str) -> bool:
    return name_key(name).rstrip(":") in ("total", "totals", "grand total", "sum")


def same_content(one: object, other: object) -> bool:
    """Whether two rows say the same, whatever the ids of the rows inside them."""
    return one == other or _content(one) == _content(other)


def _with_cell(row: T, column: Column[T], text: str) -> T:
    assert column.put
    if column.kind == "check":
        if (word := fold(text)) not in _YES | _NO:
            raise Refused(f"“{text[:20]}” is not yes or no.")
        return column.put(row, word in _YES)
    if column.kind == "choice":
        return column.put(row, _chosen(column.options(), text))
    if column.kind == "meter":
        text = re.sub(r"(?i) of ", " / ", text)
    try:
        return column.put(row, text)
    except Refused:
        if (number := _plain_number(text)) != text:
            with suppress(Refused):
                return column.put(row, number)
        raise


def _plain_number(text: str) -> str:
    """`–2,50` as `-2.5`. `1,000` and `1.000` stay as they are: each could mean 1 or 1000."""
    text = re.sub(r"^[−–—‐‑] ?(?=\d)", "-", text)
    if re.fullmatch(r"[-+]?(\d*[.,]\d{1,2}|0[.,]\d+)", text):
        return text.replace(",", ".").rstrip("0").rstrip(".") or "0"
    return text


def _chosen(options: Mapping[Any, str], text: str) -> Any:
    """The option with this caption or value, or the only one whose caption starts so."""
    wanted = name_key(fold(text))
    captions = {value: name_key(fold(caption)) for value, caption in options.items()}
    for value in (v for v, caption in captions.items() if wanted in (caption, str(v).casefold())):
        return value
    if wanted and len(found := [v for v, c in captions.items() if c.startswith(wanted)]) == 1:
        return found[0]
    raise Refused(no_choice(options, text))


def _guarded(column: Column[Any] | None, text: str) -> str:
    number = column and not column.is_plain_text and _NUMBER.fullmatch(text)
    return f"'{text}" if not number and _NOT_TEXT.match(text) else text


def _with_data(row: Any, data: str) -> Any:
    try:
        given = msgspec.json.decode(data, type=dict[str, Any])
        if unknown := given.keys() - _stored_types(row).keys():
            raise Refused(f"{DATA}: “{min(unknown)[:40]}” is not a field of this table.")
        types = _stored_types(row)
        return replace(row, **{name: msgspec.convert(given[name], types[name]) for name in given})
    except (msgspec.MsgspecError, RecursionError) as error:
        raise Refused(f"{DATA} is damaged ({error}). Export it again, or empty it.") from error


def _data(form: RowForm[T], row: Any) -> str:
    """As JSON, the fewest fields that make the row whole again beside its other cells."""
    names, marks = list(_stored_types(row)), field_marks(row.__class__)
    needed: list[str] = []
    if form.elsewhere:  # where the GM's links lead to nothing
        own = [name for name in names if name not in marks or marks[name].owner == "character"]
        needed = _needed(form.elsewhere, row, own, needed)
    needed = _needed(form, row, names, needed)
    title = cleaned(form.columns[0].text(row))
    if needed or not title or is_total_name(title):  # {} tells these from stray lines
        return msgspec.json.encode({name: getattr(row, name) for name in needed}).decode()
    return ""


def _needed(form: RowForm[T], row: T, names: list[str], needed: list[str]) -> list[str]:
    """Add to the `needed` fields until they and the cells bring back all those in `names`."""
    cells = [(each, cell_text(each, row)) for each in form.file_columns if each.put]
    blank: Any = form.new()
    while len(needed) < len(names):
        rebuilt = replace(blank, **{name: getattr(row, name) for name in needed})
        for cell in cells:
            try:
                rebuilt = with_cells(rebuilt, [cell])
            except Refused:
                break
        if not (missing := _differing(row, rebuilt, names)):
            break
        needed = names if missing <= set(needed) else [n for n in names if n in {*missing, *needed}]
    return needed


def _differing(row: object, other: object, names: Sequence[str]) -> set[str]:
    unequal = {name for name in names if getattr(row, name) != getattr(other, name)}
    if not unequal:
        return unequal
    ours, theirs = _content(row), _content(other)
    return {name for name in unequal if ours[name] != theirs[name]}


def _stored_types(row: Any) -> dict[str, Any]:
    record: Any = type(row)
    return _types_in(record)


@cache
def _types_in(record: type) -> dict[str, Any]:
    """The type of each field that belongs to a row wherever it goes."""
    marks, own = field_marks(record), ("id", "owner", "role", "portrait")
    own_fields = own[:1] if issubclass(record, Row) else own
    return {
        each.name: each.type
        for each in fields(record)
        if each.name not in own_fields
        and not (each.name in marks and marks[each.name].owner in ("scene", "file"))
    }


def _content(row: Any) -> dict[str, Any]:
    """Each field as plain data, with no ids, and with each link as the place of its row."""
    raw = {name: msgspec.to_builtins(getattr(row, name)) for name in row.__struct_fields__}
    raw.pop("id", None)
    places: dict[str, int] = {}

    def note_ids(value: Any) -> None:
        if isinstance(value, dict) and value.get("id"):
            places.setdefault(value["id"], len(places))
        if isinstance(value, dict | list | tuple):
            for part in value.values() if isinstance(value, dict) else value:
                note_ids(part)

    def plain(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: plain(part) for name, part in value.items() if name != "id"}
        if isinstance(value, list | tuple):
            return list(map(plain, value))
        return (places[value],) if isinstance(value, str) and value in places else value

    note_ids(raw)
    return {name: plain(value) for name, value in raw.items()}
