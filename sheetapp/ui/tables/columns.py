"""What a table's columns show, and how an edit goes back into its row."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from sheetapp.core.record import MAX_NUMBER, Refused
from sheetapp.core.text import parse_whole
from sheetapp.state.lens import Lens, lens

T = TypeVar("T")
U = TypeVar("U")
Pick = Callable[[T], U] | Lens[T, U]
"""A plain path such as `lambda row: row.name`, or a `Lens` where an edit has knock-on effects."""


@dataclass(frozen=True)
class Column(Generic[T]):
    """`width` is in pixels at normal text size; columns without one share the rest.

    `put` takes the typed text, the chosen value or the tick, and may raise `Refused`.
    """

    title: str
    text: Callable[[T], str]
    width: int = 0
    kind: Literal["text", "choice", "check", "meter"] = "text"
    value: Callable[[T], Any] | None = None  # sorts the column, and feeds its editor or meter
    put: Callable[[T, Any], T] | None = None
    options: Callable[[], Mapping[Any, str]] = dict
    tip: Callable[[T], str] | None = None


def text_column(title: str, pick: Pick[T, str], width: int = 0) -> Column[T]:
    get, put = _lens(pick)
    return Column(title, get, width, put=put)


def parsed_column(
    title: str,
    pick: Pick[T, U],
    parse: Callable[[str], U],
    show: Callable[[U], str],
    width: int = 0,
) -> Column[T]:
    get, put = _lens(pick)
    return Column(
        title, lambda row: show(get(row)), width, value=get, put=lambda r, text: put(r, parse(text))
    )


def number_column(
    title: str, pick: Pick[T, int], least: int = 0, most: int = MAX_NUMBER, width: int = 70
) -> Column[T]:
    def parse(text: str) -> int:
        if not least <= (number := parse_whole(text)) <= most:
            raise Refused(f"{title} takes a number from {least} to {most}.")
        return number

    return parsed_column(title, pick, parse, str, width)


def check_column(title: str, pick: Pick[T, bool], width: int = 70) -> Column[T]:
    get, put = _lens(pick)
    return Column(title, lambda _: "", width, "check", get, put)


def choice_column(
    title: str,
    pick: Pick[T, U],
    options: Mapping[U, str] | Callable[[], Mapping[U, str]],
    width: int = 0,
) -> Column[T]:
    get, put = _lens(pick)
    offer = options if callable(options) else lambda: options
    return Column(title, lambda r: offer().get(get(r), ""), width, "choice", get, put, offer)


def meter_column(title: str, get: Callable[[T], tuple[int, int]], width: int = 140) -> Column[T]:
    """A current and a full value, as `9 / 16` beside a bar."""
    return Column(title, lambda row: "{} / {}".format(*get(row)), width, "meter", get)


def _lens(pick: Pick[T, U]) -> Lens[T, U]:
    return pick if isinstance(pick, Lens) else lens(pick)
