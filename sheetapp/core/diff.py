"""What changed between two sheets, two sets of house rules or two documents, in words."""

import re
from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from msgspec import Struct

from sheetapp.core.document import Document
from sheetapp.core.text import plural

Trail = tuple[str, ...]

_ACRONYMS = {"ac", "acc", "act", "cl", "cp", "def", "gm", "npc", "per", "xp"}
# Secret, or nothing to read
_UNQUOTED = {"gm_notes", "read_aloud", "tags", "portrait", "owner", "drafts", "saved_turn"}
_QUOTE = 60


def describe(old: object, new: object) -> list[str]:
    """A line for each difference, such as `Conviction: 22 → 12`. It never quotes a secret."""
    return list(_compare((), old, new))


def shortened(lines: Sequence[str], most: int = 12) -> list[str]:
    """At most so many lines, of which the last may count the rest."""
    if len(lines) <= most:
        return list(lines)
    return [*lines[: most - 1], f"… and {len(lines) - most + 1:,} more"]


def clipped(text: str, most: int = _QUOTE) -> str:
    """One line of at most so many letters, which ends in … if it was cut."""
    line = " ".join(text[: 4 * most].split())
    return line if len(line) <= most else f"{line[: most - 1]}…"


def _compare(trail: Trail, old: Any, new: Any) -> Iterator[str]:
    if old is new or old == new:
        return
    if isinstance(old, Struct) and type(old) is type(new):
        yield from _compare_fields(trail, old, new)
    elif isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _compare((*trail, _label(str(key))), old.get(key), new.get(key))
    elif isinstance(old, tuple) and isinstance(new, tuple):
        yield from _compare_items(trail, old, new)
    elif isinstance(old, str) and isinstance(new, str):
        yield _line(trail, " → ".join(map(_show, from_difference(old, new))))
    else:
        yield _line(trail, f"{_show(old)} → {_show(new)}")


def _compare_fields(trail: Trail, old: Struct, new: Struct) -> Iterator[str]:
    whole = isinstance(old, Document)
    for name in old.__struct_fields__:
        was, now = getattr(old, name), getattr(new, name)
        if name == "id" or was is now or was == now:
            continue
        place = (*trail, _label(name))
        if whole and name == "journal":
            more = len(now) - len(was)
            count = plural(abs(more), "entry", "entries")
            yield _line(place, f"{count} {'more' if more > 0 else 'fewer'}" if more else "changed")
        elif whole and name == "sheets":
            alone = getattr(old, "kind", "") == "character" and len(was) == len(now) == 1
            yield from _compare(trail, *was, *now) if alone else _compare_items(trail, was, now)
        elif whole and name == "rules":
            yield from _compare((*trail, "House rules"), was, now)
        elif name in _UNQUOTED or (whole and name == "notes") or _is_id(was) or _is_id(now):
            yield _line(place, "changed" if was and now else "added" if now else "removed")
        else:
            yield from _compare(place, was, now)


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


def _label(name: str) -> str:
    words = " ".join(w.upper() if w in _ACRONYMS else w for w in name.strip("_").split("_"))
    return words[:1].upper() + words[1:]


def _line(trail: Trail, change: str) -> str:
    return f"{' › '.join(trail)}: {change}" if trail else change[:1].upper() + change[1:]


def from_difference(old: str, new: str) -> list[str]:
    """Both texts, and if they are long, only from a few words before where they part."""
    differs = (i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    shared = next(differs, min(len(old), len(new)))
    start = max(0, shared - 20) if max(len(old), len(new)) > _QUOTE else 0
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
