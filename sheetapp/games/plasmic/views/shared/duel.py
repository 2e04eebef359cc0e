"""A picture of a contest: each side's dice, with the spell between them."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.games.plasmic.model import Spell
from sheetapp.games.plasmic.rules.dice import Side, dice_count
from sheetapp.games.plasmic.views.shared.plasmid import paint_plasmid
from sheetapp.ui.controls.dice import paint_die
from sheetapp.ui.labels import one_line
from sheetapp.ui.theme import colours, font, px


class Duel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._sides: tuple[Side | None, ...] = ()
        self._spell, self._faces = Spell(), 6
        self.setFixedHeight(px(84))

    def show_sides(self, faces: int, ours: Side, theirs: Side | None, spell: Spell | None) -> None:
        """With no `spell`, it is drawn as an outline."""
        self._faces, self._sides, self._spell = faces, (ours, theirs), spell or Spell()
        self.setAccessibleName(" against ".join(side.label for side in (ours, theirs) if side))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, area, middle = colours(), QRectF(self.rect()), px(84)
        half = (area.width() - middle) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(c.window))
            painter.drawRoundedRect(area, 10, 10)
            paint_plasmid(painter, QRectF(half, px(10), middle, px(64)), self._spell)
            for side, left, ink in zip(
                self._sides, (0, half + middle), (c.accent, c.bad), strict=False
            ):
                if side:
                    self._paint_side(painter, QRectF(left + 4, px(6), half - 8, px(72)), side, ink)

    def _paint_side(self, painter: QPainter, area: QRectF, side: Side, ink: str) -> None:
        count = dice_count(side)
        step = min(px(36), area.width() / count)
        for i in range(count):
            place = QRectF(area.center().x() + step * (i - count / 2), area.y(), step, px(36))
            paint_die(painter, place, self._faces, f"d{self._faces}", ink)
        keeps = "" if count == 1 else ": keep the highest" if side.rating else ": keep the lower"
        lines = (
            (side.name, 12, True, colours().text),
            (side.strength + keeps, 11, False, colours().muted),
        )
        for i, (text, size, bold, colour) in enumerate(lines):
            painter.setFont(font(size, bold))
            painter.setPen(QColor(colour))
            cut = Qt.TextElideMode.ElideRight
            shown = painter.fontMetrics().elidedText(one_line(text), cut, int(area.width()))
            painter.drawText(
                area.adjusted(0, px(39 + 16 * i), 0, 0), Qt.AlignmentFlag.AlignHCenter, shown
            )
