"""The numbers that are typed straight into the roster and the cast."""

from collections.abc import Iterator

from sheetapp.core.tables.columns import Column, number_column
from sheetapp.games.plasmic.model import MAX_RATING, Plasmic, Wizard
from sheetapp.games.plasmic.text import holdings
from sheetapp.state.ref import FileRef


def columns(file: FileRef[Plasmic]) -> list[Column[Wizard]]:
    return [
        number_column("Discipline", lambda wizard: wizard.discipline, 0, MAX_RATING, 80),
        number_column("Flexibility", lambda wizard: wizard.flexibility, 0, MAX_RATING, 84),
        number_column("Determination", lambda wizard: wizard.determination, 0, MAX_RATING, 110),
    ]


def story(wizard: Wizard) -> Iterator[tuple[str, str]]:
    yield from holdings(wizard).items()
