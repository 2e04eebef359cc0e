"""What changed between two sheets, two sets of house rules or two documents, and that in words."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from sheetapp.core.document import Document, Sheet
from sheetapp.core.record import replace
from sheetapp.core.text import QUOTE, clipped, plural

Trail = tuple[str, ...]

_ACRONYMS = {"ac", "acc", "act", "cl", "cp", "def", "gm", "npc", "per", "xp"}
# Secret, or nothing to read
_UNQUOTED = {"gm_notes", "read_aloud", "tags", "portrait", "owner", "drafts", "saved_turn"}


class Difference(NamedTuple):
    """One value that differs. A row that is not there is None, and an order is a list of ids.

    `place` has field names and rows' ids, and `holders` the newer record or list that each is in.
    """

    place: Trail
    holders: tuple[Any, ...]
    old: Any
    new: Any

    @property
    def is_row(self) -> bool:
        return bool(self.holders) and isinstance(self.holders[-1], tuple)

    @property
    def is_order(self) -> bool:
        return isinstance(self.new, list)


IsWhole = Callable[[type[Struct], str], bool]


def differences(
    old: Any, new: Any, is_whole: IsWhole, place: Trail = (), holders: tuple[Any, ...] = ()
) -> Iterator[Difference]:
    """Records are compared by field, unless one `is_whole`, and lists of rows by their ids."""
    if old is new or old == new:
        return
    if isinstance(old, Struct) and type(old) is type(new):
        for name in old.__struct_fields__:
            was, now = getattr(old, name), getattr(new, name)
            if was is not now and was != now:
                inner = (*place, name), (*holders, new)
                if is_whole(type(old), name):
                    yield Difference(*inner, was, now)
                else:
                    yield from differences(was, now, is_whole, *inner)
    elif (had := _by_id(old)) is not None and (has := _by_id(new)) is not None:
        for key in has | had:
            yield from differences(
                had.get(key), has.get(key), is_whole, (*place, key), (*holders, new)
            )
        if list(has) != list(had | has):
            yield Difference(place, holders, list(had), list(has))
    else:
        yield Difference(place, holders, old, new)


def _by_id(rows: Any) -> dict[str, Any] | None:
    if not isinstance(rows, tuple):
        return None
    by_id = {getattr(row, "id", ""): row for row in rows}
    return by_id if len(by_id) == len(rows) and "" not in by_id else None


def describe(old: object, new: object) -> list[str]:
    """A line for each difference, such as `Conviction: 22 → 12`. It never quotes a secret."""
    return list(_compare((), old, new))


def _compare(trail: Trail, old: Any, new: Any) -> Iterator[str]:
    alone = _is_one_sheet(old) and _is_one_sheet(new)
    if alone:
        old = replace(old, sheets=(replace(old.sheets[0], id=new.sheets[0].id),))
    for change in differences(old, new, _is_unquoted):
        steps = [_step(*each, alone) for each in zip(change.holders, change.place, strict=True)]
        place = (*trail, *filter(None, steps[:-1] if change.is_row else steps))
        yield from _told(place, change)


def _told(place: Trail, change: Difference) -> Iterator[str]:
    old, new = change.old, change.new
    holder, name = (change.holders[-1], change.place[-1]) if change.place else (None, "")
    if change.is_row:
        yield _line(place, f"added {_show(new)}" if new else f"removed {_show(old)}")
    elif change.is_order:
        both = set(old) & set(new)
        if [each for each in old if each in both] != [each for each in new if each in both]:
            yield _line(place, "in another order")
    elif name in ("id", "exchange"):
        return
    elif name == "journal":
        more = len(new) - len(old)
        count = plural(abs(more), "entry", "entries")
        yield _line(place, f"{count} {'more' if more > 0 else 'fewer'}" if more else "changed")
    elif (holder and _is_unquoted(type(holder), name)) or _is_id(old) or _is_id(new):
        yield _line(place, "changed" if old and new else "added" if new else "removed")
    elif isinstance(old, tuple) and isinstance(new, tuple):
        yield from _compare_items(place, old, new)
    elif isinstance(old, str) and isinstance(new, str):
        yield _line(place, " → ".join(map(_show, from_difference(old, new))))
    else:
        yield _line(place, f"{_show(old)} → {_show(new)}")


def _is_one_sheet(value: Any) -> bool:
    return isinstance(value, Document) and value.kind == "character" and len(value.sheets) == 1


def _is_unquoted(record: type[Struct], name: str) -> bool:
    own = issubclass(record, Document) and name in ("notes", "journal", "exchange")
    return own or name in _UNQUOTED


def _step(holder: Any, name: str, alone: bool) -> str:
    """A field's label or a row's title. A file's only sheet needs none."""
    if isinstance(holder, tuple):
        rows = ((i, row) for i, row in enumerate(holder, 1) if row.id == name)
        titles = (
            _title(row) or str(i) for i, row in rows if not (alone and isinstance(row, Sheet))
        )
        return next(titles, "")
    own = {"sheets": "", "rules": "House rules"} if isinstance(holder, Document) else {}
    return own.get(name, field_label(name))


