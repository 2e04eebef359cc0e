"""A button with a small drawing, in place of its caption or before it."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.keys import native_name
from sheetapp.ui.labels import set_tip
from sheetapp.ui.theme import colours, px

Icon = Literal["library", "journal", "back", "find"]

# Strokes on a square of 16, each from one x and y to another.
_STROKES: dict[Icon, tuple[tuple[int, int, int, int], ...]] = {
    "library": ((2, 4, 14, 4), (2, 8, 14, 8), (2, 12, 14, 12)),
    "journal": ((6, 5, 10, 5), (6, 8, 10, 8), (6, 11, 8, 11)),
    "find": ((10, 10, 14, 14),),
    "back": ((3, 8, 13, 8), (3, 8, 7, 4), (3, 8, 7, 12)),
}


class IconButton(Button):
    def __init__(
        self, icon: Icon, name: str, on_click: Callable[[], object], key: str = ""
    ) -> None:
        super().__init__("", on_click, name=name)
        self._icon = icon
        self.setProperty("look", "icon")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        if key:  # which Tab need not stop for
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            set_tip(self, f"{name} ({native_name(key)})")

    def sizeHint(self) -> QSize:
        width = super().sizeHint().width() if self.text() else px(16) + 14
        return QSize(width, px(16) + 10)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(7, (self.height() - px(16)) / 2)
            painter.scale(px(16) / 16, px(16) / 16)
            pen = QPen(QColor(colours().text), 1.3)
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            painter.setPen(pen)
            for stroke in _STROKES[self._icon]:
                painter.drawLine(*stroke)
            if self._icon == "journal":
                painter.drawRoundedRect(QRectF(3, 1.5, 10, 13), 1.5, 1.5)
            elif self._icon == "find":
                painter.drawEllipse(QRectF(2, 2, 9.5, 9.5))
