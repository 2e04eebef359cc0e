"""A dialog around a list that is seldom wanted."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.state.ref import FileRef, Page
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import column, row, size_dialog


def open_page(
    parent: QWidget,
    title: str,
    session: Session[Plasticine],
    make: Callable[[FileRef[Plasticine]], QWidget],
) -> None:
    """Its changes are made at once, as on any page."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    refusal = Label(look="error", wrap=True)
    session.refused.connect(refusal.setText)
    session.changed.connect(refusal.clear)
    foot = row((refusal, 1), Button("Close", dialog.accept), wraps=False)
    dialog.setLayout(layout := column((Page(session, make), 1), foot, gap=10))
    layout.setContentsMargins(16, 14, 16, 14)
    size_dialog(dialog, 620, 380)
    dialog.open()
