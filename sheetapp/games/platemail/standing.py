"""How a character stands: hits, the throw of the round, experience and shillings."""

from collections.abc import Iterator

from sheetapp.core.record import replace
from sheetapp.core.standing import Currency, Health, Standing, Turn, Turns, health
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.scene import by_side

_EXPERIENCE = Currency[Platemail, Character](
    "experience",
    lambda _, c: c.experience,
    lambda _, c, more: replace(c, experience=c.experience + more),
    lambda was, now: now.experience - was.experience,
)
_SHILLINGS = Currency[Platemail, Character](
    "shillings",
    lambda _, c: c.shillings,
    lambda _, c, more: replace(c, shillings=c.shillings + more),
    lambda was, now: now.shillings - was.shillings,
)


def _health(c: Character) -> Health:
    down = bool(derived.out_of_action(c))
    return health(derived.hits_left(c), derived.hits(c).total, "hits", down)


def _turns(doc: Platemail) -> Turns[Character]:
    """The first round counts from the first throw, since a scene need not be a fight."""
    marks: dict[str, Turn] = {c.id: "done" for c in doc.cast if c.thrown}
    return Turns(by_side(doc), doc.round if marks or doc.round > 1 else 0, marks)


def _deeds(was: Character, now: Character) -> Iterator[str]:
    if now.level > was.level:
        yield f"reached level {now.level}"
    if derived.is_dead(now) != derived.is_dead(was):
        yield "died" if derived.is_dead(now) else "came back to life"
    if was.in_sin and not now.in_sin:
        yield "was forgiven"


STANDING = Standing(_health, _deeds, _turns, lambda _: [_EXPERIENCE, _SHILLINGS])
