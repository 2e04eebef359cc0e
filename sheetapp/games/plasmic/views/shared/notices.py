"""Lines that each name something unfinished, beside the button that finishes it."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from sheetapp.state.ref import Ref
from sheetapp.ui.labels import Elided
from sheetapp.ui.layout import Repeated, box, column, row, shown_when

T = TypeVar("T")


def notices(
    items: Ref[tuple[T, ...]], text: Callable[[T], str], button: Callable[[Ref[T]], QWidget]
) -> QWidget:
    def one(item: Ref[T], _: int) -> QWidget:
        layout = row((Elided(item.view(text), "strong"), 1), button(item))
        line = box(layout, "notice")
        layout.setContentsMargins(10, 0, 4, 0)
        return line

    return shown_when(items, Repeated(items, one, column(gap=2)))
