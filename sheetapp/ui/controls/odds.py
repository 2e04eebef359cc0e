"""The odds of the roll that is being declared: its headline chances beside a small chart."""

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from sheetapp.core.odds import Odds, percent
from sheetapp.ui.direction import directed
from sheetapp.ui.labels import one_line, tip
from sheetapp.ui.theme import colours, fill, font, px

TALL, SLIM = 88, 38
"""The panel's usual height, and its least."""

_CENTRED = Qt.AlignmentFlag.AlignCenter
_WRAPPED = int(Qt.TextFlag.TextWordWrap)
_LEAST_CHART, _WIDEST_CHART, _WIDEST_BAR = 96, 380, 44


class OddsPanel(QWidget):
    """Whatever has no room is in its tooltip."""

    def __init__(self) -> None:
        super().__init__()
        self.odds = Odds()
        self._chart = QRect()
        self.setAccessibleName("Odds")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_odds(self, odds: Odds) -> None:
        self.odds = odds
        chances = [f"{percent(each.chance)} {each.label}" for each in odds.headlines]
        words = [*chances, odds.lesser_label, self._lesser_text(), odds.axis, odds.note]
        self.setAccessibleDescription(". ".join(filter(None, words)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(280), px(TALL))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(160), px(SLIM))

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().event(event)
        text, bars = self.accessibleDescription(), self.odds.bars
        if bars and self._chart.contains(event.pos()):
            bar = bars[(event.pos().x() - self._chart.x()) * len(bars) // self._chart.width()]
            text = f"{bar.label}: {percent(bar.chance)}"
        QToolTip.showText(event.globalPos(), tip(text), self)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        area, odds, self._chart = self.rect(), self.odds, QRect()
        with QPainter(self) as painter:
            if not odds.headlines and not odds.bars:
                painter.setPen(QColor(colours().muted))
                painter.setFont(font(12))
                foot = int(Qt.AlignmentFlag.AlignBottom) | _WRAPPED
                painter.drawText(area.adjusted(0, 0, 0, -2), foot, directed(odds.note))
                return
            tall = self.height() >= px(58)
            beside = sum(self._widths(stacked=tall)) + px(_LEAST_CHART) <= self.width()
            stacked = tall and beside
            one_row = sum(self._widths(stacked)) - px(14) <= self.width()
            if tall or one_row:
                self._paint_foot(
                    painter, area, lines=2 if stacked and self.height() >= px(72) else 1
                )
            right, bottom = self._paint_headlines(painter, area, stacked)
            chart = area.adjusted(right, 2, 0, -2) if beside else area.adjusted(0, bottom, 0, -2)
            if odds.bars and chart.height() >= px(16):
                self._paint_bars(painter, chart)

    def _widths(self, stacked: bool) -> list[int]:
        big, small = QFontMetrics(font(24 if stacked else 18, serif=True)), QFontMetrics(font(12))
        pairs = (
            (big.horizontalAdvance(percent(each.chance)), small.horizontalAdvance(each.label))
            for each in self.odds.headlines
        )
        return [(max(pair) if stacked else sum(pair) + px(4)) + px(14) for pair in pairs]

    def _paint_headlines(self, painter: QPainter, area: QRect, stacked: bool) -> tuple[int, int]:
        """Paint each chance over its label or before it. Returns where they end."""
        x, y = 0, area.bottom() - px(22) if stacked else px(16)
        for each, width in zip(self.odds.headlines, self._widths(stacked), strict=True):
            if x and x + width - px(14) > self.width():
                x, y = 0, y + px(19)
            painter.setFont(font(24 if stacked else 18, serif=True))
            painter.setPen(QColor(colours().of(each.tone)))
            painter.drawText(x, y, figure := percent(each.chance))
            after = painter.fontMetrics().horizontalAdvance(figure) + px(4)
            painter.setFont(font(12))
            painter.setPen(QColor(colours().muted))
            spot = (x, y + px(16)) if stacked else (x + after, y)
            painter.drawText(*spot, directed(each.label))
            x += width
        return x, y + px(6)

    def _paint_foot(self, painter: QPainter, area: QRect, lines: int) -> None:
        """Paint the small print at the foot of the area, and take that much from it."""
        odds = self.odds
        lesser = f"{odds.lesser_label}: {self._lesser_text()}" if odds.lesser else ""
        first = " · ".join(filter(None, (odds.axis, odds.note)))
        texts = [one_line(each[:1].upper() + each[1:]) for each in (first, lesser) if each]
        painter.setFont(font(11))
        painter.setPen(QColor(colours().muted))
        metrics = painter.fontMetrics()
        if lines > 1 and len(texts) == 1 and metrics.horizontalAdvance(texts[0]) > area.width():
            texts = [one_line(odds.axis), one_line(odds.note)] if odds.axis and odds.note else texts
        for text in reversed(texts if lines > 1 else [" · ".join(texts)]):
            area.setBottom(area.bottom() - metrics.height())
            shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
            painter.drawText(0, area.bottom() + metrics.ascent(), shown)

    def _lesser_text(self) -> str:
        return " · ".join(f"{each.label} {percent(each.chance)}" for each in self.odds.lesser)

    def _paint_bars(self, painter: QPainter, area: QRect) -> None:
        bars, c = self.odds.bars, colours()
        area.setWidth(min(area.width(), px(min(_WIDEST_BAR * len(bars), _WIDEST_CHART))))
        self._chart = area
        heights = [float(bar.chance) for bar in bars]
        labelled = area.height() >= px(36)
        floor, step = area.bottom() - (px(13) if labelled else 0), area.width() / len(bars)
        scale = (floor - area.top()) / (max(heights) or 1)
        painter.setFont(font(10))
        painter.setPen(QColor(c.muted))
        metrics = painter.fontMetrics()
        label_width = max(metrics.horizontalAdvance(bar.label) for bar in (bars[0], bars[-1]))
        gap = 2 if step > 24 else 1 if step > 4 else 0
        label_interval = int((label_width + px(8)) // step) + 1
        zero = next((i for i, bar in enumerate(bars) if bar.label == "0"), 0)
        for i, (bar, chance) in enumerate(zip(bars, heights, strict=True)):
            height = max(chance * scale, 1.5 if bar.chance else 0)
            x, end = round(area.x() + i * step), round(area.x() + (i + 1) * step) - gap
            bar_area = QRectF(x, floor - height, max(1, end - x), height)
            fill(painter, bar_area, c.edge if bar.tone == "plain" else c.of(bar.tone))
            if labelled and (i - zero) % label_interval == 0:
                width = metrics.horizontalAdvance(bar.label)
                start = min(max(0, (x + end - width) / 2), self.width() - width)
                painter.drawText(QRectF(start, floor, width + 1, px(14)), _CENTRED, bar.label)
