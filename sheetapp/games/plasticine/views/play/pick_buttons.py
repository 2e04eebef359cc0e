"""The buttons that choose what to roll: a tile for an attribute, and a row for the rest."""

from msgspec import Struct
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from sheetapp.core.journal import Tone
from sheetapp.games.plasticine.model.power import PartKind
from sheetapp.games.plasticine.text import VARIANT
from sheetapp.games.plasticine.views.shared.art import paint_burst, paint_sign
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import one_line, set_tip
from sheetapp.ui.theme import colours, font, px

_LEFT = Qt.AlignmentFlag.AlignLeft
_RIGHT = Qt.AlignmentFlag.AlignRight
_CENTRE = Qt.AlignmentFlag.AlignHCenter


class Caption(Struct, frozen=True):
    """What a button shows. `tone` colours the `detail`, and `about` is the tooltip.

    `kind` gives a row its sign, and `key` is the digit that picks it, or 0.
    """

    title: str
    dice: str
    detail: str = ""
    about: str = ""
    tone: Tone = "plain"
    kind: PartKind | None = None
    key: int = 0


class _Pick(Button):
    def __init__(self, caption: Ref[Caption]) -> None:
        super().__init__("")
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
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

    def _frame(self, painter: QPainter) -> None:
        c, chosen = colours(), self.isChecked()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(c.tint if chosen or self.underMouse() else c.card))
        edge = c.text if self.hasFocus() else c.accent if chosen else c.card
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
    """An attribute's dice on a burst: over its name, or beside it where height is scarce."""

    def __init__(self, caption: Ref[Caption], clay: str) -> None:
        self._clay, self._compact = clay, False
        super().__init__(caption)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def set_compact(self, compact: bool) -> None:
        self._compact = compact
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(px(60), px(50 if self._compact else 84))

    def heightForWidth(self, width: int) -> int:
        least = self.sizeHint().height()
        return least if self._compact else max(least, min(width * 3 // 4, px(132)))

    def paintEvent(self, event: QPaintEvent) -> None:
        caption, c, room = self.caption, colours(), QRectF(self.rect()).adjusted(4, 3, -4, -3)
        title = f"✓ {caption.title}" if self.isChecked() else caption.title
        beside = self._compact and room.width() >= px(100)
        with QPainter(self) as painter:
            self._frame(painter)
            if beside:
                spare = max(0, room.width() - room.height() * 1.8 - px(48)) / 2
                room.adjust(spare, 0, -spare, 0)
                words = QRectF(room.right() - px(46), room.center().y() - px(15), px(46), px(15))
                room.setRight(words.left())
            else:
                lines = 1 if self._compact else 2
                words = QRectF(room.x(), room.bottom() - lines * px(15), room.width(), px(15))
                room.setBottom(words.top())
            _write(painter, words, title, font(12, bold=True), c.text, _CENTRE)
            if beside or not self._compact:
                below = words.translated(0, px(14))
                _write(painter, below, caption.detail, font(11), self._detail_colour(), _CENTRE)
            if not self._compact:
                corner = QRectF(px(7), px(4), px(12), px(14))
                _write(painter, corner, str(caption.key), font(10), c.muted, _LEFT)
            self._paint_dice(painter, room)

    def _paint_dice(self, painter: QPainter, room: QRectF) -> None:
        spare = max(0, room.width() - room.height() * 1.8) / 2
        room = room.adjusted(spare, 0, -spare, 0)
        paint_burst(painter, room, self._clay, self.caption.key)
        figure = font(serif=True)
        figure.setPixelSize(100)
        wanted = max(map(QFontMetrics(figure).horizontalAdvance, (self.caption.dice, "3d6+")))
        figure.setPixelSize(int(min(room.height() * 0.46, 66 * room.width() / wanted)))
        _write(painter, room.translated(-1, -1), self.caption.dice, figure, "#fff", _CENTRE)


class PickRow(_Pick):
    def sizeHint(self) -> QSize:
        return QSize(px(120), px(38 if self.caption.detail else 26))

    def paintEvent(self, event: QPaintEvent) -> None:
        caption, c = self.caption, colours()
        first = QRectF(px(28), px(4), self.width() - px(35), px(18))
        taken = QFontMetrics(font(bold=True)).horizontalAdvance(caption.dice) + px(6)
        with QPainter(self) as painter:
            self._frame(painter)
            paint_sign(painter, QRectF(px(7), px(5), px(15), px(15)), caption.kind)
            name = font(bold=self.isChecked())
            _write(painter, first.adjusted(0, 0, -taken, 0), caption.title, name, c.text, _LEFT)
            _write(painter, first, caption.dice, font(bold=True), c.accent, _RIGHT)
            second = first.translated(0, px(14))
            _write(painter, second, caption.detail, font(11), self._detail_colour(), _LEFT)
            if caption.key:
                under_sign = QRectF(px(7), second.y(), px(15), second.height())
                _write(painter, under_sign, str(caption.key), font(10), c.muted, _CENTRE)
