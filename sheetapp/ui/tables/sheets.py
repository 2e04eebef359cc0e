"""Tables whose rows are sheets. A keystroke costs the same however many there are."""

from collections.abc import Sequence
from itertools import compress, count
from operator import attrgetter, is_not

from PySide6.QtCore import QObject, QTimer, Signal

from sheetapp.core.document import AnyDocument, S
from sheetapp.core.record import replace
from sheetapp.core.tables.columns import Column
from sheetapp.state.ref import Ref
from sheetapp.ui.tables.editable_table import EditableTable
from sheetapp.ui.tables.models import ListModel
from sheetapp.ui.tables.table import Select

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
    """Whether all that changed is a note, a page or a scene, from which nothing is derived."""
    changed = changed_positions(before.sheets, doc.sheets)
    written = {name: getattr(doc, name) for name in ("sheets", "scenes", "notes", "pages")}
    if changed is None or replace(before, **written) != doc:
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
        self.noun = "an NPC"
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


class SheetTable(EditableTable[S]):
    """A table of sheets."""

    def __init__(self, name: str, rows: ListModel[S]) -> None:
        super().__init__(name, rows)
        self.name_column = [each.title for each in rows.columns].index("Name")

    def ids(self) -> list[str]:
        return [self.rows.rows[i].id for i in self.selected()]

    def select(self, sheet_id: str) -> None:
        for i, sheet in enumerate(self.rows.rows):
            if sheet.id == sheet_id:
                index = self.rows.index(i, self.name_column)
                self.selectionModel().setCurrentIndex(index, Select.ClearAndSelect | Select.Rows)
                self.scrollTo(index)

    def keep_one_selected(self, near: int | None = None) -> None:
        """If nothing is selected, select the row at `near` or else at the cursor."""
        if self.rows.rows and not self.selected():
            near = self.currentIndex().row() if near is None else near
            self.select(self.rows.rows[min(max(0, near), len(self.rows.rows) - 1)].id)
