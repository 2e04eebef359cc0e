"""What a table's columns show, and how an edit goes back into its row."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeVar

from sheetapp.core.lens import Lens, lens
from sheetapp.core.record import MAX_NUMBER, Refused
from sheetapp.core.text import parse_whole

T = TypeVar("T")
U = TypeVar("U")
Pick = Callable[[T], U] | Lens[T, U]
"""A plain path such as `lambda row: row.name`, or a `Lens` where an edit has knock-on effects."""


@dataclass(frozen=True)
class Column(Generic[T]):
    """One column, in the window and in a spreadsheet unless `where` names just one of them.

    `put` takes the typed text, the chosen value or the tick, and may raise `Refused`. `width` is
    in pixels at normal text size; columns without one share the rest.
    """

    title: str
    text: Callable[[T], str]
    width: int = 0
    kind: Literal["text", "choice", "check", "meter"] = "text"
    value: Callable[[T], Any] | None = None  # sorts the column, and feeds its editor or meter
    put: Callable[[T, Any], T] | None = None
    options: Callable[[], Mapping[Any, str]] = dict
    tip: Callable[[T], str] | None = None
    where: Literal["both", "window", "file"] = "both"
    lines: bool = False  # its text keeps its line breaks
    secret: bool = False  # it is the GM's, and a character's file does not show it
    printed: bool = True
    least: int = 0  # a width that it keeps, although the table must then scroll
    other_titles: tuple[str, ...] = ()  # that a spreadsheet may head it with

    @property
    def is_plain_text(self) -> bool:
        return self.kind == "text" and self.value is None

    def in_file_only(self) -> "Column[T]":
        return replace(self, where="file")

    def not_printed(self) -> "Column[T]":
        return replace(self, printed=False)

    def in_window_only(self) -> "Column[T]":
        return replace(self, where="window")

    def through(self, part: Lens[U, T]) -> "Column[U]":
        """This column for rows of which its own are a `part`."""
        text, value, put, tip = self.text, self.value, self.put, self.tip
        get: Callable[[Any], T] = part.get
        put_part: Callable[[Any, T], Any] = part.put
        changed: dict[str, Any] = {
            "text": lambda row: text(get(row)),
            "value": value and (lambda row: value(get(row))),
            "put": put and (lambda row, new: put_part(row, put(get(row), new))),
            "tip": tip and (lambda row: tip(get(row))),
        }
        return Column(**vars(self) | changed)

    def gm_only(self) -> "Column[T]":
        return replace(self, secret=True)

    def also_headed(self, *titles: str) -> "Column[T]":
        return replace(self, other_titles=titles)


def in_window(columns: Iterable[Column[T]]) -> list[Column[T]]:
    return [each for each in columns if each.where != "file"]


def text_column(title: str, pick: Pick[T, str], width: int = 0) -> Column[T]:
    get, put = _lens(pick)
    return Column(title, get, width, put=put)


def prose_column(title: str, pick: Pick[T, str]) -> Column[T]:
    """Text of several lines, for which the window has a box of its own."""
    return replace(text_column(title, pick), where="file", lines=True)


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


def no_choice(options: Mapping[Any, str], text: str) -> str:
    """Why some text picks none of the options."""
    *rest, last = [caption for caption in options.values() if caption] or [""]
    if rest and len(rest) < 10:
        return f"“{text[:40]}” is not {', '.join(rest)} or {last}."
    return f"“{text[:40]}” is not one of the choices."


def meter_column(title: str, get: Callable[[T], tuple[int, int]], width: int = 140) -> Column[T]:
    """A current and a full value, as `9 / 16` beside a bar."""
    return Column(title, lambda row: "{} / {}".format(*get(row)), width, "meter", get)


def _lens(pick: Pick[T, U]) -> Lens[T, U]:
    return pick if isinstance(pick, Lens) else lens(pick)
