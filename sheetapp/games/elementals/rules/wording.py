"""Words that the rules' journal lines share."""

from sheetapp.core.text import signed
from sheetapp.games.elementals.model import Creature


def changes(before: Creature, after: Creature) -> str:
    pairs = zip(before.aspects, after.aspects, strict=True)
    lines = (f"{a.title} {a.current} → {b.current}" for a, b in pairs if a.current != b.current)
    return f"{', '.join(lines)}."


def number(total: int) -> str:
    return signed(total).removeprefix("+")
