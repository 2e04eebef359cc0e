"""The numbers that are typed straight into the roster and the cast."""

from collections.abc import Iterator

from sheetapp.core.tables.columns import Column, in_window
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.tables import npc_columns
from sheetapp.games.plasticine.text import problem_text
from sheetapp.state.ref import FileRef


def columns(file: FileRef[Plasticine]) -> list[Column[Character]]:
    return in_window(npc_columns(file.get))


def story(sheet: Character) -> Iterator[tuple[str, str]]:
    for problem in sheet.problems:
        yield f"Problem, {problem_text(problem)}", problem.title
    if skills := ", ".join(f"{skill.title} {dice_text(skill.pips)}" for skill in sheet.skills):
        yield "Skills", skills
