"""A power's parts and limitations as text in a cell, both ways."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.search import best_match
from sheetapp.core.text import name_key, parse_within
from sheetapp.games.plasticine.model.power import Limitation, Modifier, ModifierKind, Part
from sheetapp.games.plasticine.model.units import ATTRIBUTES, MAX_PIECES
from sheetapp.games.plasticine.rules.costs import MAX_STEPS
from sheetapp.games.plasticine.rules.notation import parse_exact, parse_metres, parse_pips
from sheetapp.games.plasticine.rules.parts import (
    COMMON_STATISTICS,
    KINDS,
    MODIFIERS,
    modifiers_for,
    new_modifier,
)
from sheetapp.games.plasticine.rules.wording import part_name


def _whole(most: int) -> Callable[[str], str]:
    return lambda text: str(parse_within(text, 1, most))


AMOUNTS: dict[ModifierKind, tuple[str, Callable[[str], str]]] = {
    "range": ("m", parse_metres),
    "area": ("m radius", parse_metres),
    "slow healing": ("times slower", partial(parse_exact, least=1, most=99_999)),
    "other resistance": ("steps", _whole(MAX_STEPS)),
    "recipients": ("at once", _whole(9_999_999)),
    "flexible": ("as agreed", parse_exact),
    "custom": ("times", parse_exact),
}
"""The unit and the reader of each kind of modifier that takes an amount."""

_LONGEST_PIECE = 2000
_AMOUNT = re.compile(r"(?i)(.*?) ?((?<![^ ])(?:class |\+)?(?:\d|d6).{0,20})?")


def parts_text(parts: Iterable[Part]) -> str:
    """`Reduce Body 3d6, range 30 m, selective; Move 10 m`."""
    return "; ".join(", ".join((part_name(p), *map(_modifier_text, p.modifiers))) for p in parts)


def parse_parts(text: str) -> tuple[Part, ...]:
    """Read what `parts_text` writes. The start of a name is enough, and an amount can be left."""
    return tuple(map(_part, _pieces(text, ";")))


def parse_limitations(text: str, known: Sequence[Limitation]) -> tuple[Limitation, ...]:
    """Read `Gestures; Only by night (0.5)`. One that is `known` needs no value."""
    by_name = {name_key(each.name): each for each in reversed(known)}
    found = []
    for piece in _pieces(text, ";"):
        valued = re.fullmatch(r"(.*?) ?\(([^()a-zA-Z]+)\)", piece)
        name = valued[1] if valued else piece
        if not valued and name_key(name) not in by_name:
            raise Refused(f"“{name[:40]}” needs its value after it, such as (0.5).")
        limitation = by_name.get(name_key(name), Limitation(name, "0"))
        found.append(replace(limitation, value=parse_exact(valued[2])) if valued else limitation)
    return tuple(found)


def _pieces(text: str, separator: str) -> list[str]:
    pieces = [each.strip() for each in re.split(separator, text) if each.strip()]
    if len(pieces) > MAX_PIECES + (separator != ";"):
        raise Refused(f"There is room for {MAX_PIECES} at most.")
    if long := next((each for each in pieces if len(each) > _LONGEST_PIECE), ""):
        raise Refused(f"“{long[:40]}…” has more than {_LONGEST_PIECE:,} letters.")
    return pieces


def _modifier_text(modifier: Modifier) -> str:
    unit = " m" if modifier.kind in ("range", "area") else ""
    amount = f" {modifier.amount}{unit}" if modifier.kind in AMOUNTS else ""
    name = f": {modifier.name}" if modifier.name else ""
    return f"{MODIFIERS[modifier.kind][0].lower()}{amount}{name}"


def _split(text: str) -> tuple[str, str]:
    """Words, and the amount at their end."""
    found = _AMOUNT.fullmatch(text)
    return (found[1], found[2] or "") if found else (text, "")


def _part(text: str) -> Part:
    head, *modifiers = _pieces(text, r",(?!\d)") or [""]
    words, amount = _split(head)
    if words.upper() in ATTRIBUTES:
        words = f"Attribute {words}"
    first, _, statistic = re.sub("(?i)^style pool", "Style", words).partition(" ")
    kind = best_match(first, {name: each.title for name, each in KINDS.items()})
    if kind is None or (statistic and not KINDS[kind].start.statistic):
        raise Refused(f"“{head[:40]}” is no part. Write one such as Reduce Body 3d6.")
    start = KINDS[kind].start
    statistic = COMMON_STATISTICS.get(name_key(statistic), statistic) or start.statistic
    if kind == "attribute" and statistic not in ATTRIBUTES:
        raise Refused(f"“{statistic[:40]}” is not an attribute.")
    part = replace(start, statistic=statistic, amount=_amount(start, amount))
    return replace(part, modifiers=tuple(_modifier(part, each) for each in modifiers))


def _amount(part: Part, text: str) -> int:
    unit = KINDS[part.kind].unit
    if not text:
        return part.amount
    if unit == "pips":
        return parse_pips(text)
    number = parse_metres(text) if unit == "metres" else text.lower().removeprefix("class ")
    return parse_within(number, 0, MAX_NUMBER)


def _modifier(part: Part, text: str) -> Modifier:
    head, _, name = text.partition(":")
    words, amount = _split(head.strip())
    kind = best_match(words, {each: MODIFIERS[each][0] for each in modifiers_for(part.kind)})
    if kind is None or (amount and kind not in AMOUNTS):
        raise Refused(f"“{head[:40]}” is no modifier of {KINDS[part.kind].title}.")
    modifier = replace(new_modifier(kind), name=name.strip())
    return replace(modifier, amount=AMOUNTS[kind][1](amount)) if amount else modifier
