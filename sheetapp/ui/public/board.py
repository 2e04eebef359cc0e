"""The public view, drawn to be read across a room at any size."""

from math import sqrt

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.core.direction import isolated, starts_rtl
from sheetapp.core.game import Info
from sheetapp.core.public import PublicRoll, PublicView
from sheetapp.core.standing import TURN_WORDS
from sheetapp.ui.public import fitting
from sheetapp.ui.public.brush import RIGHT, Brush
from sheetapp.ui.public.people import paint_people, row_width, state_text
from sheetapp.ui.public.rolls import paint_rolls
from sheetapp.ui.theme import theme_for

_LONGEST_TEXT = 6000


class PublicBoard(QWidget):
    """It is dark in any theme, as a television should be, and has the accent of `info`'s game."""

    def __init__(self, info: Info) -> None:
        super().__init__()
        self.info, self.view = info, PublicView()
        self.corner = 0  # the radius of its corners
        self.setAccessibleName("What the players see")

    def show_view(self, view: PublicView) -> None:
        if view != self.view:
            self.view = view
            self.setAccessibleDescription("\n".join(filter(None, self._lines())))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(640, 360)

    def paintEvent(self, event: QPaintEvent) -> None:
        view, width, height = self.view, self.width(), self.height()
        unit = min(sqrt(width * height) / 36, width / 26, height / 20)
        room = QRectF(self.rect()).adjusted(unit * 1.4, unit, -unit * 1.4, -unit)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            brush = Brush(painter, theme_for(self.info, dark=True).colours)
            brush.fill(QRectF(self.rect()), brush.colours.window, self.corner)
            self._paint_heading(brush, _cut(room, unit * 2.4, unit * 0.7), unit)
            if view.rolls:
                tall = unit * (4.4 if width > height else 6)
                paint_rolls(brush, _cut(room, -tall, unit * 0.7), unit, view.rolls)
            self._paint_body(brush, room, unit)

    def _heading(self) -> tuple[str, str]:
        view = self.view
        session = f"Session {view.session}" if view.session else ""
        aside = f"Round {view.round}" if view.round else session if view.scene else ""
        return view.scene or session or self.info.title, aside

    def _paint_heading(self, brush: Brush, place: QRectF, unit: float) -> None:
        (title, aside), c = self._heading(), brush.colours
        taken = fitting.width_in_letters(aside, bold=True) * unit * 1.2 + unit if aside else 0
        ink = c.accent if self.view.round else c.muted
        brush.write(place, aside, unit * 1.2, ink, RIGHT, bold=True)
        brush.write_to_fit(place.adjusted(0, 0, -taken, 0), title, unit * 2.2, c.text, serif=True)

    def _paint_body(self, brush: Brush, room: QRectF, unit: float) -> None:
        view, text = self.view, self.view.read_aloud
        text = f"{text[:_LONGEST_TEXT]}…" if text[_LONGEST_TEXT:] else text
        text = isolated(text, text.splitlines())
        count = len(view.people) + bool(view.more_people)
        body = fitting.body(room, unit, text, count, row_width(view.people))
        if text:
            place = body.text.adjusted(unit, 0, 0, 0)
            tall = min(place.height(), fitting.text_height(text, body.text_size, place.width()))
            bar = QRectF(body.text.left(), place.top(), unit * 0.16, tall)
            brush.fill(bar, brush.colours.accent, unit * 0.08)
            side = Qt.AlignmentFlag.AlignRight if starts_rtl(text) else Qt.AlignmentFlag.AlignLeft
            brush.painter.setFont(fitting.lettering(body.text_size))
            brush.painter.setPen(QColor(brush.colours.text))
            brush.painter.drawText(place, fitting.WRAPPED | int(side), text)
        paint_people(brush, body.people, body.grid, view)

    def _lines(self) -> list[str]:
        people = (
            ", ".join(filter(None, (each.name, state_text(each), TURN_WORDS[each.turn])))
            for each in self.view.people
        )
        return [*self._heading(), self.view.read_aloud, *people, *map(_spoken, self.view.rolls)]


def _spoken(roll: PublicRoll) -> str:
    return " ".join((roll.text, *(str(die.value) for die in roll.dice)))


def _cut(room: QRectF, height: float, gap: float) -> QRectF:
    """Take a strip off the top of the room, or with a height below 0 off its bottom."""
    top = room.top() if height > 0 else room.bottom() + height
    strip = QRectF(room.left(), top, room.width(), abs(height))
    room.adjust(0, height + gap, 0, 0) if height > 0 else room.adjust(0, 0, 0, height - gap)
    return strip
