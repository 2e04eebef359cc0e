"""The view that every table starts from."""

from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractItemModel, QSize, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView

from sheetapp.ui.tables.delegate import CellDelegate, source_index
from sheetapp.ui.tables.models import RowsModel
from sheetapp.ui.theme import px

T = TypeVar("T")


class Table(QTableView, Generic[T]):
    """Shows a `RowsModel`. It fills its room or, with `fit`, is as tall as up to that many rows."""

    picked = Signal()  # the selection changed

    def __init__(
        self, name: str, rows: RowsModel[T], fit: int = 0, proxy: QAbstractItemModel | None = None
    ) -> None:
        super().__init__()
        self.rows = rows
        self._fit = fit
        self.setAccessibleName(name)
        self.setModel(proxy or rows)
        self.setItemDelegate(CellDelegate(self, rows))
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
        for i, each in enumerate(rows.columns):
            if each.width:
                header.resizeSection(i, px(each.width))
            else:
                header.setSectionResizeMode(i, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().selectionChanged.connect(self.picked)
        if fit:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            self.model().rowsInserted.connect(self.updateGeometry)
            self.model().rowsRemoved.connect(self.updateGeometry)

    def selected(self) -> list[int]:
        """The selected rows, as positions in the list."""
        return sorted(source_index(index).row() for index in self.selectionModel().selectedRows())

    def sizeHint(self) -> QSize:
        if not self._fit:
            return super().sizeHint()
        rows = min(self._fit, self.model().rowCount()) * self.verticalHeader().defaultSectionSize()
        return QSize(px(200), self.horizontalHeader().sizeHint().height() + rows + 2)

    def minimumSizeHint(self) -> QSize:
        width = sum(px(each.width or 60) for each in self.rows.columns)
        return QSize(width, self.sizeHint().height()) if self._fit else super().minimumSizeHint()
