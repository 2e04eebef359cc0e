"""A row that folds into a column when the text is large or the window narrow."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from sheetapp.ui.layout import box, row


class Folding(QWidget):
    """Two halves, side by side for as long as both fit. `shares` divide the spare room."""

    def __init__(self, first: QLayout, second: QLayout, shares: tuple[int, int] = (1, 1)) -> None:
        super().__init__()
        self._halves = (box(first), box(second))
        self._row = row(*zip(self._halves, shares, strict=True))
        self._row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._row)

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._least()), super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            fits = sum(self._least()) + self._row.spacing() <= self.width()
            ways = QBoxLayout.Direction
            self._row.setDirection(ways.LeftToRight if fits else ways.TopToBottom)
        return super().event(event)

    def _least(self) -> list[int]:
        return [max(0, half.minimumSizeHint().width()) for half in self._halves]
