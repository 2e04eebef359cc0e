"""The Notes tab: a searchable list of pages or of sessions, beside the one that is chosen."""

from functools import partial
from typing import Any

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from sheetapp.app.notes.page_editor import delete_page, page_editor, select_match
from sheetapp.core import notes
from sheetapp.core.document import AnyDocument
from sheetapp.core.lens import Gone
from sheetapp.core.notes import Note
from sheetapp.core.rows import find_row
from sheetapp.state.ref import FileRef, Page
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Line, Segments
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import column, discard, row, set_shown
from sheetapp.ui.pages.notes_card import add_page
from sheetapp.ui.tables.row_list import Row, RowList
from sheetapp.ui.theme import px

SESSIONS = "session:"
"""Starts a session's key, before its place in the journal. Alone, it is the present one's."""

_PAUSE_MS = 300  # in the typing, after which the list shows what was typed
_LIST_WIDTH, _LIST_HEIGHT, _SIDE_BY_SIDE = 210, 190, 600


def page(file: FileRef[Any]) -> QWidget:
    return NotesPage(file)


class NotesPage(QWidget):
    """`session.jump("", "notes", key)` shows a page or a session."""

    def __init__(self, file: FileRef[Any]) -> None:
        super().__init__()
        self._session = file.session
        self._notes: dict[str, Note] = {}
        self._shown, self._listing = "", False
        self._content = QWidget()
        self._kind = Segments("What to list", {False: "Pages", True: "Sessions"})
        self._search = Line("Search the notes", "Search")
        self._list: RowList[str] = RowList("List of notes", cursor_shown=True)
        self._list.setUniformItemSizes(True)
        self._none = Label("Nothing has those words.", "muted", wrap=True)
        self._add = Button("+ Page", self._add_page)
        self._side = QFrame()
        self._side.setObjectName("scene_list")
        head = row(self._kind, (row((self._search, 1), self._add, wraps=False), 1))
        self._side.setLayout(side := column(head, self._none, (self._list, 1), gap=6))
        side.setContentsMargins(8, 8, 8, 8)
        self._layout = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(10)
        self._layout.addWidget(self._side)
        self._layout.addWidget(self._content, 1)

        self._kind.edited.connect(self._fill)
        self._search.textChanged.connect(self._searched)
        self._search.returnPressed.connect(self._enter)
        self._list.entered_key.connect(self._enter)
        self._list.delete_wanted.connect(self._delete)
        self._list.selectionModel().currentChanged.connect(self._chosen)
        file.page.field_wanted.connect(self.show_key)
        file.view(_outline).watch(self, self._fill)
        pause = QTimer(self)
        pause.setSingleShot(True)
        pause.timeout.connect(self._fill)
        file.page.changed.connect(lambda: pause.start(_PAUSE_MS))

    def show_key(self, key: str) -> None:
        self._search.clear()
        self._kind.set_value(key.startswith(SESSIONS))
        self._fill(wanted=key)
        self._enter()

    def resizeEvent(self, event: QResizeEvent) -> None:
        beside, ways, endless = self.width() >= px(_SIDE_BY_SIDE), QBoxLayout.Direction, 1 << 20
        self._layout.setDirection(ways.LeftToRight if beside else ways.TopToBottom)
        self._side.setMinimumWidth(px(_LIST_WIDTH) if beside else 0)
        self._side.setMaximumWidth(px(_LIST_WIDTH) if beside else endless)
        self._side.setMaximumHeight(endless if beside else px(_LIST_HEIGHT))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self._search.hasFocus():
            self._list.setFocus()
        else:
            super().keyPressEvent(event)

    def _searched(self) -> None:
        self._fill(wanted="" if self._search.text() else self._shown)
        select_match(self._content, self._search.text())

    def _fill(self, _: object = None, wanted: str | None = None) -> None:
        """List what is asked for. What is on view stays so, even if it matches no longer."""
        rows = self._session_rows() if self._kind.value() else self._page_rows()
        wanted = self._shown if wanted is None else wanted
        keys = [each.key for each in rows if each.key]
        self._listing = True
        self._list.rows.show_rows(rows)
        key = wanted if wanted in keys else next(iter(keys), self._shown)
        self._list.choose(key)
        self._listing = False
        set_shown(self._none, not rows)
        set_shown(self._add, not self._kind.value())
        self._show(key)

    def _page_rows(self) -> list[Row[str]]:
        doc, query = self._session.doc, self._search.text()
        found = notes.search(doc, query)
        kept = self._notes.get(self._shown)
        if kept and kept.key not in {n.key for n in found} and self._is_being_edited(kept):
            found.append(kept)
        self._notes = {note.key: note for note in found}
        texts = {page.id: page.text for page in doc.pages}

        def detail(note: Note) -> str:
            text = texts[note.id] if note.kind == "page" else notes.text_of(doc, note)
            return notes.excerpt(text, query) or "Empty"

        return [Row(note.key, note.title, detail(note), note.title) for note in found]

    def _is_being_edited(self, note: Note) -> bool:
        try:
            notes.text_of(self._session.doc, note)
        except Gone:
            return False
        return self._content.isAncestorOf(self.focusWidget() or self)

    def _session_rows(self) -> list[Row[str]]:
        from sheetapp.app.notes.session_view import session_rows

        return session_rows(self._session, self._search.text(), SESSIONS)

    def _chosen(self, index: QModelIndex) -> None:
        if not self._listing and (key := self._list.key_at(index)):
            self._show(key)
            select_match(self._content, self._search.text())

    def _show(self, key: str) -> None:
        if key == self._shown or not key:
            return
        self._shown, old = key, self._content
        self._content = Page(self._session, partial(self._make, key))
        self._layout.removeWidget(old)
        self._layout.addWidget(self._content, 1)
        if old.isAncestorOf(self.focusWidget() or self):
            self._list.setFocus()
        discard(old)
        self._content.setFocusProxy(self._content.view)
        self.setFocusProxy(self._content)
        set_shown(self._content, True)

    def _make(self, key: str, file: FileRef[Any]) -> QWidget:
        if not key.startswith(SESSIONS):
            return page_editor(file, self._notes[key])
        from sheetapp.app.notes.session_view import SessionView

        start = key.removeprefix(SESSIONS)
        return SessionView(file, int(start) if start else None)

    def _enter(self) -> None:
        self._content.setFocus()

    def _add_page(self) -> None:
        self._search.clear()
        if note := add_page(self._session):
            self.show_key(note.key)

    def _delete(self, key: str) -> None:
        if (note := self._notes.get(key)) and find_row(self._session.doc.pages, note.id):
            delete_page(self._session, note)


def _outline(doc: AnyDocument) -> object:
    """What decides which rows the list has."""
    return len(doc.pages), len(doc.journal), doc.session, len(doc.sheets), len(doc.scenes)
