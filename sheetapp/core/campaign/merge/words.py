"""Changes told in the game's words: `14 damage`, `new weapon “Axe”`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from sheetapp.core.campaign.merge.breaks import CLOCK
from sheetapp.core.campaign.merge.edits import Family, changes, field_at
from sheetapp.core.campaign.passing_time import duration
from sheetapp.core.diff import Difference, field_label
from sheetapp.core.game import AnyGame
from sheetapp.core.marks import nested_fields
from sheetapp.core.merging import Wording
from sheetapp.core.text import clipped, signed

_SHORT = 40
_MINOR = 3  # the rank of what is told last
_SHARED: dict[str, Wording | None] = {
    "portrait": Wording("portrait", "a new portrait", "no portrait"),
    "role": Wording("role", says={"npc": "now an NPC", "player": "now a player's character"}),
    "TimePassed.scenes": Wording("scenes", "the end of {n} scene{s}", "{n} scene{s} taken back"),
    "TimePassed.hours": Wording("rest"),
    "TimePassed.sessions": Wording("sessions", "a new session", "a new session taken back"),
}


class Choice(NamedTuple):
    """What two versions differ in, and what each has."""

    subject: str
    ours: str
    theirs: str
    is_row: bool = False


def told(game: AnyGame, before: Family, after: Family, with_minor: bool = True) -> list[str]:
    """A few words for each change that a player would notice, the character's own counts first."""
    amounts: Counter[tuple[int, str]] = Counter()
    for change in changes(before, after):
        if is_told(game, change):
            whose, minor = _whose(change, before[0].id), _own_wording(game, change).minor
            for template, amount in _phrases(game, change, (*after, *before)):
                is_count = "{n}" in template and not whose and CLOCK not in change.place
                rank = _MINOR if minor else 0 if is_count else 2
                amounts[rank, whose + template] += amount
    was, now = (game.merging().fate(family[0]) for family in (before, after))
    if now and now != was:
        amounts[1, now] = 1
    ranked = sorted(
        (each for each in amounts.items() if with_minor or each[0][0] < _MINOR),
        key=lambda each: each[0][0],
    )
    return [
        t.replace("{n}", f"{n:,}").replace("{s}", "" if n == 1 else "s") for (_, t), n in ranked
    ]


def is_rewording(phrase: str) -> bool:
    """Whether it only says that something has changed, and not to what."""
    return phrase.endswith(" changed")


def in_a_row(phrases: Sequence[str]) -> str:
    return ("; " if any(": " in each for each in phrases) else ", ").join(phrases)


def choice(game: AnyGame, ours: Family, theirs: Family) -> Choice:
    found = [each for each in changes(ours, theirs) if is_told(game, each)]
    if not found:
        return Choice("", "", "")
    first, sheets = found[0], (*ours, *theirs)
    subject = ((_whose(first, ours[0].id) or "the ") + _label(game, first)).removesuffix(": ")
    if first.is_row:
        had = ("there", "not there") if first.new is None else ("not there", "there")
        return Choice(f"{subject} {_quoted(_name(first.old or first.new))}".strip(), *had, True)

    def shown(change: Difference, value: Any) -> str:
        label = _label(game, change) if found[1:] else ""
        return f"{label} {_shown(game, change, value, sheets)}".strip()

    old = ", ".join(shown(each, each.old) for each in found)
    new = ", ".join(shown(each, each.new) for each in found)
    return Choice(subject, old, "otherwise" if new == old else new)


def is_told(game: AnyGame, change: Difference) -> bool:
    """False for what is only bookkeeping, and for the order of rows."""
    steps = zip(change.holders, change.place, strict=True)
    fields = ((holder, name) for holder, name in steps if isinstance(holder, Struct))
    return not change.is_order and all(_wording(game, *each) for each in fields)


def _wording(game: AnyGame, holder: Struct, name: str) -> Wording | None:
    for words in (game.merging().words, _SHARED):
        for key in (f"{type(holder).__name__}.{name}", name):
            if key in words:
                return words[key]
    label = field_label(name)
    label = label if label[:2].isupper() else label[:1].lower() + label[1:]
    return Wording(label.removesuffix("s") if isinstance(getattr(holder, name), tuple) else label)


