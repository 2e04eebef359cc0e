"""Asking how long a rest takes."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from sheetapp.core.campaign.passing_time import HOURS_A_DAY
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Segments, Stepper
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, column, row


class RestLength(QWidget):
    """A number of hours or days. Enter in it, or `agree`, calls `rest` with the hours."""

    def __init__(self, rest: Callable[[int], object]) -> None:
        super().__init__()
        self._rest = rest
        self.length = Stepper("How long", 1, 1, 999)
        self._unit = Segments("Unit", {1: "Hours", HOURS_A_DAY: "Days"})
        self.length.spin.lineEdit().returnPressed.connect(self.agree)
        self.setLayout(row(self.length, self._unit))

    def agree(self) -> None:
        self._rest(self.length.value() * self._unit.value())


class RestDialog(QDialog):
    """Opens at once. A number and Enter call `rest` with the hours."""

    def __init__(self, parent: QWidget, rest: Callable[[int], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Rest")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def agree(hours: int) -> None:
            self.accept()
            rest(hours)

        asked = RestLength(agree)
        buttons = row(
            STRETCH, Button("Rest", asked.agree, "primary"), Button("Cancel", self.reject)
        )
        layout = column(Label("How long is the rest?", "strong"), asked, buttons, gap=12)
        layout.setContentsMargins(16, 14, 16, 14)
        self.setLayout(layout)
        self.open()
        asked.length.setFocus()
        asked.length.spin.selectAll()
