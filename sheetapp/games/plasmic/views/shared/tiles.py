"""The painted button that slots and prices are made from."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGradient, QPainter, QPen

from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.theme import colours


class Tile(Button):
    def __init__(self, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click)
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def nextCheckState(self) -> None:
        """A click asks for a change, and the tile then shows what came of it."""

    def paint_frame(
        self, painter: QPainter, fill: QGradient | QColor, dashed: bool = False
    ) -> QRectF:
        """Paint the tile's ground and its edge, and return the area inside."""
        c, area = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        marked = c.text if self.hasFocus() else c.accent if self.isChecked() else ""
        style = Qt.PenStyle.DashLine if dashed and not marked else Qt.PenStyle.SolidLine
        edge = marked or (c.accent if self.underMouse() and self.isEnabled() else c.edge)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(edge), 2 if marked else 1, style))
        painter.setBrush(fill)
        radius = min(10, area.height() / 4)
        painter.drawRoundedRect(area, radius, radius)
        return area
