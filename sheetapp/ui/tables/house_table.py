"""The editor of a table in the house rules."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from sheetapp.core.tables.forms import HouseTable
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import MenuButton
from sheetapp.ui.tables.list_editor import ListEditor

T = TypeVar("T")


def with_spreadsheet_menu(editor: ListEditor[T], title: str) -> ListEditor[T]:
    """Show the ways in and out of a table beside its +, and name its files."""
    editor.title = title
    menu = MenuButton("Spreadsheet", editor.transfers, name=f"Paste, import or export {title}")
    editor.add_button(menu)
    return editor


def house_editor(
    file: FileRef[Any],
    table: HouseTable[T],
    offers: Callable[[], Iterable[tuple[str, T] | str]] | None = None,
) -> ListEditor[T]:
    editor = ListEditor.of(file.via(table.rows, table.with_rows), table.form, offers)
    return with_spreadsheet_menu(editor, table.title)
