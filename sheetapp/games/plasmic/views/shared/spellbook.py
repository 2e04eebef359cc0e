"""A list of listings over the editor of the selected one: a wizard's, or the table's own."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Generic, TypeVar, get_args

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.core.lens import Lens
from sheetapp.core.record import replace
from sheetapp.core.rows import Row
from sheetapp.core.tables.columns import Column, check_column, choice_column
from sheetapp.games.plasmic.model import DISCOVERED, Listing, Plasmic, Research, Spell, Tag
from sheetapp.games.plasmic.rules.catalogue import on_offer
from sheetapp.games.plasmic.rules.derived import find_listing
from sheetapp.games.plasmic.rules.edits import edited_spellbook
from sheetapp.games.plasmic.rules.mind import with_place
from sheetapp.games.plasmic.text import PLACE_NAMES, SOURCES
from sheetapp.games.plasmic.views.shared.editor import editor
from sheetapp.games.plasmic.views.shared.refs import WizardRef, rules_ref, spell_ref
from sheetapp.games.plasmic.views.shared.sending import into_table, receive, receive_items
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.buttons import MenuButton
from sheetapp.ui.controls.fields import check_field, choice_field, number_field
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Scrolled, box, column, discard, row, shown_when
from sheetapp.ui.tables.list_editor import ListEditor
from sheetapp.ui.theme import px

T = TypeVar("T", bound=Row)

_TAGS: dict[Tag, str] = {tag: "" if tag == "none" else tag for tag in get_args(Tag)}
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
    ) -> None:
        super().__init__()
        self._table, self._make, self._take = items.table, make, take
        self._shown: tuple[str, QWidget] | None = None
        self._rows = items.model.items
        self._new = False
        session = items.model.items.session
        receiver = MenuButton("Receive", lambda: receive_items(self, session, self._receive))
        items.buttons.insertWidget(1, receiver)
        self._column = column(items, gap=8)
        self.setLayout(self._column)
        self.setFocusProxy(items)
        self._table.picked.connect(self._follow)
        items.model.rowsInserted.connect(self._added)
        self._rows.view(lambda rows: [each.id for each in rows]).watch(self, self._follow)

    def _added(self) -> None:
        self._table.clearSelection()
        self._new = self.isAncestorOf(QApplication.focusWidget())

    def _receive(self, listing: Listing) -> None:
        row_id = self._take(listing)
        for i, each in enumerate(self._rows.get()):
            if each.id == row_id:
                self._table.selectRow(i)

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
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            parent.ensureWidgetVisible(QApplication.focusWidget() or self, 0, px(200))


def spellbook(wizard: WizardRef) -> QWidget:
    columns: list[Column[Spell]] = [
        Column("Spell", lambda spell: spell.title),
        Column("Mag.", lambda spell: str(spell.listing.magnitude or "draft"), 52),
        choice_column("Where", Lens(lambda spell: spell.place, with_place), PLACE_NAMES, 112),
        choice_column("Tag", lambda spell: spell.tag, _TAGS, 122),
        check_column("Text", lambda spell: spell.written, 48),
    ]

    def offers() -> Iterator[tuple[str, Spell]]:
        known = wizard.get()
        return (
            (x.title, Spell(x, id=x.id)) for x in on_offer(wizard.doc) if not find_listing(known, x)
        )

    def make(spell_id: str) -> QWidget:
        research = _research(spell_ref(wizard, spell_id))
        made = box(column(research, listing := editor(wizard.file, wizard.id, spell_id)))
        made.setFocusProxy(listing)
        return made

    items = ListEditor(
        wizard.via(lambda w: w.spells, edited_spellbook), columns, "draft", Spell, offers
    )
    return ListingBrowser(items, make, lambda listing: receive(items, wizard, listing))


def table_spells(file: FileRef[Plasmic]) -> QWidget:
    columns: list[Column[Listing]] = [
        Column("Spell", lambda listing: listing.title),
        Column("Magnitude", lambda listing: str(listing.magnitude or "draft"), 90),
        Column("", lambda listing: SOURCES[listing.source], 110),
    ]
    own = rules_ref(file).at(lambda rules: rules.spells)
    items = ListEditor(own, columns, "spell", Listing)
    return ListingBrowser(items, partial(editor, file, ""), partial(into_table, items, file))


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
