"""The odds of the roll that is being declared: its headline chances over a small chart."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from sheetapp.core.odds import Odds, percent
from sheetapp.ui.direction import directed
from sheetapp.ui.labels import tip
from sheetapp.ui.theme import colours, font, px

_CENTRED = Qt.AlignmentFlag.AlignCenter
_WRAPPED = int(Qt.TextFlag.TextWordWrap)


class OddsPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.odds = Odds()
        self.setAccessibleName("Odds")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_odds(self, odds: Odds) -> None:
        self.odds = odds
        chances = [f"{percent(each.chance)} {each.label}" for each in odds.headlines]
        words = [*chances, odds.lesser_label, self._lesser_text(), odds.axis, odds.note]
        self.setAccessibleDescription(". ".join(filter(None, words)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(380), px(150))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(240), px(124))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (bars := self.odds.bars):
            i = int((event.pos().x() - self._left()) // self._bar_width())
            text = f"{bars[i].label}: {percent(bars[i].chance)}" if 0 <= i < len(bars) else ""
            QToolTip.showText(event.globalPos(), tip(text), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            if not self.odds.headlines and not self.odds.bars:
                painter.setPen(QColor(colours().muted))
                painter.drawText(area, int(_CENTRED) | _WRAPPED, directed(self.odds.note))
                return
            area.setTop(self._paint_headlines(painter))
            painter.setFont(font(12))
            painter.setPen(QColor(colours().muted))
            if foot := directed(" · ".join(filter(None, (self.odds.axis, self.odds.note)))):
                flags = int(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom) | _WRAPPED
                painter.drawText(area, flags, foot)
                area.setBottom(painter.boundingRect(area, flags, foot).top())
            if self.odds.bars:
                self._paint_bars(painter, area)

    def _paint_headlines(self, painter: QPainter) -> int:
        """Paint the headline chances, in as many rows as they need, and return their height."""
        big, small = font(27, serif=True), font(12)
        figures = [(percent(h.chance), h.label, h.tone, big) for h in self.odds.headlines]
        if self.odds.lesser:
            figures.append((self._lesser_text(), self.odds.lesser_label, "plain", small))
        x = y = 0
        for figure, label, tone, lettering in figures:
            width = max(
                QFontMetrics(lettering).horizontalAdvance(figure),
                QFontMetrics(small).horizontalAdvance(label),
            )
            if x and x + width > self.width():
                x, y = 0, y + px(44)
            painter.setFont(lettering)
            painter.setPen(QColor(colours().of(tone)))
            painter.drawText(x, y + px(22), figure)
            painter.setFont(small)
            painter.setPen(QColor(colours().muted))
            painter.drawText(x, y + px(38), directed(label))
            x += max(width, px(64)) + px(22)
        return y + px(50) if figures else 0

    def _lesser_text(self) -> str:
        return " · ".join(f"{each.label} {percent(each.chance)}" for each in self.odds.lesser)

    def _paint_bars(self, painter: QPainter, area: QRectF) -> None:
        bars, c = self.odds.bars, colours()
        heights = [float(bar.chance) for bar in bars]
        floor, step, left = area.bottom() - px(16), self._bar_width(), self._left()
        scale = max(0, floor - area.top()) / (max(heights) or 1)
        painter.setFont(font(11))
        metrics = painter.fontMetrics()
        label_width = max(metrics.horizontalAdvance(bar.label) for bar in (bars[0], bars[-1]))
        gap = 2 if step > 24 else 1 if step > 4 else 0
        label_interval = int((label_width + px(8)) // step) + 1
        for i, (bar, chance) in enumerate(zip(bars, heights, strict=True)):
            height = max(chance * scale, 1.5 if bar.chance else 0)
            x, end = round(left + i * step), round(left + (i + 1) * step) - gap
            colour = QColor(c.edge if bar.tone == "plain" else c.of(bar.tone))
            painter.fillRect(QRectF(x, floor - height, max(1, end - x), height), colour)
            if i % label_interval == 0:
                width = metrics.horizontalAdvance(bar.label)
                start = min(max(0, (x + end - width) / 2), self.width() - width)
                painter.drawText(QRectF(start, floor, width + 1, px(16)), _CENTRED, bar.label)

    def _bar_width(self) -> float:
        return min(px(64), self.width() / len(self.odds.bars))

    def _left(self) -> float:
        return (self.width() - self._bar_width() * len(self.odds.bars)) / 2
