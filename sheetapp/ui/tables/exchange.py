"""The commands that move a table's rows in and out. What they need loads when one is used."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from sheetapp.core.tables.forms import FileTable
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import MenuButton, MenuItem

if TYPE_CHECKING:
    from sheetapp.core.tables.importing import Import
    from sheetapp.ui.tables.transfer import Transfer

T = TypeVar("T")


class Exchange(Generic[T]):
    """`table` gives the table as it stands, and `selected` the rows to copy.

    `show` is told of rows that have just come in.
    """

    def __init__(
        self,
        parent: QWidget,
        session: Session[Any],
        table: Callable[[], FileTable[T]],
        selected: Callable[[], Sequence[T]],
        show: Callable[["Import[T]"], object] = lambda _: None,
    ) -> None:
        self._parent, self._session = parent, session
        self._table, self._selected, self._show = table, selected, show

    def button(self, title: str) -> MenuButton:
        return MenuButton("Spreadsheet", self.items, name=f"Paste, import or export {title}")

    def items(self) -> Iterator[MenuItem]:
        if self._selected():
            yield "Copy rows", self.copy
        yield "Paste rows", self.paste
        yield "Import…", lambda: self._transfer().import_file()
        yield "Export…", lambda: self._transfer().export_file()

    def copy(self) -> None:
        self._transfer().copy(self._selected())

    def paste(self) -> None:
        self._transfer().paste()

    def offer(self, lines: Sequence[Sequence[str]], done: Callable[[], object]) -> None:
        """Preview headings and rows that were read in some other way. `done` follows a yes."""
        self._transfer().offer(lines, done)

    def _transfer(self) -> "Transfer[T]":
        from sheetapp.ui.tables.transfer import Transfer

        return Transfer(self._parent, self._session, self._table, self._show)
