"""A table's rows, and the changes to them, in the words of its columns."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from sheetapp.core.diff import describe, from_difference
from sheetapp.core.rows import without_ids
from sheetapp.core.tables.cells import cell_text, same_content
from sheetapp.core.tables.forms import RowForm
from sheetapp.core.text import clipped, name_key

T = TypeVar("T")

_QUOTE = 40


def facts(form: RowForm[T], row: T) -> str:
    """`Attack +1, Reach 2, Missile`: the cells after the name that are not empty, 0 or no."""
    parts = []
    for column in (each for each in form.file_columns[1:] if each.put):
        text = clipped(column.text(row), _QUOTE)
        value = column.value and column.value(row)
        if column.kind == "check" and value:
            parts.append(column.title)
        elif text not in ("", "0") and not (column.kind == "choice" and not value):
            parts.append(f"{column.title} {text}")
    return ", ".join(parts)


def changes(form: RowForm[T], old: T, new: T) -> str:
    """`Attack +1 → +2, Missile no → yes`."""
    parts = []
    for column in (each for each in form.file_columns if each.put):
        was, now = (column.text(row) or cell_text(column, row) for row in (old, new))
        if was != now:
            both = (clipped(text) or "none" for text in from_difference(was, now))
            parts.append(f"{column.title} {' → '.join(both)}")
    return ", ".join(parts) or clipped("; ".join(describe(without_ids(old), without_ids(new))), 160)


def table_changes(form: RowForm[T], old: Sequence[T], new: Sequence[T]) -> Iterator[str]:
    """A line for each row that was added, changed or removed. Rows pair by id, or else by name."""
    pairs: dict[int, int] = {}
    identities: list[Callable[[T], str]] = [
        lambda row: getattr(row, "id", ""),
        lambda row: name_key(form.title(row)),
    ]
    for identity in identities:
        waiting: dict[str, deque[int]] = defaultdict(deque)
        for i in sorted(set(range(len(old))) - set(pairs.values())):
            waiting[identity(old[i])].append(i)
        for i, row in enumerate(new):
            if i not in pairs and identity(row) and waiting.get(identity(row)):
                pairs[i] = waiting[identity(row)].popleft()
    for i, row in enumerate(new):
        if i not in pairs:
            yield ": ".join(filter(None, (f"{form.title(row)} added", facts(form, row))))
        elif not same_content(old[pairs[i]], row):
            yield f"{form.title(old[pairs[i]])}: {changes(form, old[pairs[i]], row)}"
    kept = [pairs[i] for i in sorted(pairs)]
    yield from (f"{form.title(old[i])} removed" for i in sorted(set(range(len(old))) - set(kept)))
    if kept != sorted(kept):
        yield "The rows are in another order."
