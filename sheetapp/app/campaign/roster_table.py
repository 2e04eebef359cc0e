"""The roster's table: the widths of its columns, and its keys."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QHeaderView

from sheetapp.app.campaign.roster_model import RosterModel
from sheetapp.app.campaign.selection import delete
from sheetapp.ui.tables.sheets import SheetTable
from sheetapp.ui.theme import font, px

_LEAST = {"Name": 148, "Tags": 68}
_SAMPLE = 30  # rows, whose text decides the widths of the columns


class RosterTable(SheetTable[Any]):
    def __init__(self, rows: RosterModel) -> None:
        super().__init__("Roster", rows)
        self._session = rows.items.session
        self._least: list[int] = []
        self._wanted: list[int] = []
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setMinimumHeight(px(140))
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setMinimumSectionSize(px(28))
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        self.setSortingEnabled(True)
        rows.rowsInserted.connect(self.fit_columns)
        self.delete_wanted.connect(lambda: delete(self, self._session, self.ids()))

    def fit_columns(self) -> None:
        """Size the columns to the text of the first rows, unless a cell is being edited."""
        if self.state() == SheetTable.State.EditingState and self._wanted:
            return
        text, title = self.fontMetrics(), QFontMetrics(font(11, bold=True))
        self._least, self._wanted = [], []
        for each in self.rows.columns:
            least = title.horizontalAdvance(each.title.upper()) + px(20)
            texts = [each.text(sheet)[:40] for sheet in self.rows.rows[:_SAMPLE]]
            widths = sorted(map(text.horizontalAdvance, texts)) or [0]
            usual = widths[len(widths) * 9 // 10 - 1]  # one long text counts only so far
            wanted = max(usual, min(widths[-1], px(110))) + px(20)
            least = max(least, px(120 if each.kind == "meter" else _LEAST.get(each.title, 0)))
            self._least.append(max(least, min(wanted, px(64))))  # a number is never cut short
            self._wanted.append(max(least, wanted))
        self._share_width()

    def _share_width(self) -> None:
        """Divide the width among the columns. The widest shrink first."""
        shown = [i for i in range(len(self._wanted)) if not self.isColumnHidden(i)]
        room, widths = self.viewport().width(), {}
        for cap in range(max(self._wanted, default=0), 0, -4):
            widths = {i: max(self._least[i], min(self._wanted[i], cap)) for i in shown}
            if sum(widths.values()) <= room:
                break
        spare = max(0, room - sum(widths.values()))
        roomy = [i for i in shown if self.rows.columns[i].kind in ("text", "choice")]
        for i, width in widths.items():
            self.setColumnWidth(i, width + spare // len(roomy) if i in roomy else width)
