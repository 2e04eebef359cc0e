"""The board's rows of people, down each column in the order of play."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from sheetapp.core.public import Figure, Person, PublicView
from sheetapp.core.standing import TURN_MARKS
from sheetapp.ui.public.brush import RIGHT, Brush
from sheetapp.ui.public.fitting import COLUMN_GAP, ROW, Grid, width_in_letters
from sheetapp.ui.theme import mix

_PAD, _MARK, _LONGEST_NAME = 0.5, 1.25, 11  # in letter sizes
_STATE, _UNIT = 0.85, 0.55  # the size of their letters, as a share of a name's
_TALLEST_ROW = 2.5


def state_text(person: Person) -> str:
    return f"{_numbers(person.figure)} {person.figure.unit}" if person.figure else person.condition


def row_width(people: Sequence[Person]) -> float:
    """What the widest row needs, in letter sizes. It is the same for every condition."""
    widths = (
        min(_LONGEST_NAME, width_in_letters(each.name[:60], bold=True)) + _state_width(each)
        for each in people
    )
    return max(widths, default=0) + _MARK + 3 * _PAD


def paint_people(brush: Brush, room: QRectF, grid: Grid, view: PublicView) -> None:
    size, columns, rows = grid
    wide = (room.width() - (columns - 1) * COLUMN_GAP * size) / columns
    tall = max(ROW * size, min(room.height() / rows, _TALLEST_ROW * size))

    def place(i: int) -> QRectF:
        left = room.left() + i // rows * (wide + COLUMN_GAP * size)
        return QRectF(left, room.top() + i % rows * tall, wide, tall - size * 0.2)

    marked = bool(view.round) or any(each.turn for each in view.people)
    for i, person in enumerate(view.people):
        _paint_person(brush, place(i), size, person, marked)
    if view.more_people:
        rest = place(len(view.people)).adjusted(size * _PAD, 0, 0, 0)
        brush.write(rest, f"and {view.more_people} more", size, brush.colours.muted)


def _paint_person(brush: Brush, place: QRectF, size: float, person: Person, marked: bool) -> None:
    c, acting, down = brush.colours, person.turn == "now", person.condition == "down"
    card = mix(c.card, c.accent, 0.22) if acting else c.card
    brush.fill(place, mix(c.window, card, 0.4) if down else card, size * 0.3)
    line = place.adjusted(size * _PAD, 0, -size * _PAD, 0)
    if marked:
        brush.write(line, TURN_MARKS[person.turn], size * 0.8, c.accent if acting else c.muted)
        line.adjust(size * _MARK, 0, 0, 0)
    ink = c.muted if down else c.accent if acting else c.text
    named = line.adjusted(0, 0, -size * (_state_width(person) + _PAD), 0)
    brush.write_to_fit(named, person.name, size, ink, bold=person.party or acting, struck=down)
    ink = c.bad if person.condition == "hurt" else c.muted
    if not (figure := person.figure):
        brush.write(line, person.condition, size * _STATE, ink, RIGHT)
        return
    brush.write(line, figure.unit, size * _UNIT, c.muted, RIGHT)
    numbers = line.adjusted(0, 0, -size * _unit_width(figure), 0)
    brush.write(numbers, _numbers(figure), size * _STATE, ink if down else c.text, RIGHT, bold=True)
    if person.condition and figure.full:
        bar = QRectF(line.left(), place.bottom() - size * 0.22, line.width(), size * 0.1)
        brush.fill(bar, c.line, size * 0.05)
        bar.setWidth(bar.width() * min(1, figure.left / figure.full))
        brush.fill(bar, c.bad if 2 * figure.left <= figure.full else c.good, size * 0.05)


def _numbers(figure: Figure) -> str:
    return f"{figure.left} / {figure.full}"


def _unit_width(figure: Figure) -> float:
    return width_in_letters(figure.unit) * _UNIT + 0.3


def _state_width(person: Person) -> float:
    if figure := person.figure:
        widest = "0" * len(str(figure.full))
        return width_in_letters(f"{widest} / {widest}", bold=True) * _STATE + _unit_width(figure)
    return width_in_letters("unhurt") * _STATE if person.condition else 0
