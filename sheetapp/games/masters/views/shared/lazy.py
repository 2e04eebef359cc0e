"""Parts of a page that few sheets need."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from sheetapp.state.ref import Ref
from sheetapp.ui.layout import add, box, column, set_shown

T = TypeVar("T")


def built_when(ref: Ref[T], make: Callable[[], QWidget]) -> QWidget:
    """As `shown_when`, but nothing is made until it is first wanted."""
    inside = column()
    holder = box(inside)

    def show(value: T) -> None:
        if value and not inside.count():
            add(inside, make())
        set_shown(holder, bool(value))

    ref.watch(holder, show)
    return holder
