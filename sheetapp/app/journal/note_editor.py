"""The box in which a typed note of the journal is reworded or deleted."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QWidget

from sheetapp.core.campaign import sessions
from sheetapp.core.document import AnyDocument
from sheetapp.core.journal import Entry
from sheetapp.core.lens import Gone
from sheetapp.core.record import replace, with_item
from sheetapp.state.ref import FileRef
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import check_field, notes_field
from sheetapp.ui.labels import set_tip
from sheetapp.ui.layout import STRETCH, box, column, row, set_shown


class NoteEditor(QWidget):
    """Edits the journal's `index`th entry. A note that is left with no words is deleted."""

    finished = Signal()

    def __init__(self, file: FileRef[Any], index: int) -> None:
        super().__init__()
        self._session, self._index = file.session, index
        self._note = note = file.via(self._get, self._put)
        text = notes_field(note.at(lambda entry: entry.title), "Words of the note", lines=3)
        text.moveCursor(QTextCursor.MoveOperation.End)
        public = check_field(note.at(lambda entry: entry.public), "For players")
        set_tip(public, "Put this note in the players' form of the session's recap.")
        set_shown(public, file.get().kind == "campaign")
        delete = Button(
            "Delete", partial(delete_note, file.session, index), "quiet", "Delete the note"
        )
        buttons = row(delete, STRETCH, Button("Done", self.finish))
        self.setLayout(column(box(column(text, public, buttons), "inset")))
        self.setFocusProxy(text)

    def finish(self) -> None:
        self.finished.emit()
        if not self._note.get().title.strip():
            delete_note(self._session, self._index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.finish()
        else:
            super().keyPressEvent(event)

    def _get(self, doc: AnyDocument) -> Entry:
        if self._index >= len(doc.journal) or not doc.journal[self._index].note:
            raise Gone
        return doc.journal[self._index]

    def _put(self, doc: AnyDocument, note: Entry) -> AnyDocument:
        return replace(doc, journal=with_item(doc.journal, self._index, note))


def delete_note(session: Session[Any], index: int) -> None:
    if session.edit(sessions.without_note(session.doc, index), "Delete a note"):
        session.told.emit("The note is deleted. Edit → Undo takes that back.")
