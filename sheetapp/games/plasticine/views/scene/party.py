"""The GM's card of the party's problems."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.tables.columns import Column
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.rules import problems
from sheetapp.games.plasticine.rules.problems import ProblemStatus
from sheetapp.games.plasticine.text import problem_text
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import Card, add, row, shown_when
from sheetapp.ui.tables.models import ListModel
from sheetapp.ui.tables.table import Table

_COLUMNS: list[Column[ProblemStatus]] = [
    Column("Who", lambda t: t.who, 150),
    Column("Problem", lambda t: t.problem.title),
    Column("Kind", lambda t: problem_text(t.problem), 180),
    Column("When", lambda t: f"● {t.when}" if t.due else t.when, 100),
]
_ABOUT = "Each is due every third session, or every second if it is common."


def party_card(file: FileRef[Plasticine]) -> QWidget:
    session = file.session
    card = Card("The party's problems")
    card.setProperty("look", "inset")
    statuses = file.view(problems.statuses)
    model = ListModel(card, statuses, _COLUMNS)
    table = Table("The party's problems", model, fit=6)

    def came_up() -> None:
        if not table.selected():
            session.refused.emit("Select the problem that came up.")
        for status in [model.rows[i] for i in table.selected()]:
            file.sheet(status.sheet_id).act(problems.came_up, status.problem.id)

    tools = row(Button("It came up", came_up), (Label(_ABOUT, "small", wrap=True), 1))
    add(card.body, shown_when(statuses.view(bool), table), tools)
    return card
