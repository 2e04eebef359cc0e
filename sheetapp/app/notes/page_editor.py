"""One page of notes, at full size."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.core import notes
from sheetapp.core.notes import Note
from sheetapp.core.rows import find_row
from sheetapp.state.ref import FileRef
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.fields import Paragraphs
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import Card, row
from sheetapp.ui.pages.notes_card import note_text, title_field


def page_editor(file: FileRef[Any], note: Note) -> QWidget:
    text = note_text(file, note, lines=3, fills=True)
    title: QWidget = Elided(note.title, "subtitle")
    if page := find_row(file.get().pages, note.id) if note.kind == "page" else None:
        title = title_field(file, note, text)
        title.setProperty("look", "subtitle")
    more = MenuButton("More", partial(_commands, file.session, note), name="More for the page")
    card = Card("", row((title, 1), more), (text, 1), Label(note.readers, "small", wrap=True))
    card.setFocusProxy(title if page and not page.name else text)
    return card


def select_match(editor: QWidget, query: str) -> None:
    """Select the first word of the query that the text has as it was typed."""
    for text in editor.findChildren(Paragraphs) if query.strip() else ():
        text.moveCursor(QTextCursor.MoveOperation.Start)
        any(map(text.find, query.split()))


def delete_page(session: Session[Any], note: Note) -> None:
    page = find_row(session.doc.pages, note.id)
    if page and session.edit(notes.without_page(session.doc, note.id), "Delete a page"):
        title = page.name.strip() or notes.UNTITLED
        session.told.emit(f"{title} deleted. Edit → Undo takes that back.")


def _commands(session: Session[Any], note: Note) -> Iterator[MenuItem]:
    def copy() -> None:
        QApplication.clipboard().setText(notes.text_of(session.doc, note))
        session.told.emit("The page is copied.")

    yield "Copy as text", copy
    if note.key in {each.key for each in notes.notes(session.doc)}:
        yield "Print…", partial(session.jump, "", "print", note.key)
    if note.kind == "page":
        yield "Delete", partial(delete_page, session, note)
