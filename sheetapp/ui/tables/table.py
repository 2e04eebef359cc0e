"""The view that every table starts from."""

from typing import Generic, TypeVar

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView

from sheetapp.core.tables.columns import Column
from sheetapp.ui.reflow import WANTED
from sheetapp.ui.tables.delegate import CellDelegate
from sheetapp.ui.tables.models import RowsModel
from sheetapp.ui.theme import px

T = TypeVar("T")
Select = QItemSelectionModel.SelectionFlag
_LEAST_COLUMN, _SCROLLED_COLUMN = 96, 130
_LETTER = 8  # of a heading


class Table(QTableView, Generic[T]):
    """Shows a `RowsModel`. It fills its room or, with `fit`, is as tall as up to that many rows."""

    picked = Signal()  # the selection changed

    def __init__(self, name: str, rows: RowsModel[T], fit: int = 0) -> None:
        super().__init__()
        self.rows = rows
        self.cells = CellDelegate(self, rows)
        self._fit = fit
        self._tight, self._given = False, 0
        self.setAccessibleName(name)
        self.setModel(rows)
        self.setItemDelegate(self.cells)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(28))
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        for i, each in enumerate(rows.columns):
            if each.width:
                header.resizeSection(i, px(each.width))
            else:
                header.setSectionResizeMode(i, QHeaderView.ResizeMode.Stretch)
        self.setProperty(WANTED, min(self._least_width(), px(440)))
        self.selectionModel().selectionChanged.connect(self.picked)
        if fit:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            rows.rowsInserted.connect(self.updateGeometry)
            rows.rowsRemoved.connect(self.updateGeometry)

    def selected(self) -> list[int]:
        """The selected positions, read from ranges: `selectedRows` asks about every cell."""
        ranges = self.selectionModel().selection()
        spans = (ranges.at(i) for i in range(ranges.count()))
        rows = {i for span in spans if span.isValid() for i in range(span.top(), span.bottom() + 1)}
        return sorted(rows - {len(self.rows.rows)})

    def selected_rows(self) -> list[T]:
        return [self.rows.rows[i] for i in self.selected()]

    def select_rows(self, positions: list[int]) -> None:
        """Select these rows alone, with the cursor on the first."""
        if not positions:
            return
        selection, wanted = QItemSelection(), set(positions)
        ends = sorted(i for i in wanted if i + 1 not in wanted)
        for first, last in zip(sorted(i for i in wanted if i - 1 not in wanted), ends, strict=True):
            selection.select(self.rows.index(first, 0), self.rows.index(last, 0))
        cursor = self.rows.index(positions[0], max(0, self.currentIndex().column()))
        self.selectionModel().setCurrentIndex(cursor, Select.NoUpdate)
        self.selectionModel().select(selection, Select.ClearAndSelect | Select.Rows)

    def sizeHint(self) -> QSize:
        if not self._fit:
            return super().sizeHint()
        rows = min(self._fit, self.model().rowCount()) * self.verticalHeader().defaultSectionSize()
        bar = self.horizontalScrollBar().sizeHint().height() if self._tight else 0
        return QSize(px(200), self.horizontalHeader().sizeHint().height() + rows + bar + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(120), self.sizeHint().height()) if self._fit else super().minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _least_width(self) -> int:
        return sum(px(each.width or each.least or _LEAST_COLUMN) for each in self.rows.columns)

    def _share_width(self) -> None:
        """Columns with no width of their own share what is spare.

        With too little, wide columns of words give way. If that is not enough, it scrolls.
        """
        columns, modes = self.rows.columns, QHeaderView.ResizeMode
        slack = {
            i: px(each.width - least)
            for i, each in enumerate(columns)
            if each.kind in ("text", "choice") and each.width > (least := _least(each))
        }
        short, most = max(0, self._least_width() - self.width()), sum(slack.values())
        if (given := min(short, most)) != self._given:
            self._given = given
            for i, own in slack.items():
                self.setColumnWidth(i, px(columns[i].width) - own * given // most)
        if (tight := short > most) == self._tight:
            return
        self._tight = tight
        for i in (i for i, each in enumerate(columns) if not each.width):
            self.horizontalHeader().setSectionResizeMode(i, modes.Fixed if tight else modes.Stretch)
            if tight:
                self.setColumnWidth(i, px(max(_SCROLLED_COLUMN, columns[i].least)))
        self.updateGeometry()


def _least(column: Column[T]) -> int:
    return max(_LEAST_COLUMN, column.least, _LETTER * (len(column.title) + 1))
