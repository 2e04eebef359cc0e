"""A current value against its full one: as a bar, a big number, or pips."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.core.journal import Tone
from sheetapp.core.record import MAX_NUMBER, Refused
from sheetapp.core.text import parse_whole
from sheetapp.state.ref import Ref
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.layout import row
from sheetapp.ui.theme import colours, font, px


def paint_meter(painter: QPainter, bar: QRectF, now: int, full: int) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    share = min(1, now / full) if full > 0 and now > 0 else 0
    for colour, width in ((colours().line, bar.width()), (colours().accent, bar.width() * share)):
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(QRectF(bar.x(), bar.y(), width, bar.height()), 4, 4)
    painter.restore()


class Meter(QWidget):
    """A bar, for a ref that gives the current value and the full one."""

    def __init__(self, ref: Ref[tuple[int, int]], name: str) -> None:
        super().__init__()
        self._name = name
        self.setFixedHeight(8)
        ref.watch(self, self._show)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_meter(painter, QRectF(self.rect()), *self._value)

    def _show(self, value: tuple[int, int]) -> None:
        self._value = value
        self.setAccessibleName(f"{self._name}: {value[0]} of {value[1]}")
        self.update()


class Amount(QWidget):
    """A box for a number, with a button for each of its `uses`. Enter presses the first."""

    def __init__(
        self, session: Session[Any], name: str, *uses: tuple[str, Callable[[int], bool]]
    ) -> None:
        super().__init__()
        self._session = session
        self.line = Line(name, "0")
        self.line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.line.setMinimumWidth(px(46))
        self.line.setMaximumWidth(px(58))
        self.line.returnPressed.connect(lambda: self._use(uses[0][1]))
        self.setLayout(row(self.line, *(self._button(*use) for use in uses)))
        self.setFocusProxy(self.line)

    def value(self) -> int | None:
        """What is typed, if it is an amount, for showing its effects beforehand."""
        try:
            return self._parse()
        except Refused:
            return None

    def _button(self, text: str, use: Callable[[int], bool]) -> Button:
        return Button(text, lambda: self._use(use))

    def _parse(self) -> int:
        if not 0 < (amount := parse_whole(self.line.text())) <= MAX_NUMBER:
            raise Refused(f"Type a number from 1 to {MAX_NUMBER:,}.")
        return amount

    def _use(self, use: Callable[[int], bool]) -> None:
        try:
            if use(self._parse()):
                self.line.clear()
        except Refused as refusal:
            self._session.refused.emit(str(refusal))
            self.line.setFocus()


class Pips(QWidget):
    """A track of circles, `filled` of `size`. A track too long for its room shows as numbers.

    If it is `editable`, a click or the arrow keys emit the new count through `edited`.
    """

    edited = Signal(object)

    def __init__(self, name: str, editable: bool = False, tone: Tone = "plain") -> None:
        super().__init__()
        self._name, self._tone = name, tone
        self._filled = self._size = 0
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if editable else Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not editable)

    def set_pips(self, filled: int, size: int) -> None:
        self._filled, self._size = filled, size
        self.setAccessibleName(f"{self._name}: {filled} of {size}")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(max(px(44), min(self._size, 20) * px(15) + 2), px(18))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(44), px(18))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._fits() and (count := int(event.position().x() // self._step()) + 1) <= self._size:
            self.edited.emit(count - 1 if count == self._filled else count)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click, which would take back the first."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        if event.key() not in steps:
            super().keyPressEvent(event)
        elif 0 <= (count := self._filled + steps[event.key()]) <= self._size:
            self.edited.emit(count)

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        colour = QColor(c.accent if self._tone == "plain" else c.of(self._tone))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QPen(QColor(c.text), 1.5))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 5, 5)
            painter.setPen(QPen(colour, 1.4))
            if not self._fits():
                painter.setFont(font(bold=True))
                text = f"{self._filled} / {self._size}"
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)
                return
            step = self._step()
            for i in range(self._size):
                painter.setBrush(colour if i < self._filled else Qt.BrushStyle.NoBrush)
                centre = QPointF(1 + step * (i + 0.5), self.height() / 2)
                painter.drawEllipse(centre, step / 3, step / 3)

    def _step(self) -> float:
        return min(px(15), (self.width() - 2) / max(1, self._size))

    def _fits(self) -> bool:
        return self._step() >= px(8)
