"""The party's problems, and which are due to complicate a session."""

from typing import NamedTuple

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row
from sheetapp.games.plasticine.model.character import Complication
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.traits import Problem
from sheetapp.games.plasticine.model.units import MAX_ROWS
from sheetapp.games.plasticine.rules import owned


class ProblemStatus(NamedTuple):
    """`last` is the session in which it came up, or 0."""

    sheet_id: str
    who: str
    problem: Problem
    last: int
    session: int

    @property
    def due_in(self) -> int:
        return self.last + (2 if self.problem.common else 3)

    @property
    def due(self) -> bool:
        return self.session >= self.due_in

    @property
    def when(self) -> str:
        if self.last == self.session:
            return "came up"
        return "due now" if self.due else f"session {self.due_in}"


def statuses(doc: Plasticine) -> tuple[ProblemStatus, ...]:
    found = []
    for sheet in doc.party:
        last = {each.id: each.session for each in sheet.complications}
        for problem in owned.problems(doc, sheet):
            when = last.get(problem.id, 0)
            found.append(ProblemStatus(sheet.id, sheet.title, problem, when, doc.session))
    return tuple(found)


def came_up(doc: Plasticine, sheet_id: str, problem_id: str) -> Outcome[Plasticine]:
    sheet = doc.sheet(sheet_id)
    every = owned.problems(doc, sheet)
    if (problem := find_row(every, problem_id)) is None:
        raise Refused("That problem is no longer on the sheet.")
    others = [c for c in sheet.complications if c.id != problem_id and find_row(every, c.id)]
    marked = (*others, Complication(doc.session, id=problem_id))[-MAX_ROWS:]
    entry = Entry(
        f"A problem of {sheet.title} comes up", (problem.title, f"Session {doc.session}.")
    )
    return Outcome(doc.put(replace(sheet, complications=marked)), entry)
