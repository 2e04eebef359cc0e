"""The table of those present in a scene."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from sheetapp.core.document import S
from sheetapp.core.tables.columns import Column, text_column
from sheetapp.state.ref import Ref
from sheetapp.ui.tables.models import Index, Role
from sheetapp.ui.tables.sheets import SheetsModel, SheetTable
from sheetapp.ui.theme import colours, font, px

Turn = Literal["", "now", "held", "done"]

_MARKS = {"": "", "now": "▶", "held": "…", "done": "✓"}
_MEANINGS = {"": "", "now": "Acting now", "held": "Holding an action", "done": "Has acted"}
_TIGHT, _ROOMY = 21, 30
_USUAL_ROWS = 8  # rows, after which the table scrolls sooner than the page
_FEWEST_ROWS = 3


class CastModel(SheetsModel[S]):
    """Columns for whose turn it is (in a game with turns), the name, and the game's own."""

    def __init__(
        self,
        parent: QObject,
        cast: Ref[tuple[S, ...]],
        columns: Sequence[Column[S]],
        fallen: Callable[[S], bool],
        turn: Callable[[S], Turn] | None,
    ) -> None:
        self._fallen, self._turn = fallen, turn or (lambda _: "")
        mark: Column[S] = Column(
            "", lambda s: _MARKS[self._turn(s)], 30, tip=lambda s: _MEANINGS[self._turn(s)]
        )
        name: Column[S] = text_column("Name", lambda s: s.name)
        super().__init__(parent, cast, [mark, name, *columns] if turn else [name, *columns])

    def data(self, index: Index, role: int = 0) -> Any:
        if role not in _STYLE_ROLES or not 0 <= index.row() < len(self.rows):
            return super().data(index, role)
        sheet, title = self.rows[index.row()], self.columns[index.column()].title
        if role == Role.ForegroundRole:
            if not title:
                return QColor(colours().accent)
            return QColor(colours().muted) if self._fallen(sheet) else None
        if title != "Name":
            return _MEANINGS[self._turn(sheet)] if role != Role.FontRole and not title else None
        if role == Role.AccessibleTextRole:
            return f"{sheet.title}, fallen" if self._fallen(sheet) else sheet.title
        lettering = font(bold=sheet.role == "player")
        lettering.setStrikeOut(self._fallen(sheet))
        return lettering


_STYLE_ROLES = {Role.FontRole, Role.ForegroundRole, Role.AccessibleTextRole}


class CastTable(SheetTable[S]):
    """A table of sheets whose rows shrink to keep everyone on view."""

    digit_typed = Signal(str)

    def __init__(self, rows: CastModel[S]) -> None:
        super().__init__("Cast", rows)
        self.steps_down = False
        self.setEditTriggers(self.EditTrigger.DoubleClicked | self.EditTrigger.EditKeyPressed)
        self._rows_on_view = _USUAL_ROWS
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.verticalHeader().setMinimumSectionSize(px(_TIGHT))
        self.horizontalHeader().setMinimumSectionSize(px(28))
        rows.rowsInserted.connect(self._fit_rows)
        rows.rowsRemoved.connect(self._fit_rows)

    def give_way(self, giving: bool) -> None:
        """Scroll sooner, to leave room for a tall panel."""
        self._rows_on_view = _FEWEST_ROWS if giving else _USUAL_ROWS
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        rows = min(self._rows_on_view, self.rows.rowCount())
        width = sum(px(each.width or 80) for each in self.rows.columns)
        return QSize(width, self.horizontalHeader().sizeHint().height() + rows * px(_TIGHT) + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(300), 1 << 20))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()
        if self._rows_on_view == _FEWEST_ROWS:
            self.scrollTo(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isdecimal():
            self.digit_typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def _fit_rows(self) -> None:
        share = self.viewport().height() // max(1, self.rows.rowCount())
        self.verticalHeader().setDefaultSectionSize(max(px(_TIGHT), min(px(_ROOMY), share)))
        self.updateGeometry()
