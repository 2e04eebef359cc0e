"""A list of listings over the editor of the selected one: a wizard's, or the table's own."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar, get_args

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.core.record import replace
from sheetapp.games.plasmic.model import DISCOVERED, Listing, Plasmic, Research, Spell, Tag
from sheetapp.games.plasmic.rules.catalogue import on_offer
from sheetapp.games.plasmic.rules.mind import with_place
from sheetapp.games.plasmic.text import PLACE_NAMES, SOURCES
from sheetapp.games.plasmic.views.shared.editor import editor
from sheetapp.games.plasmic.views.shared.sending import (
    WizardRef,
    into_catalogue,
    into_spellbook,
    receive_items,
)
from sheetapp.state.lens import Lens
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.buttons import MenuButton
from sheetapp.ui.controls.fields import check_field, choice_field, number_field
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Scrolled, box, column, discard, row, shown_when
from sheetapp.ui.tables.columns import Column, check_column, choice_column
from sheetapp.ui.tables.list_editor import ListEditor
from sheetapp.ui.theme import px

T = TypeVar("T")

_TAGS: dict[Tag, str] = {tag: "" if tag == "none" else tag for tag in get_args(Tag)}
_MARGINS: dict[int | None, str] = {
    None: "No roll won yet",
    **{margin: f"Margin {margin}" for margin in range(DISCOVERED + 1)},
}


class ListingBrowser(QWidget, Generic[T]):
    """`take` adds a listing from elsewhere, and gives its position."""

    def __init__(
        self,
        items: ListEditor[T],
        make: Callable[[int], QWidget],
        take: Callable[[Listing], int | None],
    ) -> None:
        super().__init__()
        self._table, self._make, self._take = items.table, make, take
        self._shown: tuple[int, QWidget] | None = None
        self._new = False
        session = items.model.items.session
        receive = MenuButton("Receive", lambda: receive_items(self, session, self._receive))
        items.buttons.insertWidget(1, receive)
        self._column = column(items, gap=8)
        self.setLayout(self._column)
        self.setFocusProxy(items)
        self._table.picked.connect(self._follow)
        items.model.rowsInserted.connect(self._added)
        items.model.items.view(len).watch(self, self._follow)

    def _added(self) -> None:
        self._table.clearSelection()
        self._new = self.isAncestorOf(QApplication.focusWidget())

    def _receive(self, listing: Listing) -> None:
        if (index := self._take(listing)) is not None:
            self._table.selectRow(index)

    def _follow(self, _: object = None) -> None:
        index = next(iter(self._table.selected()), None)
        if self._shown and self._shown[0] != index:
            self._column.removeWidget(self._shown[1])
            discard(self._shown[1])
            self._shown = None
        if self._shown is None and index is not None:
            self._shown = index, self._make(index)
            self._column.addWidget(self._shown[1])
            if self._new:
                QTimer.singleShot(0, self._shown[1], self._go_to_editor)
            self._new = False

    def _go_to_editor(self) -> None:
        """Scrolling waits for the layout, which has only now made room for the editor."""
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
        return ((x.title, Spell(x)) for x in on_offer(wizard.doc) if known.find(x) is None)

    def make(index: int) -> QWidget:
        research = _research(wizard.at(lambda w: w.spells[index]))
        made = box(column(research, listing := editor(wizard.file, wizard.id, index)))
        made.setFocusProxy(listing)
        return made

    items = ListEditor(wizard.at(lambda w: w.spells), columns, "draft", Spell, offers)
    return ListingBrowser(items, make, lambda listing: into_spellbook(items, wizard, listing))


def table_spells(file: FileRef[Plasmic]) -> QWidget:
    columns: list[Column[Listing]] = [
        Column("Spell", lambda listing: listing.title),
        Column("Magnitude", lambda listing: str(listing.magnitude or "draft"), 90),
        Column("", lambda listing: SOURCES[listing.source], 110),
    ]
    own = file.at(lambda doc: doc.rules.spells)
    items = ListEditor(own, columns, "spell", Listing)
    return ListingBrowser(
        items, lambda index: editor(file, None, index), lambda new: into_catalogue(items, own, new)
    )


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
