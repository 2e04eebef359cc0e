"""How a game's people stand: their health, their turns, and what they have earned."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple

from sheetapp.core.document import AnyDocument, D, S
from sheetapp.core.record import MAX_NUMBER

Turn = Literal["", "now", "held", "done"]
Condition = Literal["", "unhurt", "hurt", "down"]

TURN_MARKS = {"": "", "now": "▶", "held": "…", "done": "✓"}
TURN_WORDS = {"": "", "now": "Acting now", "held": "Holding an action", "done": "Has acted"}


class Health(NamedTuple):
    """A sheet's main figure, as `left` of `full`. A game with no damage gives no `condition`."""

    left: int
    full: int
    unit: str
    condition: Condition = ""


def health(left: int, full: int, unit: str, down: bool) -> Health:
    return Health(left, full, unit, "down" if down else "hurt" if left < full else "unhurt")


class Turns(NamedTuple, Generic[S]):
    """The cast in the order of play, and their marks by id. `round` is 0 while none are counted."""

    order: Sequence[S]
    round: int = 0
    marks: Mapping[str, Turn] = {}


def no_turns(doc: AnyDocument) -> Turns[Any]:
    return Turns(doc.cast)


@dataclass(frozen=True)
class Currency(Generic[D, S]):
    """What can be awarded. `change` is what was earned, or below 0 spent, between two versions."""

    name: str
    held: Callable[[D, S], int]
    given: Callable[[D, S, int], S]
    change: Callable[[S, S], int]
    most: int = MAX_NUMBER


@dataclass(frozen=True)
class Standing(Generic[D, S]):
    """`deeds` tells what a character achieved between two versions, as in `reached level 5`."""

    health: Callable[[S], Health]
    deeds: Callable[[S, S], Iterable[str]]
    turns: Callable[[D], Turns[S]] = no_turns
    currencies: Callable[[D], Sequence[Currency[D, S]]] = lambda _: ()
