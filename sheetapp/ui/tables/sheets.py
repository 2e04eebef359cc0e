"""Tables whose rows are sheets. A keystroke costs the same however many there are."""

from collections.abc import Sequence
from itertools import compress, count
from operator import attrgetter, is_not

from PySide6.QtCore import QItemSelectionModel, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QAbstractItemDelegate, QTableView, QWidget

from sheetapp.core.document import AnyDocument, S
from sheetapp.core.record import replace
from sheetapp.state.ref import Ref
from sheetapp.ui.tables.columns import Column
from sheetapp.ui.tables.models import ListModel
from sheetapp.ui.tables.table import Table

_PAUSE_MS = 300


def changed_positions(old: Sequence[S], new: Sequence[S]) -> list[int] | None:
    """The positions of the sheets that changed, or None if any came, went or moved."""
    if len(old) != len(new):
        return None
    changed = list(compress(count(), map(is_not, old, new)))
    return changed if all(old[i].id == new[i].id for i in changed) else None


def only_text_differs(old: S, new: S) -> bool:
    return replace(old, name=new.name, tags=new.tags, gm_notes=new.gm_notes) == new


def only_gm_notes_differ(before: AnyDocument, doc: AnyDocument) -> bool:
    """Whether all that changed is a GM's note, from which nothing is worked out."""
    changed = changed_positions(before.sheets, doc.sheets)
    if changed is None or replace(before, sheets=doc.sheets) != doc:
        return False
    pairs = ((before.sheets[i], doc.sheets[i]) for i in changed)
    return all(replace(old, gm_notes=new.gm_notes) == new for old, new in pairs)


class SheetsModel(ListModel[S]):
    """Rows that are sheets. A cell may show other sheets too, so all redraw when typing pauses."""

    refreshed = Signal()

    def __init__(
        self, parent: QObject, sheets: Ref[tuple[S, ...]], columns: Sequence[Column[S]]
    ) -> None:
        super().__init__(parent, sheets, columns, attrgetter("id"))
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.setInterval(_PAUSE_MS)
        self._pause.timeout.connect(self.refresh_all)
        sheets.page.changed.connect(self._pause.start)
        sheets.session.acted.connect(self.refresh_all)

    def refresh_all(self) -> None:
        if self.items.page.isVisible():
            self.refresh()
            self.refreshed.emit()

    def show_rows(self, rows: Sequence[S]) -> None:
        if (changed := changed_positions(self.rows, rows)) is None:
            self.rearrange(rows)
        else:
            for i in changed:
                self.show_row(i, rows[i])

    def rearrange(self, rows: Sequence[S]) -> None:
        """Show other rows. Many that leave are first moved to the end, to leave in one step."""
        staying = {sheet.id for sheet in rows}
        if len(self.rows) - len(staying) > 20:
            super().show_rows(sorted(self.rows, key=lambda sheet: sheet.id not in staying))
        super().show_rows(rows)

    def show_row(self, i: int, sheet: S) -> None:
        old, self.rows[i] = self.rows[i], sheet
        if not only_text_differs(old, sheet):
            self.refresh(i, i)
            return
        for j, each in enumerate(self.columns):
            if each.title in ("Name", "Tags") and each.text(old) != each.text(sheet):
                self.dataChanged.emit(self.index(i, j), self.index(i, j))


class SheetTable(Table[S]):
    """Sheets, several of which can be selected. Tab goes on to the next editable cell."""

    def __init__(self, name: str, rows: ListModel[S]) -> None:
        super().__init__(name, rows)
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        triggers = QTableView.EditTrigger
        self.setEditTriggers(triggers.DoubleClicked | triggers.EditKeyPressed)
        self.name_column = [each.title for each in rows.columns].index("Name")

    def ids(self) -> list[str]:
        return [self.rows.rows[i].id for i in self.selected()]

    def selected(self) -> list[int]:
        """The selected positions, read from ranges: `selectedRows` asks about every cell."""
        ranges = self.selectionModel().selection()
        spans = (ranges.at(i) for i in range(ranges.count()))
        rows = {i for span in spans if span.isValid() for i in range(span.top(), span.bottom() + 1)}
        return sorted(rows)

    def select(self, sheet_id: str, rename: bool = False) -> None:
        for i, sheet in enumerate(self.rows.rows):
            if sheet.id == sheet_id:
                index = self.rows.index(i, self.name_column)
                flags = QItemSelectionModel.SelectionFlag
                self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)
                self.scrollTo(index)
                if rename:
                    self.edit(index)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        hints = QAbstractItemDelegate.EndEditHint
        step = {hints.EditNextItem: 1, hints.EditPreviousItem: -1}.get(hint, 0)
        super().closeEditor(editor, hints.NoHint if step else hint)
        index = self.currentIndex()
        while step and (index := index.siblingAtColumn(index.column() + step)).isValid():
            if index.flags() & Qt.ItemFlag.ItemIsEditable and not self.isIndexHidden(index):
                self.setCurrentIndex(index)
                self.edit(index)
                return
