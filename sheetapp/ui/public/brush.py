"""The strokes that the board is painted with. Sizes are in pixels, at any text size."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from sheetapp.ui.labels import one_line
from sheetapp.ui.public.fitting import lettering, width_in_letters
from sheetapp.ui.theme import Colours

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute
_SMALLEST_SHARE = 0.55


class Brush(NamedTuple):
    painter: QPainter
    colours: Colours

    def fill(self, place: QRectF, colour: str, corner: float = 0) -> None:
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(colour))
        self.painter.drawRoundedRect(place, corner, corner)

    def write(
        self,
        place: QRectF,
        text: str,
        size: float,
        ink: str,
        side: Qt.AlignmentFlag = LEFT,
        *,
        bold: bool = False,
        serif: bool = False,
        struck: bool = False,
    ) -> None:
        """One line, which ends in … if it is too long."""
        made = lettering(size, bold, serif)
        made.setStrikeOut(struck)
        self.painter.setFont(made)
        self.painter.setPen(QColor(ink))
        mode = Qt.TextElideMode.ElideRight
        line = QFontMetricsF(made).elidedText(one_line(text), mode, place.width() + 1)
        flags = int(side | Qt.AlignmentFlag.AlignVCenter) | int(Qt.TextFlag.TextDontClip)
        self.painter.drawText(place, flags, line)

    def write_to_fit(self, place: QRectF, text: str, size: float, ink: str, **style: bool) -> None:
        """One line, which shrinks some way before it is cut short."""
        wide = width_in_letters(one_line(text), style.get("bold", False), style.get("serif", False))
        fitted = max(size * _SMALLEST_SHARE, min(size, place.width() / (wide * 1.03 + 0.01)))
        self.write(place, text, fitted, ink, LEFT, **style)
