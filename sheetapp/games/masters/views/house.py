"""The House rules page: the GM's own qualities."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.tables.columns import Column
from sheetapp.games.masters.model import SIDES, Die, Masters
from sheetapp.games.masters.rules.catalogue import suggestions
from sheetapp.games.masters.rules.derived import QUALITY_DAMAGE
from sheetapp.games.masters.tables import QUALITIES
from sheetapp.state.ref import FileRef
from sheetapp.ui.labels import Label, house_badge
from sheetapp.ui.layout import STRETCH, Card, Scrolled, column
from sheetapp.ui.tables.list_editor import house_editor
from sheetapp.ui.tables.models import RowsModel
from sheetapp.ui.tables.table import Table

_ABOUT = "Each gives a conviction die and damage by its element. Random NPCs draw on them too."


def page(file: FileRef[Masters]) -> QWidget:
    editor = house_editor(file, QUALITIES)
    own = Card("Your own qualities", Label(_ABOUT, "muted", True), editor, aside=house_badge())
    columns: list[Column[Die]] = [
        Column("Element", lambda die: die.name, 110),
        Column("Damage", lambda die: str(QUALITY_DAMAGE[die.element]), 80),
        Column("Qualities", _qualities),
    ]
    rows = RowsModel(own, columns)
    rows.show_rows([Die(element) for element in SIDES])
    book = Card("The book's qualities", Table("The book's qualities", rows, fit=len(SIDES)))
    return Scrolled(column(own, book, STRETCH, gap=10))


def _qualities(die: Die) -> str:
    return ", ".join(q.name for q in suggestions().qualities if q.element == die.element)
