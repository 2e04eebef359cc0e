"""The Roster page: the campaign's own name and notes, and every sheet in it."""

from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QKeySequence, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QWidget

from sheetapp.app.campaign.chosen import Chosen, copy_text, delete
from sheetapp.app.campaign.rostermodel import RosterModel
from sheetapp.core.changes import shortened
from sheetapp.core.words import plural
from sheetapp.widgets.casting import Casting, HideButton
from sheetapp.widgets.controls import Line, fill_menu
from sheetapp.widgets.fields import notes_field, text_field
from sheetapp.widgets.layout import (
    STRETCH,
    Card,
    Flow,
    Scrolled,
    column,
    discard,
    row,
    set_shown,
)
from sheetapp.widgets.ref import FileRef
from sheetapp.widgets.secrets import Secret
from sheetapp.widgets.sheets import SheetTable
from sheetapp.widgets.text import Label
from sheetapp.widgets.theme import font, px

_LEAST = {"Name": 148, "Tags": 68}
_SAMPLE = 30  # rows, whose text decides the widths of the columns


def page(file: FileRef[Any]) -> QWidget:
    return Roster(file)


class Roster(QWidget):
    def __init__(self, file: FileRef[Any]) -> None:
        super().__init__()
        self._file, self._session = file, file.session
        self._chosen: Chosen | None = None
        self._was_hidden: bool | None = None
        self.model = RosterModel(self, file)
        self.table = _RosterTable(self.model)
        self._search = Line("Search the roster", "Search")
        self._search.setClearButtonEnabled(True)
        self._search.setMinimumWidth(px(90))
        self._casting = casting = Casting(file.session, self.table, False, self._search.clear)
        adders = Secret(file.session, Flow(casting.quick, casting.random, casting.copy))
        self._count, self._hints = Label(look="small", wrap=True), Label(look="muted", wrap=True)
        tools = row((self._search, 1), (adders, 2), HideButton(file.session))
        sheets = Card("", tools, (self.table, 1), self._count)
        self._below = column()
        self.setLayout(column(Scrolled(column(self._campaign(), (sheets, 1), self._below, gap=10))))

        self._search.textChanged.connect(self._searched)
        self.table.picked.connect(self._show_chosen)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.model.paused.connect(self._show_totals)
        self.model.rowsInserted.connect(self._show_count)
        self.model.rowsRemoved.connect(self._show_count)
        file.page.changed.connect(self._show_chosen)
        self._session.preferences.changed.connect(self._follow_hiding)
        self._follow_hiding()

    def showEvent(self, event: QShowEvent) -> None:
        self._file.show_now(lambda doc: self.model.show_rows(doc.sheets))
        self.model.forget()
        self._show_totals()
        self._select_first()

    def _campaign(self) -> Card:
        file = self._file
        name = text_field(file.at(lambda doc: doc.name), "Campaign name", "Name your campaign")
        notes = notes_field(file.at(lambda d: d.notes), "Campaign notes", "Never handed out.", 2)
        named = column(Label("CAMPAIGN", "heading"), name, STRETCH, gap=3)
        noted = Secret(file.session, column(Label("NOTES, GM ONLY", "heading"), notes, gap=3))
        return Card("", row((named, 1), (noted, 2), gap=14), self._hints)

    def _searched(self, text: str) -> None:
        self.model.search(text)
        self._show_count()
        self._select_first()

    def _select_first(self) -> None:
        """Or the first click would bring up the panel, and move the rows under the pointer."""
        if self.model.rows and not self.table.selected():
            self.table.select(self.model.rows[0].id)

    def _follow_hiding(self) -> None:
        """What was searched for, or sorted by, may give a secret away too."""
        if self._was_hidden == self.model.hidden:
            return
        self._was_hidden = hidden = self.model.hidden
        if self.isVisible() and self.table.state() == SheetTable.State.EditingState:
            self.table.setFocus()
        self._search.clear()
        self.model.forget()
        self.table.sortByColumn(-1, Qt.SortOrder.AscendingOrder)
        self.table.setColumnHidden(self.model.columnCount() - 2, hidden)
        self._show_totals()

    def _show_totals(self) -> None:
        doc = self._session.doc
        hints = [] if self.model.hidden else self._session.game.campaign_hints(doc)
        self._hints.setText("\n".join(shortened([f"○ {hint.text}" for hint in hints], 4)))
        set_shown(self._hints, bool(self._hints.text()))
        self._show_count()
        self.table.fit_columns()

    def _show_count(self) -> None:
        doc, shown = self._session.doc, self.model.rowCount()
        if self.model.hidden:
            text = "The GM's view is hidden, and with it all NPCs who are not in the scene."
        elif self._search.text().strip():
            text = f"{shown:,} of {len(doc.sheets):,} found"
        elif not doc.sheets:
            text = "Nobody yet. An NPC needs only a name and a couple of numbers."
        else:
            npcs = plural(sum(sheet.role == "npc" for sheet in doc.sheets), "NPC")
            text = f"{npcs}, and {len(doc.party)} in the party. Double-click a cell to edit it."
        self._count.setText(text)

    def _show_chosen(self) -> None:
        ids = self.table.ids()
        if ids == (self._chosen.ids if self._chosen else []):
            return
        if self._chosen:
            self._below.removeWidget(self._chosen)
            discard(self._chosen)
        here = len(ids) > 1 or (ids and self._session.doc.find(ids[0]))
        self._chosen = Chosen(self._file, ids) if here else None
        if self._chosen:
            self._below.addWidget(self._chosen)
            self._chosen.show()

    def _show_menu(self, point: QPoint) -> None:
        if self._chosen:
            menu = QMenu(self)
            menu.aboutToHide.connect(menu.deleteLater)
            fill_menu(menu, self._chosen.options())
            menu.popup(self.table.viewport().mapToGlobal(point))


