"""The party's problems, and which are due to complicate a session."""

from typing import NamedTuple

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasticine.model.character import Character, Complication
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.traits import Problem
from sheetapp.games.plasticine.model.units import MAX_ROWS
from sheetapp.games.plasticine.rules.derived import package_of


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
        last = {each.problem: each.session for each in sheet.complications}
        for problem in _problems(doc, sheet):
            when = last.get(problem.title, 0)
            found.append(ProblemStatus(sheet.id, sheet.title, problem, when, doc.session))
    return tuple(found)


def came_up(doc: Plasticine, sheet_id: str, title: str) -> Outcome[Plasticine]:
    sheet = doc.sheet(sheet_id)
    titles = {problem.title for problem in _problems(doc, sheet)}
    if title not in titles:
        raise Refused("That problem is no longer on the sheet.")
    others = [each for each in sheet.complications if each.problem in titles - {title}]
    after = replace(sheet, complications=(*others, Complication(title, doc.session))[-MAX_ROWS:])
    entry = Entry(f"A problem of {sheet.title} comes up", (title, f"Session {doc.session}."))
    return Outcome(doc.put(after), entry)


def _problems(doc: Plasticine, sheet: Character) -> tuple[Problem, ...]:
    return sheet.problems + package_of(doc.rules, sheet).problems
