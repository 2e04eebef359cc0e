"""Applying a spell or a miracle that was cast on another laptop."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget

from sheetapp.games.platemail.model.tables import MAX_CL, Spell
from sheetapp.games.platemail.rules import effects
from sheetapp.games.platemail.rules.effects import Sending
from sheetapp.games.platemail.rules.wording import few_names
from sheetapp.games.platemail.views.shared.panel import CharacterRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.inputs import Stepper
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, box, column, row, set_shown, size_dialog


class CalledMagicDialog(QDialog):
    """Opens at once. It applies the effect to the sheet, and to all who are selected with it."""

    def __init__(self, parent: QWidget, c: CharacterRef) -> None:
        super().__init__(parent)
        self.setWindowTitle("A spell or miracle from across the table")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session, self._ids = c.session, [each.id for each in c.selected.get()]
        known = effects.known_effects(c.session.gate.doc)
        self._magic = Choice("Spell or miracle", {each: each.title for each in known})
        self._power = Stepper("CL or passes", 1, 1, MAX_CL)
        self._power_name = Label()
        self._power_row = box(row(self._power_name, self._power))
        self._about = Label(look="muted", wrap=True)
        self._about.setAlignment(Qt.AlignmentFlag.AlignTop)
        names = few_names([each.title for each in c.selected.get()], 4)
        buttons = row(
            STRETCH, Button("Apply", self._apply, "primary"), Button("Cancel", self.reject)
        )
        layout = column(
            Label(f"What is cast on {names}?", "strong", wrap=True),
            row((self._magic, 1), self._power_row, gap=10),
            (self._about, 1),
            buttons,
            gap=12,
        )
        layout.setContentsMargins(16, 14, 16, 14)
        self.setLayout(layout)
        self._magic.edited.connect(self._describe)
        self._power.edited.connect(self._describe)
        self._describe()
        size_dialog(self, 460, 230)
        self.open()
        self._magic.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._apply()
        else:
            super().keyPressEvent(event)

    def _sending(self) -> Sending:
        magic = self._magic.value()
        return Sending(magic, (magic.cl if isinstance(magic, Spell) else 0) or self._power.value())

    def _describe(self, _: object = None) -> None:
        sending = self._sending()
        magic = sending.magic
        self._power_name.setText("CL" if isinstance(magic, Spell) else "Passes")
        asked = not magic.cl if isinstance(magic, Spell) else effects.allows_save(magic)
        set_shown(self._power_row, asked)
        self._about.setText(f"{magic.text[:300]}\n{magic.title}{sending.call}.".strip())

    def _apply(self) -> None:
        sending, ids, session = self._sending(), self._ids, self._session
        self.accept()
        session.roll(lambda doc, dice: effects.apply_called(doc, sending, ids, dice))
