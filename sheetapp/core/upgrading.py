"""Tools for the steps that take a file's raw JSON from one format to the next.

A step reads nothing but the JSON that it is given, and may change that in place. It leaves alone
a value of the wrong type, so that the strict reading afterwards can name the fault and its place.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from sheetapp.core.rows import invented_id

Raw = dict[str, Any]
Step = Callable[[Raw], Raw]


def upgraded(raw: Raw, steps: Sequence[Step]) -> Raw:
    """Take the JSON from its own format to the last, which is one more than there are steps."""
    for step in steps[raw["format"] - 1 :]:
        raw = step(raw)
    return raw | {"format": len(steps) + 1}


def objects(raw: Raw, *path: str) -> list[Raw]:
    """Every object at a path of field names, through any lists on the way."""
    found = [raw]
    for name in path:
        values = (each.get(name) for each in found)
        items = (item for v in values for item in (v if isinstance(v, list) else [v]))
        found = [item for item in items if isinstance(item, dict)]
    return found


def text_of(raw: Raw, name: str, default: str = "") -> str:
    value = raw.get(name)
    return value if isinstance(value, str) else default


def give_ids(rows: Sequence[Raw], name: Callable[[Raw], str] | str = "name") -> None:
    """Give each row of one list an id that follows from its name, unless it has an id.

    The player's copy of a character and the GM's then agree on the rows that both have.
    """
    seen: Counter[str] = Counter()
    for row in rows:
        text = text_of(row, name) if isinstance(name, str) else name(row)
        first = invented_id(text)
        row.setdefault("id", invented_id(text, seen[first]))
        seen[first] += 1
