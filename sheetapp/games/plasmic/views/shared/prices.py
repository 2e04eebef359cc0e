"""A category's options in a paragraph, with their prices picked out."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.games.plasmic.model import Option
from sheetapp.ui.labels import one_line
from sheetapp.ui.theme import colours, font, px


class Prices(QWidget):
    """It is painted, since a label that could show bold would also read a user's markup."""

    def __init__(self) -> None:
        super().__init__()
        self._options: tuple[Option, ...] = ()
        self._heights: dict[int, int] = {}  # by width, since a layout asks again and again
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_options(self, options: tuple[Option, ...]) -> None:
        if options != self._options:
            self._options, self._heights = options, {}
            self.setAccessibleName("; ".join(f"{o.text}, {o.price} motivity" for o in options))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(15))

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = px(15) * self._lay_out(width).lineCount()
        return self._heights[width]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(colours().text))
            self._lay_out(self.width()).draw(painter, QPointF())

    def _lay_out(self, width: int) -> QTextLayout:
        text, marks = "", []
        for option in self._options:
            mark = QTextLayout.FormatRange()
            mark.start, mark.length = len(text.encode("utf-16-le")) // 2, len(str(option.price))
            mark.format.setFont(font(12, bold=True))
            mark.format.setForeground(QColor(colours().accent))
            marks.append(mark)
            text += f"{option.price}\N{NO-BREAK SPACE}{one_line(option.text)}    "
        layout, wrapping = QTextLayout(text, font(12)), QTextOption()
        wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(wrapping)
        layout.setFormats(marks)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, line.lineNumber() * px(15)))
        layout.endLayout()
        return layout
