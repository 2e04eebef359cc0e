"""The editor of a list in the document: a table over its commands."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from sheetapp.core.record import replace
from sheetapp.core.rows import Row
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem, fill_menu
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.layout import STRETCH, column, row, shown_when
from sheetapp.ui.tables.columns import Column
from sheetapp.ui.tables.editable_table import EditableTable
from sheetapp.ui.tables.models import ListModel

T = TypeVar("T")


class ListEditor(QWidget, Generic[T]):
    """A table whose cells open with one click. Each command takes all the selected rows.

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
        self.model.new, self.model.noun = new, noun
        self.table = EditableTable(f"{noun.capitalize()} list", self.model, fit)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.table.clicked.connect(self._open_cell)
        self.table.picked.connect(self._offer_tools)
        self.table.duplicate_wanted.connect(self._duplicate)
        self.table.delete_wanted.connect(self._remove)
        adders = [Button(f"+ {noun.capitalize()}", lambda: self.add(new(), edit=True))]
        if offers:
            menu = MenuButton("Choose", lambda: map(self._offer, offers()), name=f"Choose {noun}")
            adders.insert(0, menu)
        self._tools = (
            Button("↑", lambda: self._move(-1), "quiet", f"Move {noun} up"),
            Button("↓", lambda: self._move(1), "quiet", f"Move {noun} down"),
            Button("Remove", self._remove, "quiet", f"Remove {noun}"),
            MenuButton("", self.commands, "quiet", f"More for {noun}"),
        )
        self.buttons = row(*adders, STRETCH, *self._tools)
        self.setLayout(column(shown_when(items.view(bool), self.table), self.buttons))
        self.setFocusProxy(adders[0])
        self._offer_tools()

    def add(self, item: T, edit: bool = False) -> None:
        """Put a row at the end and select it. With `edit`, open its first cell."""
        self.table.stop_typing()
        if self._items.set((*self._items.get(), item), f"Add {self._noun}"):
            last = len(self.model.rows) - 1
            self.table.select_rows([last])
            if edit and self.model.columns[0].put:
                self.table.type_in(last)

    def commands(self) -> Iterator[MenuItem]:
        if self.table.selected():
            yield "Duplicate", self._duplicate
            yield "Remove", self._remove

    def _offer(self, offer: tuple[str, T] | str) -> MenuItem:
        return offer if isinstance(offer, str) else (offer[0], lambda: self.add(offer[1]))

    def _open_cell(self, index: QModelIndex) -> None:
        extending = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
        if QApplication.keyboardModifiers() & extending or len(self.table.selected()) > 1:
            return
        if index.isValid() and self.model.columns[index.column()].put:
            self.table.type_in(index.row(), index.column())
            if isinstance(editor := self.table.indexWidget(index), Choice):
                editor.showPopup()

    def _show_menu(self, point: QPoint) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        fill_menu(menu, self.commands())
        menu.popup(self.table.viewport().mapToGlobal(point))

    def _offer_tools(self) -> None:
        for tool in self._tools:
            tool.setVisible(bool(self.table.selected()))

    def _remove(self) -> None:
        self.table.stop_typing()
        going, focused = set(self.table.selected()), self.isAncestorOf(QApplication.focusWidget())
        staying = tuple(each for i, each in enumerate(self._items.get()) if i not in going)
        if going and self._items.set(staying, f"Remove {self._noun}"):
            self.table.select_rows([min(*going, len(staying) - 1)] if staying else [])
            if focused and not staying:
                self.setFocus()
        self._offer_tools()

    def _duplicate(self) -> None:
        """Put copies of the selected rows after the last of them, and select the copies."""
        self.table.stop_typing()
        items, chosen = self._items.get(), self.table.selected()
        if chosen:
            rows, at = (items[i] for i in chosen), chosen[-1] + 1
            copies = [replace(each, id="") if isinstance(each, Row) else each for each in rows]
            if self._items.set((*items[:at], *copies, *items[at:]), f"Duplicate {self._noun}"):
                self.table.select_rows(list(range(at, at + len(copies))))

    def _move(self, step: int) -> None:
        self.table.stop_typing()
        items, chosen = list(self._items.get()), self.table.selected()
        if chosen and chosen[0] + step >= 0 and chosen[-1] + step < len(items):
            for i in chosen[::-step]:
                items[i], items[i + step] = items[i + step], items[i]
            if self._items.set(tuple(items), f"Move {self._noun}"):
                self.table.select_rows([i + step for i in chosen])
