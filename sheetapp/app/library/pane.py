"""The list of characters and campaigns."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from sheetapp.app.files.actions import show_deleted, show_history, show_in_folder
from sheetapp.app.files.open_file import OpenFile
from sheetapp.app.files.open_files import OpenFiles
from sheetapp.app.library.model import LibraryModel
from sheetapp.core.search import matches, sort_key
from sheetapp.core.text import plural
from sheetapp.games import INFOS
from sheetapp.storage.file_names import stem_of
from sheetapp.storage.library_index import Listing
from sheetapp.ui.controls.buttons import Button, MenuItem, fill_menu
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import column, set_shown
from sheetapp.ui.tables.row_list import Row, RowList

_GROUPS = ("Characters", "Campaigns", "Open elsewhere", "Cannot be opened")
_CHARACTERS, _CAMPAIGNS, _ELSEWHERE, _UNREADABLE = _GROUPS
_HIDDEN = "The GM's files are hidden. F9 shows them."


class LibraryPane(QWidget):
    def __init__(
        self, open_files: OpenFiles, model: LibraryModel, new: Callable[[], object]
    ) -> None:
        super().__init__()
        self._open_files = open_files
        self._campaign: OpenFile | None = None  # the last one on view
        self.model = model
        self.search = Line("Search the library", "Search")
        self.search.textChanged.connect(self._show)
        self.search.installEventFilter(self)
        self.list: RowList[Path] = RowList("Library")
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._show_menu)
        self.list.clicked.connect(self._clicked)
        self.list.entered_key.connect(open_files.open)
        self.list.delete_wanted.connect(open_files.delete)
        self._menu = QMenu(self)
        self._remark = Label(look="small", wrap=True)
        self.setLayout(
            column(Button("+ New", new), self.search, self._remark, (self.list, 1), gap=8)
        )
        self.model.changed.connect(self._show)
        open_files.switched.connect(self._select_current)
        open_files.preferences.hiding_changed.connect(self._follow_hiding)
        self._select_current()

    def listed(self) -> list[Listing]:
        """The files that may be shown."""
        hidden = self._open_files.preferences.gm_hidden
        return [each for each in self.model.listings if not hidden or self._is_public(each)]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """From the search box, Down goes to the list, Enter opens its first, and Escape clears."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        first = next((row.key for row in self.list.rows.rows if row.key), None)
        if event.key() == Qt.Key.Key_Down and first:
            self.list.choose(first)
            self.list.setFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and first and self.search.text():
            self._open_files.open(first)
        elif event.key() == Qt.Key.Key_Escape:
            self.search.clear()
        else:
            return False
        return True

    def _follow_hiding(self) -> None:
        self.search.clear()
        self._select_current()

    def _is_public(self, each: Listing) -> bool:
        """Whether F9 leaves it in the list: a player's character, or the campaign in play."""
        from sheetapp.core.campaign.public_view import is_npc_file

        if each.kind == "campaign":
            return self._campaign is not None and each.path == self._campaign.path
        return not each.problem and not is_npc_file(each.kind, each.npcs)

    def _select_current(self) -> None:
        file = self._open_files.current
        if file and file.session.doc.kind == "campaign":
            self._campaign = file
        self._show()
        if file:
            self.list.choose(file.path)

    def _show(self) -> None:
        current = self._open_files.current
        query, hidden = self.search.text(), self._open_files.preferences.gm_hidden
        namesakes = Counter((each.title, each.game, each.kind) for each in self.model.listings)
        groups: dict[str, list[Row[Path]]] = {name: [] for name in _GROUPS}
        shown = current and current.path
        for each in sorted(self.listed(), key=lambda each: _order(each.title, each.path.name)):
            group, row = _row(each, self._open_files.library)
            if hidden:
                row = Row(row.key, row.title, row.detail)
            elif namesakes[each.title, each.game, each.kind] > 1:
                row = row._replace(detail=_namesake_detail(each, row.detail))
            if matches(query, row.title, row.detail, "" if hidden else each.path.name):
                groups[group].append(row._replace(shown=True) if each.path == shown else row)
        rows = [r for name, found in groups.items() if found for r in (Row(None, name), *found)]
        self.list.rows.show_rows(rows)
        unmatched = "Nothing matches." if query.strip() and not rows else ""
        self._remark.setText(_HIDDEN if hidden else self.model.problem or unmatched)
        set_shown(self._remark, bool(self._remark.text()))

    def _clicked(self, index: QModelIndex) -> None:
        if path := self.list.key_at(index):
            self.list.clearFocus()  # or a Delete that is meant for the page would take the file
            self._open_files.open(path)

    def _show_menu(self, point: QPoint) -> None:
        if self._open_files.preferences.gm_hidden:
            return
        by_mouse = self.list.viewport().underMouse()
        index = self.list.indexAt(point) if by_mouse else self.list.currentIndex()
        if not by_mouse:
            point = self.list.visualRect(index).center()
        fill_menu(self._menu, self._menu_items(self.list.key_at(index)))
        self._menu.popup(self.list.viewport().mapToGlobal(point))

    def _menu_items(self, path: Path | None) -> Iterator[MenuItem]:
        open_files = self._open_files
        if path is None:
            yield "Show the library folder", partial(show_in_folder, open_files, None)
            yield "Deleted files…", partial(show_deleted, open_files)
            return
        yield "Open", partial(open_files.open, path)
        if file := open_files.find(path):
            yield "Close", partial(open_files.close, file)
        yield "Duplicate", partial(open_files.duplicate, path)
        yield "History…", partial(show_history, open_files, path)
        yield "Show in folder", partial(show_in_folder, open_files, path)
        yield "Delete", partial(open_files.delete, path)


@lru_cache(maxsize=4096)  # all rows are made again when one of them changes
def _row(each: Listing, library: Path) -> tuple[str, Row[Path]]:
    if each.problem:
        tip = f"{each.path}\n{each.problem}"
        return _UNREADABLE, Row(each.path, each.title, each.problem, tip, bad=True)
    campaign, detail = each.kind == "campaign", INFOS[each.game].title
    tail = f" · {plural(each.npcs, 'NPC')}" if campaign else ""
    group = _CAMPAIGNS if campaign else _CHARACTERS
    if each.path.parent != library:
        group = _ELSEWHERE
    tip = f"{each.title}\n{detail}{tail}\n{each.path}"
    return group, Row(each.path, each.title, detail, tip, tail=tail)


def _namesake_detail(each: Listing, detail: str) -> str:
    """The detail, after what sets this file's name apart: `(2)`, `(conflicting copy)`."""
    stem = stem_of(each.path)
    mark = re.search(r" (\(.*\))$", stem)
    return detail if stem == each.title else f"{mark[1] if mark else stem} · {detail}"


@lru_cache(maxsize=4096)
def _order(title: str, name: str) -> tuple[object, ...]:
    """Sort by title, and a file before its copies."""
    return sort_key(title), len(name), name
