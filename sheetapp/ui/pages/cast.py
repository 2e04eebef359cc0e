"""The table of those present in a scene."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from sheetapp.core.document import S
from sheetapp.core.standing import TURN_MARKS, TURN_WORDS, Turn, Turns, no_turns
from sheetapp.core.tables.columns import Column, text_column
from sheetapp.state.ref import FileRef
from sheetapp.ui.tables.models import Index, Role
from sheetapp.ui.tables.sheets import SheetsModel, SheetTable
from sheetapp.ui.theme import colours, font, px

_TIGHT, _ROOMY = 21, 30
_FEWEST_ROWS = 3  # on view, however tall the rest of the page is


class CastModel(SheetsModel[S]):
    """Columns for whose turn it is (in a game with turns), the name, and the game's own."""

    def __init__(self, parent: QObject, file: FileRef[Any], columns: Sequence[Column[S]]) -> None:
        self._session, self._standing = file.session, file.session.game.standing()
        self._last: tuple[object, Turns[S]] = None, Turns(())
        cast = file.via(lambda _: tuple(self._turns().order), lambda doc, rows: doc.put(*rows))
        mark: Column[S] = Column(
            "", lambda s: TURN_MARKS[self.turn(s)], 30, tip=lambda s: TURN_WORDS[self.turn(s)]
        )
        name: Column[S] = text_column("Name", lambda s: s.name)
        first = [name] if self._standing.turns is no_turns else [mark, name]
        super().__init__(parent, cast, [*first, *columns])

    def turn(self, sheet: S) -> Turn:
        return self._turns().marks.get(sheet.id, "")

    def round(self) -> int:
        return self._turns().round

    def _turns(self) -> Turns[S]:
        if self._last[0] is not (doc := self._session.doc):
            self._last = doc, self._standing.turns(doc)
        return self._last[1]

    def _fallen(self, sheet: S) -> bool:
        return self._standing.health(sheet).condition == "down"

    def data(self, index: Index, role: int = 0) -> Any:
        if role not in _STYLE_ROLES or not 0 <= index.row() < len(self.rows):
            return super().data(index, role)
        sheet, title = self.rows[index.row()], self.columns[index.column()].title
        if role == Role.ForegroundRole:
            if not title:
                return QColor(colours().accent)
            return QColor(colours().muted) if self._fallen(sheet) else None
        if title != "Name":
            return TURN_WORDS[self.turn(sheet)] if role != Role.FontRole and not title else None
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
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.verticalHeader().setMinimumSectionSize(px(_TIGHT))
        self.horizontalHeader().setMinimumSectionSize(px(28))
        rows.rowsInserted.connect(self._fit_rows)
        rows.rowsRemoved.connect(self._fit_rows)

    def height_for(self, most: int) -> int:
        """The height that shows everyone, or the first `most`, and any sideways scroll bar."""
        rows = max(_FEWEST_ROWS, min(most, self.rows.rowCount()))
        bar = self.horizontalScrollBar().sizeHint().height() if self._tight else 0
        return self.horizontalHeader().sizeHint().height() + rows * px(_TIGHT) + bar + 2

    def sizeHint(self) -> QSize:
        return QSize(self._least_width(), self.height_for(_FEWEST_ROWS))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(300), 1 << 20))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()
        self.scrollTo(self.currentIndex().siblingAtColumn(0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isdecimal():
            self.digit_typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def _fit_rows(self) -> None:
        share = self.viewport().height() // max(1, self.rows.rowCount())
        self.verticalHeader().setDefaultSectionSize(max(px(_TIGHT), min(px(_ROOMY), share)))
