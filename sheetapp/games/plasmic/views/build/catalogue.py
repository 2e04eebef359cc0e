"""Leafing through the catalogue, and taking spells from it."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.tables.columns import Column
from sheetapp.games.plasmic.model import Listing, Plasmic, Spell, Wizard
from sheetapp.games.plasmic.rules.catalogue import on_offer
from sheetapp.games.plasmic.rules.creation import toggle_starting_spell, with_text
from sheetapp.games.plasmic.rules.derived import in_mind
from sheetapp.games.plasmic.text import spell_facts
from sheetapp.games.plasmic.views.shared.listing_view import ListingView, Room
from sheetapp.games.plasmic.views.shared.plasmid import Plasmid
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import STRETCH, box, column, row, wants
from sheetapp.ui.tables.models import RowsModel
from sheetapp.ui.tables.table import Table

_Entry = tuple[Listing, bool]  # and whether it is in the mind


class Catalogue(QWidget):
    def __init__(self, wizard: WizardRef) -> None:
        super().__init__()
        self._wizard = wizard
        columns: list[Column[_Entry]] = [
            Column("Spell", lambda r: f"✓ {r[0].title}" if r[1] else r[0].title)
        ]
        self._rows = RowsModel(self, columns)
        self._table = Table("Catalogue", self._rows, fit=10)
        self._table.horizontalHeader().hide()
        self._listing = ListingView()
        self._take = Button("Take into mind", self._toggle, "primary")
        text = Button("Add as a text", self._add_text)
        self._plasmid = Plasmid(44)
        self._title, self._facts = Label(look="subtitle", wrap=True), Elided(look="small")
        head = row(self._plasmid, (column(self._title, self._facts, gap=0), 1), gap=8, wraps=False)
        right = column(row(self._take, text, STRETCH), head, self._listing, STRETCH, gap=8)
        left = column(self._table, STRETCH)
        self.setLayout(row((wants(170, box(left)), 1), (wants(280, box(right)), 2), gap=12))
        self.setFocusProxy(self._table)
        self._table.picked.connect(self._show)
        self._table.activated.connect(self._toggle)
        wizard.with_doc(_rows).watch(self, self._follow)

    def _follow(self, rows: list[_Entry]) -> None:
        self._rows.show_rows(rows)
        if not self._table.selected():
            self._table.selectRow(0)
        self._show()

    def _row(self) -> _Entry:
        return self._rows.rows[next(iter(self._table.selected()), 0)]

    def _show(self) -> None:
        listing, hosted = self._row()
        self._plasmid.show_spell(spell := Spell(listing))
        self._title.setText(spell.title)
        self._facts.setText(spell_facts(spell))
        self._listing.show_spell(spell, Room())
        self._take.setText("Put it back" if hosted else "Take into mind")

    def _toggle(self) -> None:
        listing, hosted = self._row()
        label = f"{'Put back' if hosted else 'Take'} {listing.title}"
        self._wizard.via(lambda _: listing, toggle_starting_spell).set(listing, label)

    def _add_text(self) -> None:
        listing = self._row()[0]
        if self._wizard.via(lambda _: listing, with_text).set(listing, f"Add {listing.title}"):
            self._wizard.session.told.emit(f"The text of {listing.title} is in the spellbook.")


def _rows(doc: Plasmic, wizard: Wizard) -> list[_Entry]:
    hosted = {spell.listing_id for spell in in_mind(wizard)}
    return [(each, each.id in hosted) for each in on_offer(doc)]
