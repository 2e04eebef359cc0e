"""The list of a sheet's adjustments, to correct by hand."""

import dataclasses

from PySide6.QtWidgets import QWidget

from sheetapp.core.lens import Lens
from sheetapp.core.record import MAX_NUMBER, replace
from sheetapp.core.tables.columns import Column, choice_column, number_column, text_column
from sheetapp.core.tables.forms import RowForm
from sheetapp.games.plasticine.model.character import Adjustment
from sheetapp.games.plasticine.rules import damage, derived, edits, owned
from sheetapp.games.plasticine.rules.derived import Statistic
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.page_dialog import open_page
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Scrolled, column
from sheetapp.ui.tables.list_editor import ListEditor

_ABOUT = (
    "Each statistic heals a pip an hour, oldest first, and a slow adjustment a pip in so many "
    "hours. All heal at a new session. Ordinary wounds are counted under Body."
)


def edit_adjustments(parent: QWidget, sheet: CharacterRef) -> None:
    open_page(parent, "Adjustments", sheet.session, lambda file: _list(file.sheet(sheet.id)))


def _list(sheet: CharacterRef) -> QWidget:
    def statistics() -> dict[str, Statistic]:
        return {s.row or s.name: s for s in derived.statistics(sheet.doc, sheet.get())}

    on: Lens[Adjustment, str] = Lens(
        lambda a: a.row or a.statistic, lambda a, which: edits.on_statistic(a, statistics()[which])
    )
    chosen = choice_column("On", on, lambda: {k: s.name for k, s in statistics().items()}, 110)
    columns: list[Column[Adjustment]] = [
        dataclasses.replace(chosen, text=lambda a: a.statistic),
        number_column("By", lambda a: a.change, -MAX_NUMBER, width=56),
        text_column("Source", lambda a: a.source),
        number_column("Hours", lambda a: a.hours_a_pip, 1, width=64),
    ]
    rows = sheet.via(
        lambda s: owned.adjustments(sheet.doc, s), lambda s, rows: replace(s, adjustments=rows)
    )
    editor = ListEditor(
        rows,
        RowForm("adjustment", lambda: damage.newest(sheet.get(), Adjustment()), columns),
        fit=8,
    )
    return Scrolled(column(Label(_ABOUT, "small", True), editor, STRETCH))
