"""The pop-up list from which sheets are brought into the scene."""

from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from sheetapp.core.search import matches
from sheetapp.core.tables.columns import Column
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, column, row
from sheetapp.ui.pages.npc_buttons import move
from sheetapp.ui.tables.models import RowsModel
from sheetapp.ui.tables.sheets import SheetTable
from sheetapp.ui.tables.table import Table
from sheetapp.ui.theme import colours, px


class RosterPicker(QFrame):
    """A pop-up list of those who are not in the scene. A click or Enter brings one in."""

    def __init__(self, under: QWidget, session: Session[Any], table: SheetTable[Any]) -> None:
        super().__init__(under, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("look", "card")
        self.setStyleSheet(
            f'[look="card"] {{ border-radius: 0; border-color: {colours().muted}; }}'
        )
        self._session, self._table = session, table
        columns: list[Column[Any]] = [Column("Name", lambda s: s.title), Column("Tags", _tags)]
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

    def _absent_party(self) -> list[str]:
        return [sheet.id for sheet in self._session.doc.party if not sheet.present]

    def _show(self) -> None:
        gate, query = self._session.gate, self._search.text()
        hidden = gate.closed
        absent = (sheet for sheet in gate.doc.sheets if not sheet.present)
        self._rows.show_rows([s for s in absent if matches(query, s.title, _tags(s))])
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


def _tags(sheet: Any) -> str:
    return ", ".join(sheet.tags)
