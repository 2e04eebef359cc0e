"""The buttons that add NPCs to a campaign or its scene, shared by the scene and the roster."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from sheetapp.core import roster
from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Refused
from sheetapp.core.words import plural
from sheetapp.widgets.columns import Column
from sheetapp.widgets.controls import Button, Line, MenuButton, MenuItem
from sheetapp.widgets.layout import STRETCH, Part, column, row
from sheetapp.widgets.models import RowsModel
from sheetapp.widgets.ref import SheetRef
from sheetapp.widgets.session import Session
from sheetapp.widgets.sheets import SheetTable
from sheetapp.widgets.tables import Table
from sheetapp.widgets.text import Elided, Label, set_tip
from sheetapp.widgets.theme import colours, px


class Casting:
    """New sheets are selected in the `table`. With `present` they join the scene."""

    def __init__(
        self,
        session: Session[Any],
        table: SheetTable[Any],
        present: bool,
        reveal: Callable[[], object] = lambda: None,
    ) -> None:
        self._session, self._table = session, table
        self._present, self._reveal = present, reveal
        self.quick = Button("+ Quick NPC", self._quick)
        self.random = MenuButton("+ Random", self._handfuls, name="Add random NPCs")
        self.copy = MenuButton("Copy", self.copy_items, name="Make numbered copies")

    def copy_items(self) -> Iterator[MenuItem]:
        if not self._table.ids():
            yield "Select whom to copy first"
            return
        for number in (1, 2, 3, 4, 5, 10):
            yield plural(number, "copy", "copies"), partial(self._copy, number)

    def _handfuls(self) -> Iterator[MenuItem]:
        for number in (1, 3, 5, 10):
            yield plural(number, "random NPC"), partial(self._random, number)

    def _quick(self) -> None:
        game, rng = self._session.game, self._session.rng
        self._add("Add an NPC", lambda doc: roster.quick_npc(game, doc, rng, self._present), True)

    def _random(self, number: int) -> None:
        game, rng = self._session.game, self._session.rng
        self._add("Add NPCs", lambda doc: roster.random_npcs(game, doc, number, rng, self._present))

    def _copy(self, number: int) -> None:
        game, rng, ids = self._session.game, self._session.rng, self._table.ids()
        self._add("Copy", lambda doc: roster.copies(game, doc, ids, number, rng))

    def _add(
        self, label: str, change: Callable[[AnyDocument], AnyDocument], rename: bool = False
    ) -> None:
        session = self._session
        known = {sheet.id for sheet in session.doc.sheets}
        try:
            doc = change(session.doc)
        except Refused as refusal:
            session.refused.emit(str(refusal))
            return
        if session.edit(doc, label):
            self._reveal()
            self._table.select(next(s.id for s in doc.sheets if s.id not in known), rename)


def sheet_heading(sheet: SheetRef[Any, Any]) -> list[Part]:
    """A selected sheet's name, and the ways to its own pages."""
    wanted = sheet.session.sheet_wanted
    return [
        Elided(sheet.view(lambda s: s.title), "subtitle"),
        STRETCH,
        Button("Build", lambda: wanted.emit(sheet.id, "build"), "quiet", "Open in Build"),
        Button("Play", lambda: wanted.emit(sheet.id, "play"), "quiet", "Open in Play"),
    ]


class HideButton(Button):
    def __init__(self, session: Session[Any]) -> None:
        super().__init__("Hide GM view")
        self._preferences = session.preferences
        self.setCheckable(True)
        set_tip(self, "F9 hides GM notes, tags, the journal and NPCs who are not in the scene.")
        self.clicked.connect(self._flip)
        self._preferences.changed.connect(self._follow)
        self._follow()

    def _flip(self) -> None:
        self._preferences.set("gm_hidden", self.isChecked())

    def _follow(self) -> None:
        hidden = self._preferences.gm_hidden
        self.setChecked(hidden)
        self.setText("Show GM view" if hidden else "Hide GM view")


def move(session: Session[Any], ids: Collection[str], present: bool) -> bool:
    """Into the scene or out of it, as one undo step."""
    doc = roster.set_present(session.game, session.doc, ids, present)
    return session.edit(doc, "Enter the scene" if present else "Leave the scene")


def known_to_players(doc: AnyDocument) -> tuple[Any, ...]:
    """The party with its helpers, and those in the scene."""
    party = roster.families(doc, [sheet.id for sheet in doc.party])
    theirs = {sheet.id for family in party for sheet in family}
    return tuple(sheet for sheet in doc.sheets if sheet.present or sheet.id in theirs)


class Offstage(QFrame):
    """A pop-up list of those who are not in the scene. A click or Enter brings one in."""

    def __init__(self, under: QWidget, session: Session[Any], table: SheetTable[Any]) -> None:
        super().__init__(under, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("look", "card")
        self.setStyleSheet(
            f'[look="card"] {{ border-radius: 0; border-color: {colours().muted}; }}'
        )
        self._session, self._table = session, table
        columns: list[Column[Any]] = [Column("Name", lambda s: s.title), Column("Tags", self._tags)]
        self._rows = RowsModel(self, columns, lambda sheet: sheet.id)
        self._list = Table("Not in the scene", self._rows)
        self._list.clicked.connect(self._clicked)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._search = Line("Search those not in the scene", "Search names and tags")
        self._search.textChanged.connect(self._show)
        self._search.returnPressed.connect(self._entered)
        self._search.installEventFilter(self)
        self._count = Label(look="small")
        self._party = Button("The party", lambda: self._bring(self._absent_party()))
        self._all = Button("All listed", lambda: self._bring([s.id for s in self._rows.rows]))
        foot = row(self._count, STRETCH, self._party, self._all, Button("Done", self.close))
        layout = column(self._search, (self._list, 1), foot)
        layout.setContentsMargins(10, 10, 10, 10)
        self.setLayout(layout)
        self.resize(px(420), px(340))
        self.move(under.mapToGlobal(under.rect().bottomLeft()))
        self._show()
        self.show()
        self._search.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QApplication.sendEvent(self._list, event)
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The window's shortcuts do not work under a pop-up, and this one must."""
        if event.key() == Qt.Key.Key_F9:
            self.close()
            self._session.preferences.set("gm_hidden", not self._session.preferences.gm_hidden)
        else:
            super().keyPressEvent(event)

    def _tags(self, sheet: Any) -> str:
        return "" if self._session.preferences.gm_hidden else ", ".join(sheet.tags)

    def _absent_party(self) -> list[str]:
        return [sheet.id for sheet in self._session.doc.party if not sheet.present]

    def _show(self) -> None:
        doc, words = self._session.doc, self._search.text().casefold().split()
        hidden = self._session.preferences.gm_hidden
        sheets = known_to_players(doc) if hidden else doc.sheets
        texts = ((s, f"{s.title} {self._tags(s)}".casefold()) for s in sheets if not s.present)
        self._rows.show_rows([s for s, text in texts if all(word in text for word in words)])
        self._list.selectRow(0)
        self._count.setText("NPCs are hidden" if hidden else f"{len(self._rows.rows):,} to choose")
        self._party.setEnabled(bool(self._absent_party()))
        self._all.setEnabled(bool(self._rows.rows))

    def _clicked(self, index: QModelIndex) -> None:
        self._bring([self._rows.rows[index.row()].id])

    def _entered(self) -> None:
        self._bring([self._rows.rows[i].id for i in self._list.selected()])
        self._search.selectAll()

    def _bring(self, ids: list[str]) -> None:
        if ids and move(self._session, ids, present=True):
            self._table.select(ids[0])
            self._show()