class _RosterTable(SheetTable[Any]):
    def __init__(self, rows: RosterModel) -> None:
        super().__init__("Roster", rows)
        self._session = rows.items.session
        self._least: list[int] = []
        self._wanted: list[int] = []
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setMinimumHeight(px(140))
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setMinimumSectionSize(px(28))
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        self.setSortingEnabled(True)
        rows.rowsInserted.connect(self.fit_columns)

    def fit_columns(self) -> None:
        """Widths follow the text of the first rows, and stay put while a cell is edited."""
        if self.state() == SheetTable.State.EditingState and self._wanted:
            return
        text, title = self.fontMetrics(), QFontMetrics(font(11, bold=True))
        self._least, self._wanted = [], []
        for each in self.rows.columns:
            least = title.horizontalAdvance(each.title.upper()) + px(20)
            texts = [each.text(sheet)[:40] for sheet in self.rows.rows[:_SAMPLE]]
            widths = sorted(map(text.horizontalAdvance, texts)) or [0]
            usual = widths[len(widths) * 9 // 10 - 1]  # one long text counts only so far
            wanted = max(usual, min(widths[-1], px(110))) + px(20)
            least = max(least, px(120 if each.kind == "meter" else _LEAST.get(each.title, 0)))
            self._least.append(max(least, min(wanted, px(64))))  # a number is never cut short
            self._wanted.append(max(least, wanted))
        self._share_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            copy_text(self._session, self.ids())
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            delete(self, self._session, self.ids())
        else:
            super().keyPressEvent(event)

    def _share_width(self) -> None:
        """The widest columns give way first."""
        shown = [i for i in range(len(self._wanted)) if not self.isColumnHidden(i)]
        room, widths = self.viewport().width(), {}
        for cap in range(max(self._wanted, default=0), 0, -4):
            widths = {i: max(self._least[i], min(self._wanted[i], cap)) for i in shown}
            if sum(widths.values()) <= room:
                break
        spare = max(0, room - sum(widths.values()))
        roomy = [i for i in shown if self.rows.columns[i].kind in ("text", "choice")]
        for i, width in widths.items():
            self.setColumnWidth(i, width + spare // len(roomy) * (i in roomy))
