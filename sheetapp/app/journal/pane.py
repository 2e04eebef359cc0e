"""The open file's journal, newest first."""

from itertools import islice
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListView, QWidget

from sheetapp.app.journal.entries import EntryDelegate, Row, entry_text
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.search import matches
from sheetapp.core.tables.columns import Column
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.fields import draft_field
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, column, shown_when
from sheetapp.ui.pages.secrets import Secret
from sheetapp.ui.tables.models import RowsModel

BATCH = 30


class Journal(QWidget):
    """Lists a batch of entries, and adds another batch when it is scrolled to the end."""

    def __init__(self, file: FileRef[Any]) -> None:
        super().__init__()
        self._session = file.session
        self._points = file.session.game.info.points
        self._limit = BATCH
        self.model: RowsModel[Row] = RowsModel(self, [Column("", entry_text)], lambda r: r.number)
        self._view = view = QListView()
        view.setAccessibleName("Journal")
        view.setModel(self.model)
        view.setItemDelegate(EntryDelegate(view, self.model))
        view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setResizeMode(QListView.ResizeMode.Adjust)
        view.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.model.dataChanged.connect(view.doItemsLayout)
        self._search = Line("Search the journal", "Search")
        self._search.textChanged.connect(self._show_from_top)
        self._note = draft_field(file, "Journal note", "Add a note…")
        self._note.returnPressed.connect(self._add_note)

        entries = file.at(lambda doc: doc.journal)
        totals = entries.view(self._totals)
        empty = Label("Rolls and changes are written here as you play.", "muted", wrap=True)
        parts = column(
            self._search,
            shown_when(totals, Label(totals, "small", wrap=True)),
            shown_when(entries.view(lambda journal: not journal), empty),
            (view, 1),
            self._note,
        )
        body = Secret(file.session, parts) if file.get().kind == "campaign" else box(parts)
        self.setLayout(column(Label("JOURNAL", "heading"), (body, 1)))
        entries.watch(self, self._show_from_top)

    def _add_note(self) -> None:
        text = self._note.text().strip()
        if text and self._session.act(lambda doc: Outcome(doc, Entry(text, note=True))):
            self._note.clear()

    def _totals(self, journal: tuple[Entry, ...]) -> str:
        points = [entry.points for entry in journal if entry.points] if self._points else []
        earned = sum(each for each in points if each > 0)
        return f"{earned} {self._points} earned, {earned - sum(points)} spent" if points else ""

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
        rows = (Row(i, journal[i], self._points) for i in reversed(range(len(journal))))
        found = (row for row in rows if matches(query, entry_text(row)))
        self.model.show_rows(list(islice(found, self._limit)))
