"""Choosing the measures that a bend has won."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from sheetapp.core.text import plural
from sheetapp.games.masters.model import Bending
from sheetapp.games.masters.rules import bending
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, column, row, set_shown
from sheetapp.ui.reflow import Grid

_SHORT = {
    "Double its amount": "Double amount",
    "Double its intensity": "Double intensity",
    "Move it against its nature": "Against its nature",
    "Summon it from nothing": "From nothing",
    "Make it last after you leave": "Make it last",
}


class Measures(QWidget):
    def __init__(self, master: MasterRef, focus_next: QWidget) -> None:
        super().__init__()
        self._chosen: list[str] = []
        self._due = 0
        self._ask = Label(look="strong", wrap=True)
        self._buttons = {measure: self._button(measure) for measure in bending.MEASURES}

        def finish() -> None:
            if master.act(bending.choose_measures, self._chosen):
                focus_next.setFocus()

        done = Button("Bend it", finish, "primary")
        inside = column(
            row((self._ask, 1), done), Grid(*self._buttons.values(), least=146, gap=4), gap=4
        )
        self.setLayout(column(box(inside, "notice")))
        master.at(lambda m: m.bending).watch(self, self._start)

    def _button(self, measure: str) -> Button:
        button = Button(measure, lambda: self._cycle(measure), name=measure)
        button.setCheckable(True)
        return button

    def _start(self, bending: Bending | None) -> None:
        self._due = bending.measures if bending else 0
        self._chosen = []
        set_shown(self, self._due > 0)
        self._show()
        if self._due:  # later, since what holds this may only now be coming into view
            QTimer.singleShot(0, self, self._take_keys)

    def _take_keys(self) -> None:
        if self.isVisible():
            next(iter(self._buttons.values())).setFocus()

    def _cycle(self, measure: str) -> None:
        """Each click takes the measure once more if it may be, and otherwise drops it."""
        taken = self._chosen.count(measure)
        if taken < bending.MEASURES[measure] and len(self._chosen) < self._due:
            self._chosen.append(measure)
        elif taken:
            self._chosen = [each for each in self._chosen if each != measure]
        else:
            self._chosen = [*self._chosen[1:], measure]
        self._show()

    def _show(self) -> None:
        self._ask.setText(f"Choose {plural(self._due, 'measure')}: {len(self._chosen)} so far")
        for measure, button in self._buttons.items():
            taken = self._chosen.count(measure)
            button.setChecked(taken > 0)
            button.setText(f"{'✓' * taken} {_SHORT.get(measure, measure)}".strip())
