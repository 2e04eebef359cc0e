"""What only the GM may see. One key hides all of it."""

from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from sheetapp.widgets.fields import notes_field
from sheetapp.widgets.layout import box, column, set_shown
from sheetapp.widgets.ref import SheetRef
from sheetapp.widgets.session import Session
from sheetapp.widgets.text import Label


class Secret(QWidget):
    """Its contents vanish while the GM's view is hidden."""

    def __init__(self, session: Session[Any], layout: QLayout) -> None:
        super().__init__()
        self._preferences = session.preferences
        self._contents = box(layout)
        self.setLayout(column(self._contents))
        self._preferences.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        set_shown(self._contents, not self._preferences.gm_hidden)


def gm_notes(sheet: SheetRef[Any, Any], lines: int = 3) -> Secret:
    field = notes_field(sheet.at(lambda s: s.gm_notes), "GM notes", "Never handed out.", lines)
    return Secret(sheet.session, column(Label("GM ONLY", "heading"), field, gap=3))
