"""Item models over the document's tuples. They report rows and cells, and never reset."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from itertools import groupby
from operator import attrgetter
from random import Random
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from sheetapp.core.lens import Gone
from sheetapp.core.record import Refused, replace, with_item
from sheetapp.core.rows import Row, new_id
from sheetapp.core.tables.columns import Column
from sheetapp.state.ref import Ref
from sheetapp.ui.labels import one_line, tip

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

ROOT = QModelIndex()
_ID = attrgetter("id")


class RowsModel(QAbstractTableModel, Generic[T]):
    """Shows the rows that it is given.

    The selection and an open cell follow a row's `key`, or else its id, when the row moves.
    """

    def __init__(
        self,
        parent: QObject,
        columns: Sequence[Column[T]],
        key: Callable[[T], Hashable] | None = None,
    ) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: list[T] = []
        self._key = key

    def show_rows(self, rows: Sequence[T]) -> None:
        if key := self._key or (_ID if _have_ids(rows) and _have_ids(self.rows) else None):
            self._match_keys(rows, key)
        else:
            self._match_length(rows)
        pairs = enumerate(zip(self.rows, rows, strict=True))
        changed = [i for i, (old, new) in pairs if old is not new and old != new]
        self.rows = list(rows)
        if changed:
            self.refresh(changed[0], changed[-1])

    def refresh(self, first: int = 0, last: int = -1) -> None:
        """Say that cells have changed, for columns that show more than their own row."""
        if self.rows:
            corner = self.index(last % len(self.rows), len(self.columns) - 1)
            self.dataChanged.emit(self.index(first, 0), corner)

    def row_at(self, position: int) -> T:
        return self.rows[position]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return self.columns[section].title.upper()
        return None

    def data(self, index: Index, role: int = 0) -> Any:
        if role not in _ROLES or not 0 <= index.row() < len(self.rows):
            return None
        row, column = self.rows[index.row()], self.columns[index.column()]
        if role == Role.CheckStateRole:
            return _tick(column, row)
        if role == Role.ToolTipRole:
            return tip((column.tip or column.text)(row))
        return column.text(row) if role == Role.EditRole else one_line(column.text(row))

    def _match_length(self, rows: Sequence[T]) -> None:
        more = len(rows) - len(self.rows)
        pairs = enumerate(zip(self.rows, rows, strict=False))
        at = next((i for i, (old, new) in pairs if old != new), min(len(rows), len(self.rows)))
        if more > 0:
            self._insert(at, rows[at : at + more])
        elif more < 0:
            self._remove(at, at - more - 1)

    def _match_keys(self, rows: Sequence[T], key: Callable[[T], Hashable]) -> None:
        places = {key(row): i for i, row in enumerate(rows)}
        keys = list(map(key, self.rows))
        if keys == list(places):
            return
        for gone, run in groupby(reversed(range(len(keys))), lambda i: keys[i] not in places):
            if gone:
                span = list(run)
                self._remove(span[-1], span[0])
        known = set(keys)
        self._insert(len(self.rows), [row for row in rows if key(row) not in known])
        order = [places[key(row)] for row in self.rows]
        if order != sorted(order):
            self.layoutAboutToBeChanged.emit()
            self.rows.sort(key=lambda row: places[key(row)])
            order.append(len(order))  # a draft stays last
            for index in self.persistentIndexList():
                self.changePersistentIndex(index, self.index(order[index.row()], index.column()))
            self.layoutChanged.emit()

    def _insert(self, at: int, rows: Sequence[T]) -> None:
        if rows:
            self.beginInsertRows(ROOT, at, at + len(rows) - 1)
            self.rows[at:at] = rows
            self.endInsertRows()

    def _remove(self, first: int, last: int) -> None:
        self.beginRemoveRows(ROOT, first, last)
        del self.rows[first : last + 1]
        self.endRemoveRows()


_ROLES = {Role.DisplayRole, Role.EditRole, Role.ToolTipRole, Role.CheckStateRole}


def _have_ids(rows: Sequence[object]) -> bool:
    return len({getattr(row, "id", "") for row in rows} - {""}) == len(rows)


class ListModel(RowsModel[T]):
    """Follows a list in the document, and edits it.

    Given a way to make a `new` row, it can show one more after the last: a `draft`, which enters
    the document only when something is typed into it.
    """

    draft_kept = Signal()

    def __init__(
        self,
        parent: QObject,
        items: Ref[tuple[T, ...]],
        columns: Sequence[Column[T]],
        key: Callable[[T], Hashable] | None = None,
    ) -> None:
        super().__init__(parent, columns, key)
        self.items = items
        self.noun = "row"
        self.new: Callable[[], T] | None = None
        self.draft: T | None = None
        items.watch(self, self.show_rows)

    def open_draft(self) -> bool:
        if self.draft is None and self.new:
            try:
                row = self.new()
            except Refused as refusal:
                self.items.session.refused.emit(str(refusal))
                return False
            self.beginInsertRows(ROOT, len(self.rows), len(self.rows))
            self.draft = replace(row, id=new_id(Random())) if isinstance(row, Row) else row
            self.endInsertRows()
        return self.draft is not None

    def close_draft(self) -> None:
        self.beginRemoveRows(ROOT, len(self.rows), len(self.rows))
        self.draft = None
        self.endRemoveRows()

    def row_at(self, position: int) -> T:
        drafted = position == len(self.rows)
        return self.draft if drafted and self.draft is not None else self.rows[position]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows) + (self.draft is not None)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        if index.isValid() and (column := self.columns[index.column()]).put:
            check = column.kind == "check"
            flags |= Qt.ItemFlag.ItemIsUserCheckable if check else Qt.ItemFlag.ItemIsEditable
        return flags

    def data(self, index: Index, role: int = 0) -> Any:
        if index.row() == len(self.rows) and role == Role.CheckStateRole and self.draft is not None:
            return _tick(self.columns[index.column()], self.draft)
        return super().data(index, role)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if role == Role.CheckStateRole:
            value = Qt.CheckState(value) == Qt.CheckState.Checked
        return self.put_cell(index, value)

    def put_cell(self, index: Index, value: object) -> bool:
        put = self.columns[index.column()].put
        if not index.isValid() or put is None:
            return False
        try:
            self.put_row(index, put(self.row_at(index.row()), value))
        except Refused as refusal:
            self.items.session.refused.emit(str(refusal))
            return False
        return True

    def put_row(self, index: Index, row: T, editor: Ref[tuple[T, ...]] | None = None) -> None:
        """Store a changed row, or raise `Refused`. Changes through one `editor` are one step."""
        position, ref, merge = index.row(), editor or self.items, editor is not None
        if position < len(self.rows):
            label = f"Change {self.columns[index.column()].title.lower()}"
            with suppress(Gone):
                ref.store(self.list_with(position, row), label, merge)
            return
        self.rows.append(self.row_at(position))
        self.draft = None
        try:
            ref.store(self.list_with(position, row), f"Add {self.noun}", merge)
        except Refused:
            self.draft = self.rows.pop()
            raise
        self.refresh(position, position)
        self.draft_kept.emit()

    def list_with(self, position: int, row: T) -> tuple[T, ...]:
        """The list to store, with this row in place of the one shown at `position`."""
        return with_item(self.rows, position, row)


def _tick(column: Column[T], row: T) -> Qt.CheckState | None:
    if column.kind != "check" or column.value is None:
        return None
    return Qt.CheckState.Checked if column.value(row) else Qt.CheckState.Unchecked
