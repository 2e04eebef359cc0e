"""Asking how long a rest takes."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from sheetapp.core.campaign.passing_time import HOURS_A_DAY
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Segments, Stepper
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, column, row


class RestDialog(QDialog):
    """Opens at once. A number and Enter call `rest` with the hours."""

    def __init__(self, parent: QWidget, rest: Callable[[int], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Rest")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        length = Stepper("How long", 1, 1, 999)
        unit = Segments("Unit", {1: "Hours", HOURS_A_DAY: "Days"})

        def agree() -> None:
            self.accept()
            rest(length.value() * unit.value())

        length.spin.lineEdit().returnPressed.connect(agree)
        buttons = row(STRETCH, Button("Rest", agree, "primary"), Button("Cancel", self.reject))
        layout = column(
            Label("How long is the rest?", "strong"), row(length, unit), buttons, gap=12
        )
        layout.setContentsMargins(16, 14, 16, 14)
        self.setLayout(layout)
        self.open()
        length.setFocus()
        length.spin.selectAll()
