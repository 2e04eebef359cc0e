"""The chosen spell's name, which opens its menu."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from sheetapp.games.plasmic.model import Spell
from sheetapp.games.plasmic.text import listing_notes, spell_facts
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.labels import one_line, set_tip
from sheetapp.ui.theme import colours, font, px

HEIGHT = 36


class SpellTitle(MenuButton):
    def __init__(self, items: Callable[[], Iterable[MenuItem]]) -> None:
        super().__init__("", items, name="This spell")
        self._name = self._facts = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_spell(self, spell: Spell | None) -> None:
        self._name, self._facts = (spell.title, spell_facts(spell)) if spell else ("No spell", "")
        self.setEnabled(spell is not None)
        notes = [f"{what}: {text}" for what, text in listing_notes(spell).items()] if spell else []
        set_tip(self, "\n".join((spell.title, spell.listing.effect, *notes)) if spell else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(80), px(HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, cut, room = colours(), Qt.TextElideMode.ElideRight, self.width() - px(22)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus() or (self.underMouse() and self.isEnabled()):
                painter.setPen(QPen(QColor(c.text if self.hasFocus() else c.tint), 1.5))
                painter.setBrush(QColor(c.tint))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)
            name = one_line(self._name)
            for size in (20, 18, 16):
                painter.setFont(font(size, serif=True))
                if painter.fontMetrics().horizontalAdvance(name) <= room:
                    break
            name = painter.fontMetrics().elidedText(name, cut, room)
            painter.setPen(QColor(c.text if self.isEnabled() else c.muted))
            painter.drawText(3, px(18), name)
            point = QPointF(painter.fontMetrics().horizontalAdvance(name) + px(13), px(15))
            painter.setFont(font(11))
            painter.setPen(QPen(QColor(c.muted), 1.3))
            painter.drawText(3, px(32), painter.fontMetrics().elidedText(self._facts, cut, room))
            if self.isEnabled():
                for side in (-1, 1):
                    painter.drawLine(point, point + QPointF(side * px(4), -px(4)))