def _own_wording(game: AnyGame, change: Difference) -> Wording:
    """That of the changed field or, for a row, of its list."""
    if len(change.place) == 1:
        return Wording("helper", "{name} joins", "{name} has gone")
    depth = 2 if change.is_row else 1
    return _wording(game, change.holders[-depth], change.place[-depth]) or Wording("")


def _label(game: AnyGame, change: Difference) -> str:
    return _own_wording(game, change).label


def _phrases(game: AnyGame, change: Difference, sheets: Family) -> Iterator[tuple[str, int]]:
    """Each phrase with its amount, which stands in it as `{n}`."""
    old, new = change.old, change.new
    label, up, down, says, _ = _own_wording(game, change)
    if change.is_row:
        template = (up or f"new {label} {{name}}") if new else (down or f"{label} {{name}} gone")
        yield _filled(template, new or old), 1
    elif change.place[1:] == (CLOCK, "hours"):
        yield f"{duration(abs(new - old))} of rest{'' if new > old else ' taken back'}", 1
    elif change.place[1:] == (CLOCK, "scenes") and new == old + 1:
        yield "the end of a scene", 1
    elif field_at(change).adds:
        more, less = up or f"{{n}} {label}", down or f"{{n}} {label} less"
        yield (more if new > old else less), abs(new - old)
    elif field_at(change).mark.merge == "paragraphs":
        yield f"{label} changed", 1
    elif isinstance(new, tuple) and field_at(change).mark.merge == "parts":
        yield from ((clipped(word, _SHORT), 1) for word in new if word not in old)
        yield from ((f"no longer {clipped(word, _SHORT)}", 1) for word in old if word not in new)
    elif template := says.get(new) or (up if new or type(new) is int else down):
        yield _filled(template, old if new is None else new), 1
    elif isinstance(new, bool):
        yield (label if new else f"not {label}"), 1
    elif new in (None, "", ()):
        yield f"no {label}", 1
    elif isinstance(new, Struct | tuple) and _name(new) == _name(old):
        yield f"{label} changed", 1
    else:
        value = _shown(game, change, new, sheets)
        yield f"{label} {value if isinstance(new, int) else _quoted(value)}", 1


def _filled(template: str, value: Any) -> str:
    name = _quoted(_name(value))
    text = template.format(name=name, row=value, n="{n}", s="{s}")
    return re.sub(r" -(?=\d)", " −", " ".join(text.split()))


def _whose(change: Difference, head_id: str) -> str:
    """The helper and the row that a change is in, as `Mule, Sword: `."""
    steps = zip(change.holders, change.holders[1:], strict=False)
    rows = [row for holder, row in steps if isinstance(holder, tuple)]
    names = [_name(row).rstrip(".") for row in rows[:2] if row is not rows[0] or row.id != head_id]
    return f"{', '.join(filter(None, names))}: " if any(names) else ""


def _shown(game: AnyGame, change: Difference, value: Any, sheets: Family) -> str:
    if word := _own_wording(game, change).says.get(value):
        return word
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return signed(value) if value < 0 else f"{value:,}"
    if not value:
        return "none"
    if isinstance(value, bytes):
        return "a picture"
    if isinstance(value, tuple):
        return clipped(", ".join(map(str, value)), _SHORT)
    if isinstance(value, Struct):
        return _name(value) or _facts(value)
    if re.search("[0-9a-f]{16}", value):
        return next((_name(row) for row in _rows(sheets) if row.id == value), "another")
    return clipped(value)


def _facts(record: Struct) -> str:
    numbers = ((name, getattr(record, name)) for name in record.__struct_fields__)
    facts = (f"{field_label(name).lower()} {n}" for name, n in numbers if type(n) is int and n)
    return clipped(", ".join(facts)) or "under way"


def _name(value: Any) -> str:
    names = (getattr(value, each, "") for each in ("title", "name", "statistic", "kind", "text"))
    return clipped(next((each for each in names if each and isinstance(each, str)), ""), _SHORT)


def _quoted(name: str) -> str:
    return f"“{name}”" if name else ""


def _rows(node: Any) -> Iterator[Any]:
    for item in node if isinstance(node, tuple) else (node,):
        if isinstance(item, Struct):
            yield from [item] if hasattr(item, "id") else []
            for name in nested_fields(type(item)):
                yield from _rows(getattr(item, name))
