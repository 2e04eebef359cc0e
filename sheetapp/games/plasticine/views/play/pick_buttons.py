"""The buttons that choose what to roll: a tile for an attribute, and a row for the rest."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from sheetapp.core.journal import Tone
from sheetapp.games.plasticine.text import VARIANT
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import one_line, set_tip
from sheetapp.ui.theme import colours, font, px

_LEFT = Qt.AlignmentFlag.AlignLeft
_RIGHT = Qt.AlignmentFlag.AlignRight
_CENTRE = Qt.AlignmentFlag.AlignHCenter


class Caption(NamedTuple):
    """What a button shows. `tone` colours the `detail`, and `about` is the tooltip.

    `brief` stands for the `dice` where they would crowd out the title.
    """

    title: str
    dice: str
    detail: str = ""
    about: str = ""
    tone: Tone = "plain"
    brief: str = ""


class _Pick(Button):
    def __init__(self, caption: Ref[Caption]) -> None:
        super().__init__("")
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        caption.watch(self, self._show)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _show(self, caption: Caption) -> None:
        self.caption = caption
        self.setAccessibleName(
            ", ".join(filter(None, (f"Roll {caption.title.removeprefix(VARIANT)}", caption.dice)))
        )
        set_tip(self, caption.about)
        self.updateGeometry()
        self.update()

    def _frame(self, painter: QPainter, outlined: bool) -> None:
        c, chosen = colours(), self.isChecked()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(c.tint if chosen or self.underMouse() else c.card))
        edge = c.text if self.hasFocus() else c.accent if chosen else c.edge if outlined else c.card
        painter.setPen(QPen(QColor(edge), 2 if chosen or self.hasFocus() else 1))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 7, 7)

    def _detail_colour(self) -> str:
        return colours().muted if self.caption.tone == "plain" else colours().of(self.caption.tone)


def _write(
    painter: QPainter, place: QRectF, text: str, lettering: QFont, ink: str, side: Qt.AlignmentFlag
) -> None:
    mode = Qt.TextElideMode.ElideRight
    painter.setFont(lettering)
    painter.setPen(QColor(ink))
    shown = QFontMetrics(lettering).elidedText(one_line(text), mode, int(place.width()))
    painter.drawText(place, side | Qt.AlignmentFlag.AlignVCenter, shown)


class Tile(_Pick):
    def sizeHint(self) -> QSize:
        return QSize(px(68), px(68))

    def paintEvent(self, event: QPaintEvent) -> None:
        def line(top: int, height: int) -> QRectF:
            return QRectF(4, px(top), self.width() - 8, px(height))

        caption, c = self.caption, colours()
        wanted = QFontMetrics(font(27, serif=True)).horizontalAdvance(caption.dice)
        figure = font(min(27, 27 * (self.width() - 14) // wanted), serif=True)
        with QPainter(self) as painter:
            self._frame(painter, True)
            _write(painter, line(4, 16), caption.title, font(12, bold=True), c.accent, _CENTRE)
            _write(painter, line(17, 32), caption.dice, figure, c.text, _CENTRE)
            _write(painter, line(47, 16), caption.detail, font(11), self._detail_colour(), _CENTRE)


class PickRow(_Pick):
    def sizeHint(self) -> QSize:
        return QSize(px(140), px(42 if self.caption.detail else 26))

    def paintEvent(self, event: QPaintEvent) -> None:
        caption, c = self.caption, colours()
        first = QRectF(px(8), px(4), self.width() - px(16), px(18))
        measure = QFontMetrics(font(bold=True)).horizontalAdvance
        crowded = measure(caption.title + caption.dice) + px(8) > first.width()
        dice = caption.brief if crowded and caption.brief else caption.dice
        taken = min(measure(dice) + px(8), first.width() * 0.6)
        with QPainter(self) as painter:
            self._frame(painter, False)
            name = font(bold=self.isChecked())
            _write(painter, first.adjusted(0, 0, -taken, 0), caption.title, name, c.text, _LEFT)
            right = first.adjusted(first.width() - taken, 0, 0, 0)
            _write(painter, right, dice, font(bold=True), c.accent, _RIGHT)
            second = first.translated(0, px(16))
            _write(painter, second, caption.detail, font(11), self._detail_colour(), _LEFT)
