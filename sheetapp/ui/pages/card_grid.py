"""The columns of cards under a Play page's roll."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from sheetapp.ui.layout import Card, discard
from sheetapp.ui.reflow import Grid, line_height
from sheetapp.ui.settling import prepare_to_show

MakeCard = Callable[[], Card]


class CardGrid(Grid):
    """If it `waits`, an empty widget holds each card's place until the card is wanted."""

    def __init__(self, gap: int, waits: bool) -> None:
        super().__init__(least=260, gap=gap, fills=True)
        self._waits = waits
        self._unmade: dict[QWidget, MakeCard] = {}

    def put(self, index: int, make: MakeCard) -> None:
        if self._waits:
            self._unmade[place := QWidget()] = make
            self.insert(index, place)
        else:
            self._insert_card(index, make)

    def make_within(self, width: int, height: int) -> None:
        """Make the cards that start within this height."""
        while self._unmade and (places := self._first_unmade_line(width, height)):
            self._make(places)

    def make_the_rest(self) -> None:
        self._make(list(self._unmade))

    def _first_unmade_line(self, width: int, height: int) -> list[QWidget]:
        for line in self._known_lines(width):
            if height <= 0:
                break
            widgets = (cell.item.widget() for cell, _ in line if cell.item)
            if places := [each for each in widgets if each in self._unmade]:
                return places
            height -= line_height(line) + self._line_gap()
        return []

    def _make(self, places: list[QWidget]) -> None:
        for place in places:
            card = self._insert_card(self.indexOf(place), self._unmade.pop(place))
            self.removeWidget(place)
            discard(place)
            prepare_to_show(card)

    def _insert_card(self, index: int, make: MakeCard) -> Card:
        card = make()
        card.level_heading()
        self.insert(index, card)
        return card
