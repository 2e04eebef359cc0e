"""How a creature stands: its points, its turn and its XP."""

from collections.abc import Iterator

from sheetapp.core.record import replace
from sheetapp.core.rows import find_row
from sheetapp.core.standing import Currency, Health, Standing, Turn, Turns, health
from sheetapp.games.elementals.model import Creature, Elementals

_MARKS: dict[str, Turn] = {"acting": "now", "acted": "done"}
_XP = Currency[Elementals, Creature](
    "XP",
    lambda _, c: c.xp,
    lambda _, c, more: replace(c, xp=c.xp + more, xp_earned=c.xp_earned + more),
    lambda was, now: now.xp - was.xp,
)


def _health(creature: Creature) -> Health:
    return health(*creature.condition, "points", creature.out)


def _turns(doc: Elementals) -> Turns[Creature]:
    return Turns(doc.cast, doc.round, {c.id: _MARKS.get(c.turn, "") for c in doc.cast})


def _deeds(was: Creature, now: Creature) -> Iterator[str]:
    yield from (f"took on {t.title}" for t in now.templates if not find_row(was.templates, t.id))
    for aspect in now.aspects:
        if not (earlier := find_row(was.aspects, aspect.id)):
            yield f"gained {aspect.title}"
        elif aspect.raised > earlier.raised:
            yield f"raised {aspect.title} to {aspect.maximum}"


STANDING = Standing(_health, _deeds, _turns, lambda _: [_XP])
