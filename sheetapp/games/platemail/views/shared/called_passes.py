"""Asking for the passes that a foe calls across the table."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from sheetapp.games.platemail.views.shared.panel import question
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Stepper
from sheetapp.ui.layout import STRETCH, column, row, set_shown, stacked


class CalledPasses(QFrame):
    """Asks for the foe's passes while `waiting`. Enter settles, and the boxes start again at 0."""

    def __init__(
        self, waiting: Ref[bool], settle: Callable[[], object], boxes: Mapping[str, Stepper]
    ) -> None:
        super().__init__()
        self._boxes = list(boxes.values())
        self._settle = Button("Settle", settle, "primary")
        asked = (stacked(name, each) for name, each in boxes.items())
        line = row(*asked, STRETCH, column(STRETCH, self._settle), gap=4)
        self.setLayout(column(question(line)))
        waiting.watch(self, self._show)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._settle.click()
        else:
            super().keyPressEvent(event)

    def _show(self, waiting: bool) -> None:
        for each in self._boxes:
            each.set_value(0)
        set_shown(self, waiting)
