"""Tables, and the editor of a list in the document."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QSize, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView, QWidget

from sheetapp.core.record import with_item, without_item
from sheetapp.widgets.columns import Column
from sheetapp.widgets.controls import Button, MenuButton, MenuItem
from sheetapp.widgets.delegate import CellDelegate, source
from sheetapp.widgets.layout import STRETCH, column, row, shown_when
from sheetapp.widgets.models import ListModel, RowsModel
from sheetapp.widgets.ref import Ref
from sheetapp.widgets.theme import px

T = TypeVar("T")


class Table(QTableView, Generic[T]):
    """With `fit`, it is as tall as its rows, up to that many; otherwise it fills its room."""

    picked = Signal()  # the selection changed

    def __init__(
        self, name: str, rows: RowsModel[T], fit: int = 0, proxy: QAbstractItemModel | None = None
    ) -> None:
        super().__init__()
        self.rows = rows
        self._fit = fit
        self.setAccessibleName(name)
        self.setModel(proxy or rows)
        self.setItemDelegate(CellDelegate(self, rows))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(28))
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        for i, each in enumerate(rows.columns):
            if each.width:
                header.resizeSection(i, px(each.width))
            else:
                header.setSectionResizeMode(i, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().selectionChanged.connect(self.picked)
        if fit:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            self.model().rowsInserted.connect(self.updateGeometry)
            self.model().rowsRemoved.connect(self.updateGeometry)

    def selected(self) -> list[int]:
        """The selected rows, as positions in the list."""
        return sorted(source(index).row() for index in self.selectionModel().selectedRows())

    def sizeHint(self) -> QSize:
        if not self._fit:
            return super().sizeHint()
        rows = min(self._fit, self.model().rowCount()) * self.verticalHeader().defaultSectionSize()
        return QSize(px(200), self.horizontalHeader().sizeHint().height() + rows + 2)

    def minimumSizeHint(self) -> QSize:
        width = sum(px(each.width or 60) for each in self.rows.columns)
        return QSize(width, self.sizeHint().height()) if self._fit else super().minimumSizeHint()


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
