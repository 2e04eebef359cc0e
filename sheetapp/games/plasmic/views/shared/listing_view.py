"""A listing, set out to be read, with as much of it as there is room for."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from sheetapp.games.plasmic.model import Spell
from sheetapp.games.plasmic.text import listing_notes, resettling_line
from sheetapp.games.plasmic.views.shared.board import Board, price_list
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import column, set_shown

_GAP = 5


class Room(NamedTuple):
    """What a panel can fill without scrolling. A `sparing` one would rather drop the prices."""

    width: int = 0
    height: int = 0
    sparing: bool = False


class ListingView(QWidget):
    """The effect, the prices on the `board`, and what the table is to judge."""

    def __init__(self) -> None:
        super().__init__()
        self.board = Board()
        self._effect, self._gist = Label(wrap=True), Elided()
        self._notes = Label(look="small", wrap=True)
        self.setLayout(column(self._effect, self._gist, self.board, self._notes, gap=_GAP))

    def show_spell(self, spell: Spell | None, room: Room, selling: bool = False) -> None:
        """While `selling`, the board is another's to fill, and is never left out."""
        set_shown(self, spell is not None)
        if spell is None:
            return
        notes = listing_notes(spell)
        if spell.place == "mind":
            notes.pop("Temperament", None)
        else:
            notes = {"Resettle": resettling_line(spell.listing)} | notes
        for label in (self._effect, self._gist):
            label.setText(spell.listing.effect)
        self._notes.setText("\n".join(f"{heading}: {text}" for heading, text in notes.items()))
        if not selling:
            self.board.show_groups(price_list(spell.listing.categories))
        shown = self._fitting(room, selling)
        for part in (self._effect, self._gist, self._notes):
            set_shown(part, part in shown and bool(part.text()))
        set_shown(self.board, self.board in shown)

    def _fitting(self, room: Room, selling: bool) -> tuple[QWidget, ...]:
        """The fullest set of parts that fits. If none does, it scrolls."""
        effect, gist, board, notes = self._effect, self._gist, self.board, self._notes
        heights: dict[QWidget, int] = {
            label: label.heightForWidth(room.width) if label.text() else -_GAP
            for label in (effect, notes)
        }
        heights |= {gist: gist.sizeHint().height(), board: board.height_for(room.width)}
        whole = effect, board, notes
        sets: list[tuple[QWidget, ...]] = [whole, (effect, board), (gist, board), (board,)]
        if room.sparing and not selling:
            sets[2:] = [(effect, notes), (effect,), (gist,), ()]
        fits = (s for s in sets if sum(heights[part] + _GAP for part in s) - _GAP <= room.height)
        return next(fits, sets[-1] if selling or room.sparing else whole)
