"""The columns of cards under a Play page's roll."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from sheetapp.ui.focus import is_put_away
from sheetapp.ui.layout import Card, discard
from sheetapp.ui.reflow import Grid
from sheetapp.ui.settling import prepare_to_show, settle_layouts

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

    def make_those_in_view(self, page: QWidget) -> None:
        """Make a line at a time, since the next starts where that one ends."""
        while self._unmade:
            settle_layouts()
            tops = {each: each.mapTo(page, each.rect().topLeft()).y() for each in self._unmade}
            if (first := min(tops.values())) >= page.height():
                return
            self._make([each for each, top in tops.items() if top == first])

    def make_the_rest(self) -> None:
        self._make(list(self._unmade))

    def _make(self, places: list[QWidget]) -> None:
        for place in places:
            card = self._insert_card(self.indexOf(place), self._unmade.pop(place))
            self.removeWidget(place)
            discard(place)
            prepare_to_show(card)
            if not is_put_away(card):
                card.show()

    def _insert_card(self, index: int, make: MakeCard) -> Card:
        card = make()
        card.level_heading()
        self.insert(index, card)
        return card
