"""Notes within reach of play: a choice of page over its text."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.core import notes
from sheetapp.core.document import AnyDocument
from sheetapp.core.notes import Note
from sheetapp.core.rows import new_id
from sheetapp.state.ref import FileRef, SheetRef, row_ref
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.fields import Paragraphs, notes_field, text_field
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.labels import Label, set_tip
from sheetapp.ui.layout import Card, box, column, discard, row


def notes_card(sheet: SheetRef[Any, Any], lines: int = 2) -> Card:
    """For a Play page. It starts on the sheet's own page."""
    card = Card("", (QuickNotes(sheet.file, sheet.id, lines), 1))
    card.setAccessibleName("Notes")
    return card


class QuickNotes(QWidget):
    """With `fills`, it has no heading, and the text takes all the height there is."""

    def __init__(self, file: FileRef[Any], sheet_id: str = "", lines: int = 2, fills: bool = False):
        super().__init__()
        self._file, self._lines, self._fills = file, lines, fills
        self._notes: dict[str, Note] = {}
        self._shown, self._editor = "", QWidget()
        self._choice: Choice[str] = Choice("Page of notes", {})
        self._choice.setMinimumWidth(1)
        self._choice.edited.connect(self._show)
        add = Button("+ Page", self._add, "quiet", "Add a page of notes")
        title = () if fills else (Label("NOTES", "heading"),)
        head = row(*title, (self._choice, 1), add, wraps=False)
        self._layout = column(head, (self._editor, 1))
        self.setLayout(self._layout)
        file.view(partial(notes.notes, sheet_id=sheet_id)).watch(self, self._offer)

    def _offer(self, found: list[Note]) -> None:
        self._notes = {note.key: note for note in found}
        self._choice.set_options({key: note.title for key, note in self._notes.items()})
        self._show(self._shown if self._shown in self._notes else found[0].key)

    def _show(self, key: str, naming: bool = False) -> None:
        self._choice.set_value(key)
        if key == self._shown:
            return
        self._shown, note = key, self._notes[key]
        text = note_text(self._file, note, self._lines, self._fills)
        text.setPlaceholderText(note.readers)
        set_tip(self._choice, note.readers)
        parts = [title_field(self._file, note, text)] if naming else []
        self._layout.removeWidget(self._editor)
        discard(self._editor)
        self._editor = box(column(*parts, (text, 1), gap=3))
        self._layout.addWidget(self._editor, 1)
        if naming:
            self._editor.show()
            parts[0].setFocus()

    def _add(self) -> None:
        if note := add_page(self._file.session):
            self._show(note.key, naming=True)


def add_page(session: Session[Any], title: str = "") -> Note | None:
    if session.gate.closed and session.doc.kind == "campaign":
        session.refused.emit("A campaign's pages are the GM's. F9 shows the GM's view.")
        return None
    page_id = new_id(session.rng)
    added = session.edit(notes.with_page(session.doc, page_id, title), "Add a page")
    return Note("page", page_id, title) if added else None


def note_text(file: FileRef[Any], note: Note, lines: int, fills: bool) -> Paragraphs:
    def put(doc: AnyDocument, text: str) -> AnyDocument:
        return notes.with_text(doc, note, text)

    ref = file.via(lambda doc: notes.text_of(doc, note), put)
    field = notes_field(ref, "Text of the page", "Write here…", lines).filling()
    if fills:
        field.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        field.setMinimumHeight(field.sizeHint().height())
    return field


def title_field(file: FileRef[Any], note: Note, then: QWidget) -> Line:
    """Enter goes on to the widget `then`."""
    page = row_ref(file.at(lambda doc: doc.pages), note.id)
    field = text_field(page.at(lambda each: each.name), "Title of the page", "Title")
    field.returnPressed.connect(then.setFocus)
    return field
