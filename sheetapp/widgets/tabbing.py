"""The order of the Tab key. Qt puts a widget made later at the end, wherever it is shown."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def tab_as_laid_out(root: QWidget) -> None:
    """Make Tab go through the visible controls in the order of their layouts."""
    for first, second in pairwise(list(_stops(root))):
        QWidget.setTabOrder(first, second)


def _stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for i in range(part.count()):
            if item := part.itemAt(i):
                yield from _stops(item.widget() or item.layout())
    elif part is not None and part.isVisible():
        if part.focusPolicy() & Qt.FocusPolicy.TabFocus and not part.focusProxy():
            yield part
        yield from _stops(part.widget() if isinstance(part, QScrollArea) else part.layout())
