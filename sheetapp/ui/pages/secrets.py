"""What only the GM may see. One key hides all of it."""

from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from sheetapp.state.ref import Ref, SheetRef
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import check_field, notes_field
from sheetapp.ui.labels import Label, set_tip
from sheetapp.ui.layout import box, column, set_shown


class Secret(QWidget):
    """Holds controls for what is the GM's, and hides them while the gate is closed."""

    def __init__(self, session: Session[Any], layout: QLayout) -> None:
        super().__init__()
        self._gate = session.gate
        self._contents = box(layout)
        self.setLayout(column(self._contents))
        self._gate.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        set_shown(self._contents, not self._gate.closed)


def gm_notes(sheet: SheetRef[Any, Any], lines: int = 3) -> Secret:
    field = notes_field(sheet.at(lambda s: s.gm_notes), "GM notes", "Never handed out.", lines)
    return Secret(sheet.session, column(Label("GM ONLY", "heading"), field, gap=3))


def secret_tick(row: Ref[Any], name: str = "Secret") -> QWidget:
    """Marks a row of a house table as secret. Only a campaign shows it."""
    from sheetapp.core.tables.forms import SECRET_TIP

    tick = check_field(row.at(lambda each: each.secret), "Secret")
    tick.setAccessibleName(name)
    set_tip(tick, SECRET_TIP)
    set_shown(tick, row.session.doc.kind == "campaign")
    return tick


class HideButton(Button):
    def __init__(self, session: Session[Any]) -> None:
        super().__init__("Hide GM view")
        self._preferences = session.preferences
        self.setCheckable(True)
        set_tip(self, "F9 leaves only what the players see, and their own sheets.")
        self.clicked.connect(self._flip)
        self._preferences.hiding_changed.connect(self._follow)
        self._follow()

    def _flip(self) -> None:
        self._preferences.set("gm_hidden", self.isChecked())

    def _follow(self) -> None:
        hidden = self._preferences.gm_hidden
        self.setChecked(hidden)
        self.setText("Show GM view" if hidden else "Hide GM view")
