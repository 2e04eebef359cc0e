"""The open file's journal, newest first."""

from itertools import islice
from typing import Any

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QListView, QWidget

from sheetapp.app.journal.entries import EntryDelegate, Row, entry_text, folds
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.search import matches
from sheetapp.core.tables.columns import Column
from sheetapp.state.ref import FileRef, Page
from sheetapp.ui.controls.fields import draft_field
from sheetapp.ui.controls.inputs import Line, Segments
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, add, column, discard, row, shown_when
from sheetapp.ui.pages.secrets import Secret
from sheetapp.ui.tables.models import RowsModel

BATCH = 30


class JournalPane(QWidget):
    """The journal. In a campaign it can make way for the notes, to have them beside the scene."""

    def __init__(self, file: FileRef[Any]) -> None:
        super().__init__()
        self._session = file.session
        self._notes: Page | None = None
        if file.get().kind == "character":
            self.setLayout(column(Label("JOURNAL", "heading"), (Journal(file), 1)))
            return
        self._journal = Page(file.session, Journal)
        switch = Segments("Side pane", {False: "Journal", True: "Notes"})
        switch.edited.connect(self._show_notes)
        self._parts = column(row(switch, STRETCH), (self._journal, 1))
        self.setLayout(column(Secret(file.session, self._parts)))

    def _show_notes(self, wanted: bool) -> None:
        from sheetapp.ui.pages.notes_card import QuickNotes

        if self._notes is None:
            self._notes = Page(self._session, lambda file: QuickNotes(file, fills=True))
            add(self._parts, (self._notes, 1))
        self._journal.setVisible(not wanted)
        self._notes.setVisible(wanted)


class Journal(QWidget):
    """Lists a batch of entries, and adds another batch when it is scrolled to the end."""

    def __init__(self, file: FileRef[Any]) -> None:
        super().__init__()
        self._session = file.session
        self._points = file.session.game.info.points
        self._file, self._limit, self._length = file, BATCH, 0
        self._editor: QWidget | None = None
        self._opened: set[int] = set()
        self.model: RowsModel[Row] = RowsModel(self, [Column("", entry_text)], lambda r: r.number)
        self._view = view = QListView()
        view.setAccessibleName("Journal")
        view.setModel(self.model)
        view.setItemDelegate(EntryDelegate(view, self.model))
        view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setResizeMode(QListView.ResizeMode.Adjust)
        view.verticalScrollBar().valueChanged.connect(self._scrolled)
        view.clicked.connect(self._use)
        enter = QShortcut(view)
        enter.setKeys([QKeySequence("Return"), QKeySequence("Enter")])
        enter.setContext(Qt.ShortcutContext.WidgetShortcut)
        enter.activated.connect(lambda: self._use(view.currentIndex()))
        self.model.dataChanged.connect(view.doItemsLayout)
        self._search = Line("Search the journal", "Search")
        self._search.textChanged.connect(self._show_from_top)
        self._note = draft_field(file, "Journal note", "Add a note…")
        self._note.returnPressed.connect(self._add_note)

        entries = file.at(lambda doc: doc.journal)
        totals = entries.view(self._totals)
        empty = Label("Rolls and changes are written here as you play.", "muted", wrap=True)
        self._layout = column(
            self._search,
            shown_when(totals, Label(totals, "small", wrap=True)),
            shown_when(entries.view(lambda journal: not journal), empty),
            (view, 1),
            self._note,
        )
        self.setLayout(self._layout)
        entries.watch(self, self._follow)

    def _follow(self, journal: tuple[Entry, ...]) -> None:
        """Keep the place while a note is reworded. Anything else may have moved that note."""
        if len(journal) == self._length:
            self._show()
            return
        self._length = len(journal)
        self._opened = {number for number in self._opened if number < len(journal)}
        self._close_editor()
        self._show_from_top(None)

    def _use(self, index: QModelIndex) -> None:
        """Open or close a long entry, or edit a note."""
        self._close_editor()
        if not index.isValid():
            return
        if folds((chosen := self.model.rows[index.row()]).entry):
            self._opened ^= {chosen.number}
            self._show()
        elif chosen.entry.note:
            from sheetapp.app.journal.note_editor import NoteEditor

            self._editor = editor = NoteEditor(self._file, chosen.number)
            editor.finished.connect(self._close_editor)
            add(self._layout, editor)
            self._note.hide()
            editor.show()
            editor.setFocus()

    def _close_editor(self) -> None:
        editor, self._editor = self._editor, None
        if editor:
            if editor.isAncestorOf(self.focusWidget() or self):
                self._view.setFocus()
            self._layout.removeWidget(editor)
            discard(editor)
            self._note.show()

    def _add_note(self) -> None:
        text = self._note.text().strip()
        if text and self._session.act(lambda doc: Outcome(doc, Entry(text, note=True))):
            self._note.clear()

    def _totals(self, journal: tuple[Entry, ...]) -> str:
        paid = [entry for entry in journal if entry.points] if self._points else []
        earned = sum(each.points for each in paid if (each.points > 0) != each.takes_back)
        spent = earned - sum(each.points for each in paid)
        return f"{earned} {self._points} earned, {spent} spent" if paid else ""

    def _show_from_top(self, _: object) -> None:
        self._limit = BATCH
        self._view.scrollToTop()
        self._show()

    def _scrolled(self, position: int) -> None:
        if (
            position == self._view.verticalScrollBar().maximum()
            and len(self.model.rows) == self._limit
        ):
            self._limit += BATCH
            self._show()

    def _show(self) -> None:
        journal, query = self._session.doc.journal, self._search.text()
        newest_first = reversed(range(len(journal)))
        rows = (
            Row(i, journal[i], self._points, bool(query) or i in self._opened) for i in newest_first
        )
        found = (row for row in rows if matches(query, entry_text(row)))
        self.model.show_rows(list(islice(found, self._limit)))
