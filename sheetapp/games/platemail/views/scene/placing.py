"""Placing the dice of a side's throw."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.rules.volley import drop_volley, place, place_all, place_elsewhere
from sheetapp.games.platemail.views.shared.panel import beside
from sheetapp.games.platemail.views.shared.volley import NextAc, WaitingDice
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.keys import ROLL, keyed
from sheetapp.ui.layout import STRETCH, column, row


class Placing(QWidget):
    def __init__(self, file: FileRef[Platemail], selected: Callable[[], Sequence[str]]) -> None:
        super().__init__()
        self._file, session = file, file.session
        self._dice, self._ac = WaitingDice(), NextAc()

        def hit_selected() -> None:
            ids = selected()
            session.roll(lambda doc, dice: place(doc, ids, dice))

        def hit_elsewhere() -> None:
            session.act(lambda doc: place_elsewhere(doc, self._ac.value()))

        spread = Button("Spread the rest", lambda: session.roll(place_all))
        buttons = row(
            keyed(ROLL, Button("Hit the selected", hit_selected, "primary")),
            spread,
            Button("Drop the rest", lambda: session.act(drop_volley)),
            STRETCH,
            Button("Hit someone elsewhere", hit_elsewhere),
            beside("of AC", self._ac),
        )
        self.setLayout(column(self._dice, buttons))
        self.setFocusProxy(spread)
        self._ac.edited.connect(self._show)
        file.view(lambda doc: (doc.volley, doc.volley and doc.cast)).watch(self, self._show)

    def _show(self, _: object) -> None:
        doc = self._file.get()
        self._ac.follow(doc.volley)
        if doc.volley:
            self._dice.show_volley(doc, doc.volley, self._ac.value())
