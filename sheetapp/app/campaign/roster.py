"""The Roster page: the campaign's own name, and every sheet in it."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from sheetapp.app.campaign.add_box import AddBox
from sheetapp.app.campaign.roster_exchange import npc_exchange
from sheetapp.app.campaign.roster_model import RosterModel
from sheetapp.app.campaign.roster_table import RosterTable
from sheetapp.app.campaign.selection import SelectionCard
from sheetapp.app.game_views import views_of
from sheetapp.core.document import AnyDocument
from sheetapp.core.text import plural, shortened
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import MenuItem, fill_menu
from sheetapp.ui.controls.fields import text_field
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import Card, Scrolled, column, discard, row, set_shown
from sheetapp.ui.pages.npc_buttons import NpcRows
from sheetapp.ui.pages.secrets import HideButton
from sheetapp.ui.theme import px


def page(file: FileRef[Any]) -> QWidget:
    return Roster(file)


class Roster(QWidget):
    def __init__(self, file: FileRef[Any]) -> None:
        super().__init__()
        self._file, self._session = file, file.session
        self._card: SelectionCard | None = None
        self.model = RosterModel(self, file)
        self.table = RosterTable(self.model)
        self._search = Line("Search the roster", "Search")
        self._search.setClearButtonEnabled(True)
        self._search.setMinimumWidth(px(90))
        self._npc_rows = NpcRows(self.table, False, self._search.clear)
        adder = AddBox(file, "Add to the roster")
        adder.added.connect(self._show_added)
        transfer = npc_exchange(self.table, self._search.clear, adder.paste_rows).button("NPCs")
        adders = row((adder, 1), transfer)
        self._count, self._hints = Label(look="small", wrap=True), Label(look="muted", wrap=True)
        tools = row((self._search, 1), (adders, 4), HideButton(file.session))
        sheets = Card("", tools, (self.table, 1), self._count)
        self._below = column()
        self.setLayout(column(Scrolled(column(self._campaign(), (sheets, 1), self._below, gap=10))))

        self._search.textChanged.connect(self._searched)
        self.table.picked.connect(self._show_card)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.model.refreshed.connect(self._show_totals)
        self.model.rowsInserted.connect(self._show_count)
        self.model.rowsRemoved.connect(self._show_count)
        file.page.changed.connect(self._show_card)
        self.table.sortByColumn(-1, Qt.SortOrder.AscendingOrder)
        self._show_totals()

    def showEvent(self, event: QShowEvent) -> None:
        self._file.show_now(lambda doc: self.model.show_rows(doc.sheets))
        self.model.clear_cache()
        self._show_totals()

    def _campaign(self) -> Card:
        file = self._file
        name = text_field(file.at(lambda doc: doc.name), "Campaign name", "Name your campaign")
        return Card("", row(Label("CAMPAIGN", "heading"), (name, 1), gap=10), self._hints)

    def _searched(self, text: str) -> None:
        self.model.search(text)
        self._show_count()
        self.table.keep_one_selected(0)

    def _show_added(self, before: AnyDocument, type_on: bool) -> None:
        self._search.clear()
        known = {sheet.id for sheet in before.sheets}
        new = [i for i, sheet in enumerate(self.model.rows) if sheet.id not in known]
        self.table.select_rows(new)
        self.table.scrollTo(self.table.currentIndex())
        if new and type_on:
            self.table.type_after(new[0], "Name")

    def _show_totals(self) -> None:
        doc = self._session.doc
        hints = self._session.game.campaign_hints(doc)
        self._hints.setText("\n".join(shortened([f"○ {hint.text}" for hint in hints], 4)))
        set_shown(self._hints, bool(self._hints.text()))
        self._show_count()
        self.table.fit_columns()
        self.table.keep_one_selected()  # or a click would bring up the card, and move the rows

    def _show_count(self) -> None:
        doc, shown = self._session.doc, self.model.rowCount()
        everybody = doc.roster
        if self._search.text().strip():
            text = f"{shown:,} of {len(everybody):,} found"
        elif not everybody:
            text = "Nobody yet. An NPC needs only a name and a couple of numbers."
        else:
            npcs = plural(sum(sheet.role == "npc" for sheet in everybody), "NPC")
            text = f"{npcs}, and {len(doc.party)} in the party. Double-click a cell to edit it."
        self._count.setText(text)

    def _show_card(self) -> None:
        ids = self.table.ids()
        if ids == (self._card.ids if self._card else []):
            return
        if self._card:
            self._below.removeWidget(self._card)
            discard(self._card)
        here = len(ids) > 1 or (ids and self._session.doc.find(ids[0]))
        self._card = SelectionCard(self._file, ids, self._copy_items) if here else None
        if self._card:
            if len(ids) == 1 and (questions := views_of(self._session.doc.game).questions):
                self._card.body.addWidget(questions(self._file.sheet(ids[0])))
            self._below.addWidget(self._card)
            self._card.show()

    def _copy_items(self) -> Iterator[MenuItem]:
        yield from self._npc_rows.copy_items()
        yield "Copy, for another campaign", self.table.copy_wanted.emit

    def _show_menu(self, point: QPoint) -> None:
        if self._card:
            menu = QMenu(self)
            menu.aboutToHide.connect(menu.deleteLater)
            fill_menu(menu, self._card.options())
            menu.popup(self.table.viewport().mapToGlobal(point))
