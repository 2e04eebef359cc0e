"""The roster's rows: every sheet, searched and sorted here rather than through a proxy."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt

from sheetapp.app.game_views import views_of
from sheetapp.core.campaign import roster
from sheetapp.core.document import AnyDocument
from sheetapp.core.record import replace, with_item
from sheetapp.core.search import fold, search_words, sort_key
from sheetapp.core.tables.columns import Column, check_column, parsed_column, text_column
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.pages.npc_buttons import move
from sheetapp.ui.tables.models import Index, Role
from sheetapp.ui.tables.sheets import SheetsModel, changed_positions, only_text_differs
from sheetapp.ui.theme import font

NAME = 0


class RosterModel(SheetsModel[Any]):
    """The sheets that match the search, in the chosen order.

    An edit leaves its row where it is, even if the order or the search no longer fits it.
    A sheet's stats are worked out when its row is drawn, or for a search or a sort.
    """

    def __init__(self, parent: QObject, file: FileRef[Any]) -> None:
        self._session = file.session
        self._sheets: Sequence[Any] = ()
        self._row_numbers: dict[str, int] = {}
        self._stats: dict[str, Mapping[str, str]] = {}
        self._stats_from: AnyDocument | None = None  # the one document that gave them all, if any
        self._search_texts: dict[str, str] = {}
        self._words: list[str] = []
        self._order: tuple[int, bool] | None = None
        super().__init__(parent, file.at(lambda doc: doc.sheets), self._columns(file))

    def search(self, text: str) -> None:
        self._words = search_words(text)
        self._filter_and_sort()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (column, order == Qt.SortOrder.DescendingOrder) if column >= 0 else None
        self._filter_and_sort()

    def clear_cache(self) -> None:
        self._stats.clear()
        self._search_texts.clear()

    def refresh_all(self) -> None:
        if self._stats_from is not self._session.doc:
            self.clear_cache()
        super().refresh_all()

    def show_rows(self, rows: Sequence[Any]) -> None:
        old, self._sheets = self._sheets, rows
        changed = changed_positions(old, rows)
        if changed is None:
            self.clear_cache()
            self._filter_and_sort()
            return
        for i in changed:
            sheet = rows[i]
            self._search_texts.pop(sheet.id, None)
            if not only_text_differs(old[i], sheet):
                self._stats.pop(sheet.id, None)
            if sheet.id in self._row_numbers:
                self.show_row(self._row_numbers[sheet.id], sheet)

    def put_row(self, index: Index, row: Any, editor: Ref[tuple[Any, ...]] | None = None) -> None:
        if index.row() < len(self.rows) and row.present != self.rows[index.row()].present:
            move(self._session, [row.id], row.present)
        else:
            super().put_row(index, row, editor)

    def list_with(self, position: int, row: Any) -> tuple[Any, ...]:
        if row.id not in self._row_numbers:  # the draft, which stays last whatever the order
            self._row_numbers[row.id] = position
            self._sheets = (*self._sheets, self.rows[position])
        return with_item(self._sheets, self._sheets.index(self.rows[position]), row)

    def data(self, index: Index, role: int = 0) -> Any:
        if role == Role.FontRole and index.column() == NAME:
            sheet = self.row_at(index.row())
            return font(bold=sheet.role == "player" and not sheet.owner)
        return super().data(index, role)

    def _columns(self, file: FileRef[Any]) -> list[Column[Any]]:
        game, doc = self._session.game, file.get()
        labels = game.stat_line(doc, game.new_sheet(doc, "labels", "npc"))
        own = views_of(doc.game).columns(file)
        stats = {label: Column[Any](label, partial(self._stat, label)) for label in labels}
        return [
            text_column("Name", lambda s: s.name),
            *(stats | {column.title: column for column in own}).values(),
            parsed_column("Tags", lambda s: s.tags, roster.parse_tags, ", ".join),
            check_column("Scene", lambda s: s.present),
        ]

    def _stats_of(self, sheet: Any) -> Mapping[str, str]:
        if sheet.id not in self._stats:
            doc = self._session.doc
            self._stats_from = doc if not self._stats or self._stats_from is doc else None
            self._stats[sheet.id] = self._session.game.stat_line(doc, sheet)
        return self._stats[sheet.id]

    def _stat(self, label: str, sheet: Any) -> str:
        return self._stats_of(sheet).get(label, "")

    def _search_text(self, sheet: Any) -> str:
        if sheet.id not in self._search_texts:
            stats = self._stats_of(sheet).values()
            parts = (sheet.title, sheet.notes, *stats, *sheet.tags, sheet.gm_notes)
            self._search_texts[sheet.id] = fold("\n".join(parts))
        return self._search_texts[sheet.id]

    def _everybody(self) -> Sequence[Any]:
        doc: AnyDocument = replace(self._session.doc, sheets=tuple(self._sheets))
        return doc.roster

    def _filter_and_sort(self) -> None:
        rows = list(self._everybody())
        for word in self._words:
            rows = [sheet for sheet in rows if word in self._search_text(sheet)]
        if self._order:
            column, descending = self.columns[self._order[0]], self._order[1]
            rows.sort(key=partial(_sort_key, column), reverse=descending)
            rows.sort(key=lambda sheet: column.kind != "check" and not column.text(sheet))
        self._row_numbers = {sheet.id: i for i, sheet in enumerate(rows)}
        self.rearrange(rows)


def _sort_key(column: Column[Any], sheet: Any) -> list[Any]:
    """Order a cell by its text, with numbers as numbers, so that Guard 10 follows Guard 9."""
    if column.kind == "check" and column.value:
        return [not column.value(sheet)]
    return sort_key(column.text(sheet))
