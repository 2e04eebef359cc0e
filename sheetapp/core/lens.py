"""Reading and replacing one part of an immutable value."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar, cast

from sheetapp.core.record import replace, with_item

T = TypeVar("T")
U = TypeVar("U")


class Gone(Exception):
    """The part is no longer there: its row or its sheet was removed."""


class Lens(NamedTuple, Generic[T, U]):
    get: Callable[[T], U]
    put: Callable[[T, U], T]


def lens(pick: Callable[[T], U]) -> Lens[T, U]:
    """The lens for a plain path of fields and positions, such as `lambda s: s.dice[2].state`."""
    steps = object.__getattribute__(pick(cast(T, _Path(()))), "steps")
    return Lens(lambda whole: _get(whole, steps), lambda whole, part: _put(whole, steps, part))


class _Path:
    """Stands in for a value, and records what is picked from it."""

    def __init__(self, steps: tuple[str | int, ...]) -> None:
        self.steps = steps

    def __getattribute__(self, step: str | int) -> "_Path":
        return _Path((*object.__getattribute__(self, "steps"), step))

    __getitem__ = __getattribute__


def _get(value: Any, steps: tuple[str | int, ...]) -> Any:
    for step in steps:
        if value is None or (isinstance(step, int) and step >= len(value)):
            raise Gone
        value = value[step] if isinstance(step, int) else getattr(value, step)
    return value


def _put(whole: Any, steps: tuple[str | int, ...], part: Any) -> Any:
    if not steps:
        return part
    step = steps[0]
    inner = _put(_get(whole, (step,)), steps[1:], part)
    if isinstance(step, int):
        return with_item(whole, step, inner)
    return replace(whole, **{step: inner})