def _compare_items(trail: Trail, old: Sequence[Any], new: Sequence[Any]) -> Iterator[str]:
    if not any(isinstance(item, Struct | tuple | str) for item in (*old, *new)):
        yield _line(trail, f"{_show(old)} → {_show(new)}")
        return
    lines: list[str] = []
    pairs = _pairs(old, new)
    for i, item in enumerate(new):
        if i in pairs:
            lines += _compare((*trail, _title(item) or str(i + 1)), old[pairs[i]], item)
        else:
            lines.append(_line(trail, f"added {_show(item)}"))
    kept = set(pairs.values())
    lines += (_line(trail, f"removed {_show(each)}") for i, each in enumerate(old) if i not in kept)
    yield from lines or [_line(trail, "in another order")]


def _pairs(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """For each new item's position, that of the old item which it is a version of."""
    pairs: dict[int, int] = {}
    for key in (_by_id_or_place, _by_name_or_value, _by_place_alone):
        taken = set(pairs.values())
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for i, item in enumerate(old):
            if i not in taken and (found := key(i, item)) is not None:
                waiting[found].append(i)
        for i, item in enumerate(new):
            if i not in pairs and (queue := waiting.get(key(i, item))):
                pairs[i] = queue.popleft()
    return pairs


def _by_id_or_place(position: int, item: Any) -> Hashable:
    return getattr(item, "id", None) or (position, repr(item))


def _by_name_or_value(position: int, item: Any) -> Hashable:
    return None if hasattr(item, "id") else _name(item) or repr(item)


def _by_place_alone(position: int, item: Any) -> Hashable:
    plain = isinstance(item, str) or hasattr(item, "id") or _name(item)
    return None if plain else position


def _name(item: Any) -> str:
    name = getattr(item, "name", "") if isinstance(item, Struct) else ""
    return name.strip() if isinstance(name, str) else ""


def _title(item: Any) -> str:
    return clipped(_name(item))


def _is_id(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{16}", value) is not None


def field_label(name: str) -> str:
    words = " ".join(w.upper() if w in _ACRONYMS else w for w in name.strip("_").split("_"))
    return words[:1].upper() + words[1:]


def _line(trail: Trail, change: str) -> str:
    return f"{' › '.join(trail)}: {change}" if trail else change[:1].upper() + change[1:]


def from_difference(old: str, new: str) -> list[str]:
    """Both texts, and if they are long, only from a few words before where they part."""
    differs = (i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    shared = next(differs, min(len(old), len(new)))
    start = max(0, shared - 20) if max(len(old), len(new)) > QUOTE else 0
    if start and (space := old.find(" ", start, shared)) > 0:
        start = space + 1
    return [f"…{text[start:]}" if start else text for text in (old, new)]


def _show(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None or value in ("", ()):
        return "none"
    if isinstance(value, str):
        return f"“{clipped(value)}”"
    if isinstance(value, Struct):
        if hasattr(value, "id"):
            return _title(value) or "Unnamed"
        return _title(value) or clipped(" · ".join(_facts(value))) or "an empty one"
    if isinstance(value, tuple):
        return clipped(", ".join(map(_show, value)))
    return str(value)


def _facts(record: Struct) -> Iterator[str]:
    for name in record.__struct_fields__:
        value, label = getattr(record, name), name.replace("_", " ")
        if value is True:
            yield label
        elif value and not _is_id(value):
            yield value if isinstance(value, str) else f"{label} {_show(value)}"
