"""The column in which a roll is declared: its choices, its odds and Roll."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.ui.controls.odds import SLIM
from sheetapp.ui.controls.roll_parts import RollParts
from sheetapp.ui.layout import Part, column
from sheetapp.ui.steady import height_at, slot
from sheetapp.ui.theme import colours, fill, px

_GAP, _TALLEST_ODDS = 4, 130


class Declaring(QWidget):
    """Roll stays at the foot. The odds grow only into what the choices leave.

    What is `above` the choices scrolls with them.
    """

    def __init__(self, roll: RollParts, *above: Part) -> None:
        super().__init__()
        self._roll, self._choices = roll, slot(*above, roll.choices)
        self._choices.widget().installEventFilter(self)
        self._choices.verticalScrollBar().rangeChanged.connect(self._redraw)
        self.setLayout(column((self._choices, 1), roll.odds, roll.bar, gap=_GAP))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_odds()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A line under choices that scroll, so that the last on view is not just cut off."""
        if self._choices.verticalScrollBar().maximum():
            with QPainter(self) as painter:
                foot = self._choices.geometry().bottom() + 1
                fill(painter, QRectF(0, foot, self.width(), 1), colours().edge)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit_odds()
        return False

    def _redraw(self) -> None:
        self.update()

    def _fit_odds(self) -> None:
        others = (self._choices.widget(), self._roll.bar)
        spare = self.height() - sum(height_at(each, self.width()) + _GAP for each in others)
        # A scroll bar makes words wrap, and could then be the only reason for itself.
        bars, fits = Qt.ScrollBarPolicy, spare - _GAP >= px(SLIM)
        self._choices.setVerticalScrollBarPolicy(
            bars.ScrollBarAlwaysOff if fits else bars.ScrollBarAsNeeded
        )
        self._roll.odds.setFixedHeight(max(px(SLIM), min(spare - _GAP, px(_TALLEST_ODDS))))
