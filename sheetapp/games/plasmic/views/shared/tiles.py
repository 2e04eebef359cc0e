"""Painted buttons, and the one for something that motivity buys."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import one_line, set_tip
from sheetapp.ui.theme import colours, font, px

T = TypeVar("T")

_WRAP = int(Qt.TextFlag.TextWordWrap)


def in_rows(items: Sequence[T], most: int) -> tuple[tuple[T, ...], ...]:
    return tuple(tuple(items[i : i + most]) for i in range(0, len(items), most))


class Tile(Button):
    def __init__(self, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click)
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def nextCheckState(self) -> None:
        """A click asks for a change, and the tile then shows what came of it."""

    def paint_frame(self, painter: QPainter, dashed: bool) -> QRectF:
        c, area = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        marked = c.text if self.hasFocus() else c.accent if self.isChecked() else ""
        style = Qt.PenStyle.DashLine if dashed and not marked else Qt.PenStyle.SolidLine
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(marked or c.edge), 2 if marked else 1, style))
        lit = self.isChecked() or self.underMouse()
        painter.setBrush(QColor(c.tint if lit else c.card if dashed else c.window))
        painter.drawRoundedRect(area, 8, 8)
        return area


class Offer(NamedTuple):
    """`too_costly` means that picking it would overspend."""

    group: str
    price: int
    text: str
    chosen: bool
    too_costly: bool


class OfferTile(Tile):
    def __init__(self, height: int, on_click: Callable[[], object]) -> None:
        super().__init__(on_click)
        self._height = px(height)
        self._offer = Offer("", 0, "", False, False)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_offer(self, offer: Offer) -> None:
        self._offer = offer
        self.setChecked(offer.chosen)
        self.setAccessibleName(f"{offer.group}: {offer.text}, {offer.price} motivity")
        set_tip(self, "More than is left: give something else up." if offer.too_costly else "")
        self.updateGeometry()
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(px(110), self._height)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(80), self._height)

    def heightForWidth(self, width: int) -> int:
        room = QRect(0, 0, width - px(38) - 2, 0)
        text = QFontMetrics(font(12)).boundingRect(room, _WRAP, one_line(self._offer.text))
        return max(self._height, text.height() + px(6))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, offer = colours(), self._offer
        with QPainter(self) as painter:
            area = self.paint_frame(painter, offer.too_costly)
            coin = QRectF(area.x() + px(6), area.center().y() - px(11), px(22), px(22))
            ink = c.muted if offer.too_costly else c.accent
            painter.setPen(QPen(QColor(ink), 1.2))
            painter.setBrush(QColor(ink) if offer.chosen else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(coin)
            painter.setFont(font(12, bold=True))
            painter.setPen(QColor(c.on_accent if offer.chosen else ink))
            painter.drawText(coin, Qt.AlignmentFlag.AlignCenter, str(offer.price))
            painter.setFont(font(12))
            painter.setPen(QColor(c.muted if offer.too_costly else c.text))
            flags = int(Qt.AlignmentFlag.AlignVCenter) | _WRAP
            painter.drawText(area.adjusted(px(34), 0, -px(4), 0), flags, one_line(offer.text))
