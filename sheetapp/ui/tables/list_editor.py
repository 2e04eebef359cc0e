"""The editor of a list in the document: a table over Add, Remove and reordering."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QWidget

from sheetapp.core.record import with_item, without_item
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.layout import STRETCH, column, row, shown_when
from sheetapp.ui.tables.columns import Column
from sheetapp.ui.tables.models import ListModel
from sheetapp.ui.tables.table import Table

T = TypeVar("T")


class ListEditor(QWidget, Generic[T]):
    """A table whose cells are edited with one click, over Add, Remove and reordering.

    `new` makes an empty row. `offers` gives ready-made rows by caption, and headings.
    """

    def __init__(
        self,
        items: Ref[tuple[T, ...]],
        columns: Sequence[Column[T]],
        noun: str,
        new: Callable[[], T],
        offers: Callable[[], Iterable[tuple[str, T] | str]] | None = None,
        fit: int = 14,
    ) -> None:
        super().__init__()
        self._items, self._noun = items, noun
        self.model = ListModel(self, items, columns)
        self.table = Table(f"{noun.capitalize()} list", self.model, fit)
        self.table.clicked.connect(self._edit)
        self.table.picked.connect(self._offer_tools)
        adders = [Button(f"+ {noun.capitalize()}", lambda: self.add(new(), edit=True))]
        if offers:
            menu = MenuButton("Choose", lambda: map(self._offer, offers()), name=f"Choose {noun}")
            adders.insert(0, menu)
        self._tools = (
            Button("↑", lambda: self._move(-1), "quiet", f"Move {noun} up"),
            Button("↓", lambda: self._move(1), "quiet", f"Move {noun} down"),
            Button("Remove", self._remove, "quiet", f"Remove {noun}"),
        )
        self.buttons = row(*adders, STRETCH, *self._tools)
        self.setLayout(column(shown_when(items.view(bool), self.table), self.buttons))
        self.setFocusProxy(adders[0])
        self._offer_tools()

    def add(self, item: T, edit: bool = False) -> None:
        if self._items.set((*self._items.get(), item), f"Add {self._noun}"):
            index = self.model.index(self.model.rowCount() - 1, 0)
            self.table.setCurrentIndex(index)
            if edit:
                self._edit(index)

    def _offer(self, offer: tuple[str, T] | str) -> MenuItem:
        return offer if isinstance(offer, str) else (offer[0], lambda: self.add(offer[1]))

    def _edit(self, index: QModelIndex) -> None:
        editable = index.flags() & Qt.ItemFlag.ItemIsEditable
        if editable and self.table.indexWidget(index) is None:
            self.table.edit(index)

    def _offer_tools(self) -> None:
        for tool in self._tools:
            tool.setVisible(bool(self.table.selected()))

    def _remove(self) -> None:
        for i in self.table.selected():
            self._items.set(without_item(self._items.get(), i), f"Remove {self._noun}")
        self._offer_tools()

    def _move(self, step: int) -> None:
        items = self._items.get()
        for i in self.table.selected():
            if 0 <= (to := i + step) < len(items):
                swapped = with_item(with_item(items, i, items[to]), to, items[i])
                self._items.set(swapped, f"Move {self._noun}")
                self.table.selectRow(to)
