"""The book's qualities, and the suggested names, callings, regrets and kinds of NPC."""

from functools import cache
from itertools import chain

from sheetapp.core.record import Record
from sheetapp.core.resources import catalogue
from sheetapp.core.text import name_key
from sheetapp.games.masters.model import Calling, Masters, Quality, RegretKind


class NpcKind(Record, frozen=True):
    """A kind of random NPC, and the qualities that suit it, the most telling first."""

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


def find_quality(doc: Masters, name: str, *first: Quality) -> Quality | None:
    """Look for a name among `first`, the GM's qualities, the book's and those on any sheet."""
    on_sheets = (quality for sheet in doc.sheets for quality in sheet.qualities)
    known = chain(first, doc.rules.qualities, suggestions().qualities, on_sheets)
    wanted = _letters(name)
    return next((quality for quality in known if _letters(quality.name) == wanted), None)


def _letters(name: str) -> str:
    """`Man-made` is `Man made`, and `red hot` is `Red-hot`."""
    return name_key(name.replace("-", " ")).replace(" ", "")
