"""The table of those present in a scene."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from PySide6.QtCore import QItemSelectionModel, QObject, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QSizePolicy, QTableView, QWidget

from sheetapp.core.document import S
from sheetapp.widgets.columns import Column, text_column
from sheetapp.widgets.models import Index, ListModel, Role
from sheetapp.widgets.ref import Ref
from sheetapp.widgets.tables import Table
from sheetapp.widgets.theme import colours, font, px

Turn = Literal["", "now", "held", "done"]

_MARKS = {"": "", "now": "▶", "held": "…", "done": "✓"}
_MEANINGS = {"": "", "now": "Acting now", "held": "Holding an action", "done": "Has acted"}
_TIGHT, _ROOMY = 21, 30
_NEVER_SCROLLED = 8  # rows, after which the table scrolls sooner than the page


class SheetTable(Table[S]):
    """Sheets, several of which can be selected. Tab goes on to the next editable cell."""

    def __init__(self, name: str, rows: ListModel[S]) -> None:
        super().__init__(name, rows)
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        triggers = QTableView.EditTrigger
        self.setEditTriggers(triggers.DoubleClicked | triggers.EditKeyPressed)
        self.name_column = [each.title for each in rows.columns].index("Name")

    def ids(self) -> list[str]:
        return [self.rows.rows[i].id for i in self.selected()]

    def select(self, sheet_id: str, rename: bool = False) -> None:
        for i, sheet in enumerate(self.rows.rows):
            if sheet.id == sheet_id:
                index = self.rows.index(i, self.name_column)
                flags = QItemSelectionModel.SelectionFlag
                self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)
                self.scrollTo(index)
                if rename:
                    self.edit(index)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        hints = QAbstractItemDelegate.EndEditHint
        step = {hints.EditNextItem: 1, hints.EditPreviousItem: -1}.get(hint, 0)
        super().closeEditor(editor, hints.NoHint if step else hint)
        index = self.currentIndex()
        while step and (index := index.siblingAtColumn(index.column() + step)).isValid():
            if index.flags() & Qt.ItemFlag.ItemIsEditable and not self.isIndexHidden(index):
                self.setCurrentIndex(index)
                self.edit(index)
                return


class CastModel(ListModel[S]):
    """The game's columns after the name and, in a game with turns, the mark of the turn."""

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
        super().__init__(parent, cast, [*[mark] * bool(turn), name, *columns], lambda s: s.id)

    def data(self, index: Index, role: int = 0) -> Any:
        if role not in _LOOKS or not index.isValid():
            return super().data(index, role)
        sheet, title = self.rows[index.row()], self.columns[index.column()].title
        if role == Role.ForegroundRole:
            if not title:
                return QColor(colours().accent)
            return QColor(colours().muted) if self._fallen(sheet) else None
        if title != "Name":
            return _MEANINGS[self._turn(sheet)] if role != Role.FontRole and not title else None
        if role == Role.AccessibleTextRole:
            return sheet.title + ", fallen" * self._fallen(sheet)
        lettering = font(bold=sheet.role == "player")
        lettering.setStrikeOut(self._fallen(sheet))
        return lettering


_LOOKS = {Role.FontRole, Role.ForegroundRole, Role.AccessibleTextRole}


class CastTable(SheetTable[S]):
    """Its rows close up to keep everyone on view."""

    digit_typed = Signal(str)

    def __init__(self, rows: CastModel[S]) -> None:
        super().__init__("Cast", rows)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.verticalHeader().setMinimumSectionSize(px(_TIGHT))
        self.horizontalHeader().setMinimumSectionSize(px(28))
        rows.rowsInserted.connect(self._fit_rows)
        rows.rowsRemoved.connect(self._fit_rows)

    def sizeHint(self) -> QSize:
        rows = min(_NEVER_SCROLLED, self.rows.rowCount())
        width = sum(px(each.width or 80) for each in self.rows.columns)
        return QSize(width, self.horizontalHeader().sizeHint().height() + rows * px(_TIGHT) + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isdecimal():
            self.digit_typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def _fit_rows(self) -> None:
        share = self.viewport().height() // max(1, self.rows.rowCount())
        self.verticalHeader().setDefaultSectionSize(max(px(_TIGHT), min(px(_ROOMY), share)))
        self.updateGeometry()
