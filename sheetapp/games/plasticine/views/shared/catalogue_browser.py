"""The catalogue of powers, to search and pick from."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from sheetapp.core.search import matches
from sheetapp.core.tables.columns import Column
from sheetapp.games.plasticine.model.power import Powers
from sheetapp.games.plasticine.rules import costs
from sheetapp.games.plasticine.rules.catalogue import Offer, catalogue
from sheetapp.games.plasticine.rules.wording import power_text
from sheetapp.games.plasticine.text import limited_text
from sheetapp.games.plasticine.views.shared.fields import rules_of
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, column, row
from sheetapp.ui.tables.models import RowsModel
from sheetapp.ui.tables.table import Table

_PRICES = (
    "Priced by the book's formulas. Where the author's own working differs, that is shown too."
)


class _Listed(NamedTuple):
    group: str
    offer: Offer
    points: int

    @property
    def does(self) -> str:
        return "; ".join(map(power_text, self.offer.powers))

    @property
    def price(self) -> str:
        """The price by the formulas, and the author's own if that differs."""
        own = self.offer.authors_points
        return str(self.points) if own in (None, self.points) else f"{self.points} (author: {own})"

    @property
    def about(self) -> str:
        return "\n".join((self.group, *map(limited_text, self.offer.powers)))


class CatalogueBrowser(QFrame):
    """Ready-made powers at the campaign's prices, to search and start from."""

    def __init__(self, powers: Ref[Powers], take: Callable[[Offer], object]) -> None:
        super().__init__()
        self._powers, self._take = powers, take
        columns: list[Column[_Listed]] = [
            Column("Power", lambda row: row.offer.name, 128),
            Column("What it does", lambda row: row.does, tip=lambda row: row.about),
            Column("CP", lambda row: row.price, 124, tip=lambda _: _PRICES),
        ]
        self._model = RowsModel(self, columns)
        self._table = Table("Catalogue of powers", self._model, fit=9)
        self._search = Line("Search the catalogue", "Search, such as sword, detect or 2d6")
        self._none = Label("Nothing matches. + Power starts from nothing.", "muted")
        head = row((self._search, 1), Button("Add", self._add, "primary", "Add from the catalogue"))
        self.setLayout(column(box(column(head, self._table, self._none), "inset")))
        self._search.edited.connect(self._filter)
        self._search.returnPressed.connect(self._add)
        self._table.activated.connect(self._add)

    def open(self) -> None:
        self._search.clear()
        self._filter()
        self._search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self._search.hasFocus():
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            self._table.selectRow(max(0, self._table.currentIndex().row() + step))
        else:
            super().keyPressEvent(event)

    def _filter(self) -> None:
        rules, query = rules_of(self._powers), self._search.text()
        own = tuple(Offer(each.title, (each,)) for each in rules.powers)
        rows = []
        for group, offers in ({"This campaign": own} | catalogue().powers).items():
            for offer in offers:
                prices = costs.power_prices(offer.powers, rules.later_prices)
                listed = _Listed(group, offer, sum(price.points for price in prices))
                if matches(query, offer.name, listed.about):
                    rows.append(listed)
        rows.sort(key=lambda row: not matches(query, row.offer.name))
        self._model.show_rows(rows)
        self._table.selectRow(0)
        self._none.setVisible(not rows)

    def _add(self) -> None:
        for i in self._table.selected():
            self._take(self._model.rows[i].offer)
