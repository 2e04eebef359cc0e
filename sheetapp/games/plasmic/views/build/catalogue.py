"""Leafing through the catalogue, and taking spells from it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sheetapp.core.record import Refused
from sheetapp.games.plasmic.model import Listing, Plasmic, Spell, Wizard
from sheetapp.games.plasmic.rules.catalogue import on_offer
from sheetapp.games.plasmic.rules.creation import toggle_starting_spell
from sheetapp.games.plasmic.rules.derived import in_mind
from sheetapp.games.plasmic.views.shared.listing_view import ListingView
from sheetapp.games.plasmic.views.shared.sending import WizardRef, into_spellbook
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.layout import STRETCH, column, row
from sheetapp.ui.tables.columns import Column
from sheetapp.ui.tables.models import RowsModel
from sheetapp.ui.tables.table import Table
from sheetapp.ui.theme import px

Row = tuple[Listing, bool]  # and whether it is in the mind


class Catalogue(QWidget):
    def __init__(self, wizard: WizardRef) -> None:
        super().__init__()
        self._wizard = wizard
        columns: list[Column[Row]] = [
            Column("Spell", lambda r: f"✓ {r[0].title}" if r[1] else r[0].title)
        ]
        self._rows = RowsModel(self, columns)
        self._table = Table("Catalogue", self._rows, fit=13)
        self._table.horizontalHeader().hide()
        self._table.setFixedWidth(px(232))
        self._listing = ListingView()
        self._take = Button("Take into mind", self._toggle, "primary")
        text = Button("Add as a text", self._add_text)
        right = column(row(self._take, text, STRETCH), self._listing, STRETCH, gap=8)
        layout = row(self._table, (right, 1), gap=12)
        layout.setAlignment(self._table, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)
        self.setFocusProxy(self._table)
        self._table.picked.connect(self._show)
        self._table.activated.connect(self._toggle)
        wizard.with_doc(_rows).watch(self, self._follow)

    def _follow(self, rows: list[Row]) -> None:
        self._rows.show_rows(rows)
        if not self._table.selected():
            self._table.selectRow(0)
        self._show()

    def _row(self) -> Row:
        return self._rows.rows[next(iter(self._table.selected()), 0)]

    def _show(self) -> None:
        listing, hosted = self._row()
        self._listing.show_spell(Spell(listing))
        self._take.setText("Put it back" if hosted else "Take into mind")

    def _toggle(self) -> None:
        listing, hosted = self._row()
        try:
            wizard = toggle_starting_spell(self._wizard.get(), listing)
        except Refused as refusal:
            self._wizard.session.refused.emit(str(refusal))
            return
        self._wizard.set(wizard, f"{'Put back' if hosted else 'Take'} {listing.title}")

    def _add_text(self) -> None:
        listing = self._row()[0]
        if into_spellbook(self, self._wizard, listing, written=True) is not None:
            self._wizard.session.told.emit(f"The text of {listing.title} is in the spellbook.")


def _rows(doc: Plasmic, wizard: Wizard) -> list[Row]:
    hosted = [wizard.spells[i].listing for i in in_mind(wizard)]
    return [(each, any(map(each.is_same_spell, hosted))) for each in on_offer(doc)]
