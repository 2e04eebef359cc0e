"""The editor of a list in the document: a table over its commands."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from sheetapp.core.rows import without_ids
from sheetapp.core.tables.forms import FileTable, HouseTable, RowForm
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem, fill_menu
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.layout import STRETCH, column, row, shown_when
from sheetapp.ui.reflow import Flow
from sheetapp.ui.tables.editable_table import EditableTable
from sheetapp.ui.tables.exchange import Exchange
from sheetapp.ui.tables.models import ListModel

if TYPE_CHECKING:
    from sheetapp.core.tables.importing import Import

T = TypeVar("T")


class ListEditor(QWidget, Generic[T]):
    """A table whose cells open with one click. Each command takes all the selected rows.

    `offers` gives ready-made rows by caption, and headings. Set `take_text` to look first at what
    is pasted, and say whether it was taken. Set `more` to add commands for the selected rows.
    """

    def __init__(
        self,
        items: Ref[tuple[T, ...]],
        form: RowForm[T],
        offers: Callable[[], Iterable[tuple[str, T] | str]] | None = None,
        fit: int = 14,
    ) -> None:
        super().__init__()
        noun, new = form.noun, form.new
        self._items, self._noun = items, noun
        self.form, self.title = form, f"{noun.capitalize()} list"
        self.take_text: Callable[[str], bool] = lambda _: False
        self.more: Callable[[], Iterable[MenuItem]] = tuple
        for_gm = items.session.doc.kind == "campaign"
        shown = [each for each in form.window_columns if for_gm or not each.secret]
        self.model = ListModel(self, items, shown)
        self.model.new, self.model.noun = new, noun
        self.table = EditableTable(self.title, self.model, fit)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.table.clicked.connect(self._open_cell)
        self.table.picked.connect(self._offer_tools)
        self.table.duplicate_wanted.connect(self._duplicate)
        self.table.delete_wanted.connect(self._remove)
        self.exchange = Exchange(
            self, items.session, self._file_table, self.table.selected_rows, self._show_taken
        )
        self.table.copy_wanted.connect(lambda: self.exchange.copy())
        self.table.paste_wanted.connect(self.paste)
        adders = [Button(f"+ {noun.capitalize()}", lambda: self.add(new(), edit=True))]
        if offers:
            menu = MenuButton("Choose", lambda: map(self._offer, offers()), name=f"Choose {noun}")
            adders.insert(0, menu)
        self._tools = (
            Button("↑", lambda: self._move(-1), "quiet", f"Move {noun} up"),
            Button("↓", lambda: self._move(1), "quiet", f"Move {noun} down"),
            Button("Remove", self._remove, "quiet", f"Remove {noun}"),
            MenuButton("More", self.commands, "quiet", f"More for {noun}"),
        )
        self._adders = Flow(*adders)
        buttons = row((self._adders, 1), column(row(*self._tools, gap=0), STRETCH))
        self.setLayout(column(shown_when(items.view(bool), self.table), buttons))
        self.setFocusProxy(adders[0])
        self._offer_tools()

    def offer_spreadsheets(self, title: str) -> Self:
        """Show the ways in and out beside the +, and name the list's files."""
        self.title = title
        self.add_button(self.exchange.button(title))
        return self

    def add_button(self, button: QWidget) -> None:
        self._adders.addWidget(button)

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
            yield from self.more()
        yield from self.exchange.items()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take a paste on the buttons too, since an empty list shows no table."""
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        else:
            super().keyPressEvent(event)

    def paste(self) -> None:
        self.table.stop_typing()
        if not self.take_text(QApplication.clipboard().text()):
            self.exchange.paste()

    def _file_table(self) -> FileTable[T]:
        """The list, without an empty row that was added only to be pasted into."""
        rows = self._items.get()
        at_end = self.table.selected() == [len(rows) - 1]
        if at_end and without_ids(rows[-1]) == without_ids(self.form.new()):
            rows = rows[:-1]
        return FileTable(self.title, self.form, rows, lambda new: self._items.put(tuple(new)))

    def _show_taken(self, done: "Import[T]") -> None:
        self.table.select_rows(done.positions)
        self.table.setFocus()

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
            copies = list(map(self.form.copy, rows))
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


def house_editor(
    file: FileRef[Any],
    table: HouseTable[T],
    offers: Callable[[], Iterable[tuple[str, T] | str]] | None = None,
) -> ListEditor[T]:
    rows = file.via(table.rows, table.with_rows)
    return ListEditor(rows, table.form, offers).offer_spreadsheets(table.title)
