"""The book's qualities, and the suggested names, callings, regrets and kinds of NPC."""

from collections.abc import Iterable
from functools import cache

from sheetapp.core.record import Record, Refused
from sheetapp.core.resources import catalogue
from sheetapp.games.masters.model import Calling, Master, Masters, Quality, RegretKind


class NpcKind(Record, frozen=True):
    """A kind of random NPC, and the qualities that suit it."""

    title: str
    qualities: tuple[str, ...]
    named: bool = True


class Suggestions(Record, frozen=True):
    names: tuple[str, ...]
    cities: tuple[str, ...]
    callings: tuple[Calling, ...]
    regrets: dict[RegretKind, tuple[str, ...]]
    qualities: tuple[Quality, ...]
    npcs: tuple[NpcKind, ...]


@cache
def suggestions() -> Suggestions:
    return catalogue("masters", "suggestions", Suggestions)


def all_qualities(doc: Masters) -> tuple[Quality, ...]:
    return suggestions().qualities + tuple(q for q in doc.rules.qualities if q.name.strip())


def qualities_named(doc: Masters, npc: Master, names: Iterable[str]) -> tuple[Quality, ...]:
    """Find each name among the sheet's own qualities, the GM's and the book's."""
    known = {q.name.casefold(): q for q in (*all_qualities(doc), *npc.qualities)}
    found = []
    for name in names:
        if name.casefold() not in known:
            raise Refused(f"“{name[:40]}” is not a quality yet. Add it under House rules.")
        found.append(known[name.casefold()])
    return tuple(found)
