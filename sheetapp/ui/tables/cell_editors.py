"""The editors of one cell. Each keystroke goes to the document, and Escape takes them all back."""

from contextlib import suppress
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from sheetapp.core.record import Refused
from sheetapp.core.tables.columns import no_choice
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.tables.models import ListModel


class CellEdit:
    """The changes made to one cell while its editor is open, which are one undo step.

    `reason` says why the last value was refused.
    """

    def __init__(self, model: ListModel[Any], index: QModelIndex) -> None:
        self.model, self.index = model, QPersistentModelIndex(index)
        self.column = model.columns[index.column()]
        self.reason = ""
        self._ref = model.items.at(lambda rows: rows)
        self._writing = False
        self._row_before = self._row_seen = self.row
        self._docs: tuple[Any, Any] = (None, None)  # before the first change, and after the last

    @property
    def row(self) -> Any:
        return self.model.row_at(self.index.row()) if self.index.isValid() else None

    def changed_elsewhere(self) -> bool:
        """Whether something else has changed the row. The edit then starts again from it."""
        if self._writing or self.row in (None, self._row_seen):
            return False
        self._row_before = self._row_seen = self.row
        self.reason = ""
        return True

    def write(self, value: object) -> None:
        """Apply a value to the row as it was before the edit, so half a word has no effects."""
        if not self.index.isValid() or self.column.put is None:
            return
        self.changed_elsewhere()
        try:
            self._store(self.column.put(self._row_before, value))
            self.reason = ""
        except Refused as refusal:
            self.reason = str(refusal)

    def revert(self) -> None:
        """Put the row back as it was. A row that this edit added goes again."""
        before, after = self._docs
        if after is self._ref.session.doc:
            self._writing = True
            self._ref.session.edit(before, "", self._ref)
            self._writing, self._row_seen = False, self.row
        elif after is not None and self.index.isValid():
            with suppress(Refused):
                self._store(self._row_before)

    def _store(self, row: object) -> None:
        session = self._ref.session
        before, after = self._docs
        if after is not session.doc:
            before = session.doc
        self._writing = True
        try:
            self.model.put_row(self.index, row, self._ref)
        finally:
            self._writing, self._row_seen = False, self.row
        self._docs = before, session.doc


class TextCell(Line):
    def __init__(self, edit: CellEdit) -> None:
        super().__init__(edit.column.title)
        self.edit = edit
        self.textEdited.connect(self.write)
        self.show_stored()

    def show_stored(self) -> None:
        self.set_value(self.edit.column.text(self.edit.row))
        self.set_invalid("")

    def write(self, text: str) -> None:
        self.edit.write(text)
        self.set_invalid(self.edit.reason)


class ChoiceCell(Choice[Any]):
    picked = Signal()  # from the open list

    def __init__(self, edit: CellEdit) -> None:
        super().__init__(edit.column.title, edit.column.options())
        self.edit = edit
        self._by_key = False
        self.edited.connect(self._write)
        self.show_stored()

    def show_stored(self) -> None:
        if self.edit.column.value:
            self.set_value(self.edit.column.value(self.edit.row))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._by_key = True
        super().keyPressEvent(event)
        self._by_key = False
        if not self.typed or self.match(self.typed) is not None:
            if self.currentIndex() >= 0 and (self.typed or self.edit.reason):
                self.edit.write(self.value())
        else:
            self.edit.reason = no_choice(self.edit.column.options(), self.typed)

    def _write(self, value: object) -> None:
        self.edit.write(value)
        if not self._by_key:  # later, so that the Tab that picked still reaches this cell
            QTimer.singleShot(0, self, self.picked.emit)


CellEditor = TextCell | ChoiceCell
