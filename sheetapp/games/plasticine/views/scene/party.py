"""The GM's list of the party's problems."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.tables.columns import Column
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.rules import problems
from sheetapp.games.plasticine.rules.problems import ProblemStatus
from sheetapp.games.plasticine.text import problem_text
from sheetapp.games.plasticine.views.shared.page_dialog import open_page
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import column, row
from sheetapp.ui.tables.models import ListModel
from sheetapp.ui.tables.table import Table

_COLUMNS: list[Column[ProblemStatus]] = [
    Column("Who", lambda t: t.who, 110),
    Column("Problem", lambda t: t.problem.title),
    Column("Kind", lambda t: problem_text(t.problem), 130),
    Column("When", lambda t: f"● {t.when}" if t.due else t.when, 90),
]
_ABOUT = "Each is due every third session, or every second if it is common."


def show_problems(parent: QWidget, file: FileRef[Plasticine]) -> None:
    open_page(parent, "The party's problems", file.session, _problems)


def _problems(file: FileRef[Plasticine]) -> QWidget:
    made = QWidget()
    statuses = file.view(problems.statuses)
    model = ListModel(made, statuses, _COLUMNS)
    table = Table("The party's problems", model)

    def came_up() -> None:
        for status in [model.rows[i] for i in table.selected()]:
            file.sheet(status.sheet_id).act(problems.came_up, status.problem.id)

    button = Button("It came up", came_up)
    button.setEnabled(False)
    table.selectionModel().selectionChanged.connect(
        lambda: button.setEnabled(bool(table.selected()))
    )
    made.setLayout(column((table, 1), row(button, (Label(_ABOUT, "small", wrap=True), 1))))
    return made
