"""The columns of a list of qualities."""

from sheetapp.games.masters.model import SIDES, Die, Quality
from sheetapp.games.masters.rules.derived import QUALITY_DAMAGE
from sheetapp.ui.tables.columns import Column, choice_column, text_column

ELEMENT_NAMES = {e: f"{Die(e).name}, {QUALITY_DAMAGE[e]} damage" for e in SIDES}


QUALITY_COLUMNS: list[Column[Quality]] = [
    text_column("Quality", lambda quality: quality.name),
    choice_column("Element", lambda quality: quality.element, ELEMENT_NAMES),
]
