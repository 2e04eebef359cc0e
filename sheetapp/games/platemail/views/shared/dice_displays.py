"""The faces that pass, painted as dice."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.ui.controls.dice import paint_d6
from sheetapp.ui.theme import colours, font, px


class Needs(QWidget):
    """A line for each pool: what its dice must show, with the faces that pass drawn solid."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: dict[str, int] = {}
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_needs(self, needs: Mapping[str, int]) -> None:
        lines = {f"{name} needs {_need_text(need)}": need for name, need in needs.items()}
        if lines != self._lines:
            self._lines = lines
            self.setAccessibleName(". ".join(lines))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(240), px(22) * len(self._lines))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, step = colours(), px(22)
        with QPainter(self) as painter:
            painter.setFont(font(bold=True))
            painter.setPen(QColor(c.text))
            words = max(map(painter.fontMetrics().horizontalAdvance, ("", *self._lines))) + px(8)
            for i, (text, need) in enumerate(self._lines.items()):
                line = QRectF(0, i * step, self.width(), step)
                painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, text)
                for face in range(1, 7) if words + 6 * step <= self.width() else ():
                    place = QRectF(words + (face - 1) * step, line.top() + 1, step - 2, step - 2)
                    ink = c.of("good") if face >= min(6, need) else c.muted
                    paint_d6(painter, place, face, ink, face >= need)


def _need_text(need: int) -> str:
    if need > 6:
        return f"{need - 5} sixes running"
    return f"{need}+" if need < 6 else "a 6"
