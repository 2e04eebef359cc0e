"""The columns of a list of qualities."""

from sheetapp.core.tables.columns import Column, Pick, choice_column, text_column
from sheetapp.games.masters.model import Quality
from sheetapp.games.masters.text import ELEMENT_NAMES


def quality_columns(name: Pick[Quality, str]) -> list[Column[Quality]]:
    return [
        text_column("Quality", name),
        choice_column("Element", lambda quality: quality.element, ELEMENT_NAMES),
    ]
