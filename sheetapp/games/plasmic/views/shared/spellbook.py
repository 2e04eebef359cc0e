"""A list of listings over the editor of the selected one: a wizard's, or the table's own."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.core.record import replace
from sheetapp.core.rows import Row, with_invented_ids
from sheetapp.games.plasmic import spell_file
from sheetapp.games.plasmic.model import DISCOVERED, Listing, Plasmic, Research, Spell
from sheetapp.games.plasmic.rules.catalogue import on_offer
from sheetapp.games.plasmic.rules.derived import find_listing
from sheetapp.games.plasmic.rules.edits import edited_spellbook
from sheetapp.games.plasmic.tables import SPELLS, listing_cells, spellbook_form
from sheetapp.games.plasmic.views.shared.editor import editor
from sheetapp.games.plasmic.views.shared.refs import WizardRef, spell_ref
from sheetapp.games.plasmic.views.shared.sending import (
    copy_as_text,
    into_table,
    receive,
    receive_items,
    run_or_report,
)
from sheetapp.games.plasmic.views.shared.spell_text import SpellText
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.fields import check_field, choice_field, number_field
from sheetapp.ui.focus import focus_on
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Scrolled, box, column, discard, row, shown_when
from sheetapp.ui.settling import settle_layouts
from sheetapp.ui.tables.list_editor import ListEditor
from sheetapp.ui.theme import px

T = TypeVar("T", bound=Row)

_MARGINS: dict[int | None, str] = {
    None: "No roll won yet",
    **{margin: f"Margin {margin}" for margin in range(DISCOVERED + 1)},
}


class ListingBrowser(QWidget, Generic[T]):
    """`make` builds the editor for a row's id. `take` adds a listing, and gives its row's id."""

    def __init__(
        self,
        items: ListEditor[T],
        make: Callable[[str], QWidget],
        take: Callable[[Listing], str],
        listing_of: Callable[[T], Listing],
        sheet_id: str = "",
    ) -> None:
        super().__init__()
        self._items, self._table, self._make, self._take = items, items.table, make, take
        self._listing_of = listing_of
        self._shown: tuple[str, QWidget] | None = None
        self._rows = items.model.items
        self._session = self._rows.session
        self._new = False
        self._typing = SpellText(self._rows.page, sheet_id, self._receive_typed)
        items.add_button(Button("+ As text", self._start_typing, name="Type spells as text"))
        items.add_button(MenuButton("Receive", self._ways_in))
        items.take_text, items.more = self._take_text, self._ways_out
        self._column = column(items, self._typing, gap=8)
        self.setLayout(self._column)
        self.setFocusProxy(items)
        self._table.picked.connect(self._follow)
        items.model.rowsInserted.connect(self._added)
        self._rows.view(lambda rows: [each.id for each in rows]).watch(self, self._follow)

    def open_row(self, row_id: str) -> None:
        """Go to the editor of this row, if there is one."""
        if found := [i for i, each in enumerate(self._rows.get()) if each.id == row_id]:
            self._table.select_rows(found)
            QTimer.singleShot(50, self, self._go_to_editor)  # once a new page is laid out

    def _added(self) -> None:
        """Go on in the editor of a row that a button added."""
        focus = QApplication.focusWidget()
        self._new = isinstance(focus, Button) and self._items.isAncestorOf(focus)

    def _ways_in(self) -> Iterator[MenuItem]:
        yield from receive_items(self, self._session, self._receive, self._receive_all)
        yield "A spreadsheet"
        yield from self._items.exchange.items()

    def _ways_out(self) -> Iterator[MenuItem]:
        listings = list(map(self._listing_of, self._table.selected_rows()))
        yield "Copy as text", partial(copy_as_text, self._session, listings)

    def _start_typing(self) -> None:
        self._table.clearSelection()
        self._typing.show()
        self._typing.setFocus()
        QTimer.singleShot(50, self._typing, self._show_typing)  # once the page has made room

    def _show_typing(self) -> None:
        if self._typing.isAncestorOf(QApplication.focusWidget()):
            focus_on(self._typing)

    def _take_text(self, text: str) -> bool:
        if found := spell_file.is_spell_text(text):
            run_or_report(self._session, lambda: self._receive_all(spell_file.all_from_text(text)))
        return found

    def _receive_typed(self, listings: list[Listing]) -> None:
        def done() -> None:
            self._items.setFocus()
            self._typing.clear()

        self._receive_all(list(with_invented_ids(tuple(listings))), done)

    def _receive_all(self, listings: list[Listing], done: Callable[[], object] = bool) -> None:
        if len(listings) > 1:
            self._items.exchange.offer(listing_cells(listings), done)
        elif self._receive(listings[0]):
            done()

    def _receive(self, listing: Listing) -> bool:
        row_id = self._take(listing)
        self._table.select_rows([i for i, each in enumerate(self._rows.get()) if each.id == row_id])
        return bool(row_id)

    def _follow(self, _: object = None) -> None:
        rows = self._rows.get()
        row_id = next((rows[i].id for i in self._table.selected() if i < len(rows)), "")
        if self._shown and self._shown[0] != row_id:
            self._column.removeWidget(self._shown[1])
            discard(self._shown[1])
            self._shown = None
        if self._shown is None and row_id:
            self._shown = row_id, self._make(row_id)
            self._column.addWidget(self._shown[1])
            if self._new:
                QTimer.singleShot(0, self._shown[1], self._go_to_editor)
            self._new = False

    def _go_to_editor(self) -> None:
        """Focus the editor, and scroll to it once the layout has made room."""
        if self._shown is None:
            return
        self._shown[1].setFocus()
        parent = self.parentWidget()
        while parent and not isinstance(parent, Scrolled):
            parent = parent.parentWidget()
        if isinstance(parent, Scrolled):
            settle_layouts()
            parent.ensureWidgetVisible(QApplication.focusWidget() or self, 0, px(200))


def spellbook(wizard: WizardRef) -> QWidget:
    def offers() -> Iterator[tuple[str, Spell]]:
        known = wizard.get()
        return (
            (x.title, Spell(x, id=x.id))
            for x in on_offer(wizard.shown)
            if not find_listing(known, x)
        )

    def make(spell_id: str) -> QWidget:
        research = _research(spell_ref(wizard, spell_id))
        made = box(column(research, listing := editor(wizard.file, wizard.id, spell_id)))
        made.setFocusProxy(listing)
        return made

    spells = wizard.via(lambda w: w.spells, edited_spellbook)
    items = ListEditor(spells, spellbook_form(wizard.id), offers)
    items.title = "Spellbook"
    browser = ListingBrowser(
        items, make, partial(receive, items, wizard), lambda spell: spell.listing, wizard.id
    )
    wizard.page.field_wanted.connect(browser.open_row)
    return browser


def table_spells(file: FileRef[Plasmic]) -> QWidget:
    items = ListEditor(file.via(SPELLS.rows, SPELLS.with_rows), SPELLS.form)
    items.title = SPELLS.title
    take = partial(into_table, items, file)
    return ListingBrowser(items, partial(editor, file, ""), take, lambda listing: listing)


def _research(spell: Ref[Spell]) -> QWidget:
    under_way = spell.via(
        lambda s: s.research is not None,
        lambda s, yes: replace(s, research=Research() if yes else None),
    )
    research = spell.via(lambda s: s.research or Research(), lambda s, r: replace(s, research=r))
    progress = row(
        Label("Months"),
        number_field(research.at(lambda r: r.months), "Months of research"),
        choice_field(research.at(lambda r: r.margin), "Margin of research", _MARGINS),
    )
    line = row(
        check_field(under_way, "Research under way"), shown_when(under_way, box(progress)), STRETCH
    )
    return shown_when(spell.view(lambda s: s.place != "mind" or bool(s.research)), box(line))
