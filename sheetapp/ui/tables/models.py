"""Item models over the document's tuples. They report rows and cells, and never reset."""

from collections.abc import Callable, Hashable, Sequence
from itertools import groupby
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from sheetapp.core.record import Refused, with_item
from sheetapp.state.ref import Ref
from sheetapp.ui.labels import one_line, tip
from sheetapp.ui.tables.columns import Column

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

ROOT = QModelIndex()


class RowsModel(QAbstractTableModel, Generic[T]):
    """Shows the rows that it is given. With a `key`, the selection follows a row that moves."""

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
        if self._key:
            self._match_keys(rows, self._key)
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

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return self.columns[section].title.upper()
        return None

    def data(self, index: Index, role: int = 0) -> Any:
        if role not in _ROLES or not index.isValid():
            return None
        row, column = self.rows[index.row()], self.columns[index.column()]
        if role == Role.CheckStateRole:
            if column.kind != "check" or column.value is None:
                return None
            return Qt.CheckState.Checked if column.value(row) else Qt.CheckState.Unchecked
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


class ListModel(RowsModel[T]):
    """Follows a list in the document, and edits it."""

    def __init__(
        self,
        parent: QObject,
        items: Ref[tuple[T, ...]],
        columns: Sequence[Column[T]],
        key: Callable[[T], Hashable] | None = None,
    ) -> None:
        super().__init__(parent, columns, key)
        self.items = items
        items.watch(self, self.show_rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        if index.isValid() and (column := self.columns[index.column()]).put:
            check = column.kind == "check"
            flags |= Qt.ItemFlag.ItemIsUserCheckable if check else Qt.ItemFlag.ItemIsEditable
        return flags

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if role == Role.CheckStateRole:
            value = Qt.CheckState(value) == Qt.CheckState.Checked
        put = self.columns[index.column()].put
        if not index.isValid() or put is None:
            return False
        try:
            return self.put_row(index, put(self.rows[index.row()], value))
        except Refused as refusal:
            self.items.session.refused.emit(str(refusal))
            return False

    def put_row(self, index: Index, row: T, editor: Ref[tuple[T, ...]] | None = None) -> bool:
        """Edits through the same `editor` ref merge into one undo step."""
        label = f"Change {self.columns[index.column()].title.lower()}"
        rows = with_item(self.rows, index.row(), row)
        return (editor or self.items).set(rows, label, merge=editor is not None)
