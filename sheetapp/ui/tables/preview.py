"""The look at what a paste or an import would do, before it does it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from sheetapp.core.tables.columns import Column
from sheetapp.core.tables.importing import Import, Told
from sheetapp.core.text import plural, shortened
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, column, row, set_shown, size_dialog
from sheetapp.ui.tables.models import RowsModel
from sheetapp.ui.tables.table import Table

_COLUMNS: list[Column[tuple[str, Told]]] = [
    Column("Row", lambda line: str(line[1].row), 58),
    Column("Name", lambda line: line[1].name, 160),
    Column("Will be", lambda line: line[0], 88),
    Column("Details", lambda line: line[1].text),
]


class Preview(QDialog):
    """Lists the refused rows, the changed and the added. Enter takes them unless any is refused."""

    def __init__(
        self, parent: QWidget, verb: str, title: str, plan: Import[Any], take: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(f"{verb} into {title}")
        groups = {"✕ refused": plan.refused, "changed": plan.changed, "added": plan.added}
        lines = [(fate, each) for fate, group in groups.items() for each in group]
        rows = RowsModel(self, _COLUMNS)
        rows.show_rows(lines)
        table = Table("What would change", rows)
        notes = Label("\n".join(shortened(plan.notes, 6)), "muted", wrap=True)
        count = f"the other {plan.taken:,}" if plan.refused else plural(plan.taken, "row")
        go = Button(f"{verb} {count}", self.accept, "" if plan.refused else "primary")
        cancel = Button("Cancel" if plan.taken else "Close", self.reject)
        summary = Label(
            plan.summary.capitalize() or "There are no rows under the headings.", "strong"
        )
        layout = column(summary, (table, 1), notes, row(STRETCH, go, cancel), gap=10)
        layout.setContentsMargins(16, 14, 16, 14)
        self.setLayout(layout)
        for part, wanted in ((table, lines), (notes, plan.notes), (go, plan.taken)):
            set_shown(part, bool(wanted))
        size_dialog(self, 860, min(520, 150 + 28 * len(lines) + 18 * len(plan.notes)))
        (go if plan.taken and not plan.refused else cancel).setFocus()
        self.accepted.connect(take)
