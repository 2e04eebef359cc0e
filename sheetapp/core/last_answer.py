"""Remembering one answer, for a rule that every control on a page asks of the same sheet."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")
T = TypeVar("T")


def keeps_last_answer(rule: Callable[[A, B], T]) -> Callable[[A, B], T]:
    """Documents never change, so identity will do. `lru_cache` would hash the whole file."""
    last: tuple[A, B, T] | None = None

    @wraps(rule)
    def answer(doc: A, sheet: B) -> T:
        nonlocal last
        known = last  # another thread may replace it
        if known is None or known[0] is not doc or known[1] is not sheet:
            last = known = doc, sheet, rule(doc, sheet)
        return known[2]

    return answer
