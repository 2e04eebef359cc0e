"""Painting what came of an action, as large as its room allows."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from sheetapp.core.journal import Entry, Throw, steps_in_a_line
from sheetapp.core.record import replace
from sheetapp.ui.controls.dice_tray import Tray, fit_dice, paint_tray
from sheetapp.ui.direction import directed
from sheetapp.ui.theme import colours, current, font, px

_WRAPPED = int(Qt.TextFlag.TextWordWrap)
_ZOOMS = (2.2, 1.9, 1.6, 1.4, 1.25, 1.1, 1.0, 0.9, 0.8, 0.7)
_HEADLINE, _DIE, _SAY, _GAP = 46, 56, 16, 6  # at a zoom of 1
_LOW = 2.8  # times as wide as it is high
_SHORT = 3  # letters of an outcome that leaves room beside it in any panel
_LONGEST = 1500  # letters, which is more than the largest panel shows


class _Words(NamedTuple):
    text: str
    lettering: QFont
    width: int
    height: int
    whole: bool  # nothing had to be left out


class _Layout(NamedTuple):
    outcome: _Words
    tray: Tray
    say: _Words
    details: _Words
    gap: int
    whole: bool
    tray_left: int  # where the dice start if they are beside the outcome, and otherwise 0
    top: int  # spare height that keeps such dice clear of the buttons over them


def paint_result(painter: QPainter, room: QRect, entry: Entry, tumble: float = 0) -> None:
    """The outcome, the dice, the line to say and what changed. The last gives way first."""
    c, layout = colours(), _largest(entry, room.width(), room.height(), current().scale)

    def write(words: _Words, ink: str) -> None:
        if words.height:
            painter.setFont(words.lettering)
            painter.setPen(QColor(ink))
            place = QRect(0, 0, words.width, words.height)
            painter.drawText(place, _WRAPPED | int(Qt.AlignmentFlag.AlignVCenter), words.text)
            painter.translate(0, words.height + layout.gap)

    painter.save()
    painter.translate(room.x(), room.y() + layout.top)
    if layout.tray_left:
        painter.translate(layout.tray_left, 0)
        paint_tray(painter, layout.tray, tumble)
        painter.translate(-layout.tray_left, 0)
    write(layout.outcome, c.text)
    if layout.tray.height and not layout.tray_left:
        paint_tray(painter, layout.tray, tumble)
        painter.translate(0, layout.tray.height + layout.gap)
    write(layout.say, c.accent)
    write(layout.details, c.muted)
    painter.restore()


@lru_cache(maxsize=8)
def _largest(entry: Entry, width: int, height: int, scale: float) -> _Layout:
    """A low, wide room has the dice beside the outcome, unless they do better under it."""
    low = width > _LOW * height or len(entry.result) <= _SHORT
    if not low or entry.steps or not (entry.throws and entry.result):
        return _zoomed(entry, width, height, beside=False)
    both = (_zoomed(entry, width, height, beside) for beside in (True, False))
    return max(both, key=_merit)


def _merit(layout: _Layout) -> tuple[int, ...]:
    faces = [face for _, face in layout.tray.faces]
    return len(faces), any(face.note for face in faces), layout.whole, layout.tray.side


def _zoomed(entry: Entry, width: int, height: int, beside: bool) -> _Layout:
    """The largest layout that leaves nothing out, down to the usual size for such a room."""
    usual = min(width / px(340), height / px(130 if beside else 205), 1 if beside else 1.4)
    most = width / px(140 if len(entry.result) <= _SHORT else 200)
    for zoom in (each for each in _ZOOMS if each <= max(most, _ZOOMS[-1])):
        outcome = _outcome(entry, width // 2 if beside else width, height, zoom)
        if zoom > max(usual, _ZOOMS[-1]) and not outcome.whole:
            continue
        layout = _lay_out(entry, outcome, width, height, zoom, beside)
        if layout.whole or zoom <= usual:
            break
    return layout


def _lay_out(
    entry: Entry, outcome: _Words, width: int, height: int, zoom: float, beside: bool
) -> _Layout:
    gap = round(px(_GAP) * zoom)
    left = height - outcome.height - gap
    lettering = font(max(13, round(_SAY * zoom)), bold=True)
    room = min(left, max(left // 2, QFontMetrics(lettering).height()))
    say = _fitted(f"“{entry.say}”" if entry.say else "", lettering, width, room)
    left -= say.height + (gap if say.height else 0)

    throws = () if entry.steps else entry.throws
    said = entry.action + entry.title + entry.result
    if len(throws) == 1 and any(throws[0].label.replace(":", mark) in said for mark in (":", "")):
        throws = (Throw(throws[0].faces),)
    small = font(max(12, min(17, round((12 if throws else 15) * zoom))))
    text = steps_in_a_line(entry) or (" " if throws else "\n").join(entry.lines)
    after = min(
        outcome.width, QFontMetrics(outcome.lettering).horizontalAdvance(outcome.text)
    ) + px(22)
    tray_left, shared = (after, outcome.height + gap) if beside else (0, 0)
    kept = min(2 * QFontMetrics(small).lineSpacing(), left + shared - px(60 if beside else 44))
    kept = _height_within(text, small, width, min(kept, left))
    side = round(px(_DIE) * zoom)
    tray = fit_dice(throws, width - tray_left, left + shared - (kept + gap if kept else 0), side)
    left -= max(0, tray.height + gap - shared) if tray.height else 0
    if beside:
        outcome = outcome._replace(height=max(outcome.height, tray.height))
    if not (details := _fitted(text, small, width, left)).whole and zoom <= 1:
        details = _fitted(text.replace("\n", " "), font(12), width, left)
    all_dice = not throws or (tray.height > 0 and tray.side >= side * 0.8)
    whole = outcome.whole and say.whole and details.whole and all_dice
    if throws and not tray.height:
        tray_left = after
        bare = Throw(tuple(replace(f, note="") for throw in throws for f in throw.faces))
        if width - tray_left >= px(70):
            tray = fit_dice([bare], width - tray_left, outcome.height, outcome.height)
    top = max(0, min(left - details.height, px(8))) if tray_left else 0
    return _Layout(outcome, tray, say, details, gap, whole, tray_left, top)


def _outcome(entry: Entry, width: int, height: int, zoom: float) -> _Words:
    largest = round(_HEADLINE * (max(1.1, zoom) if entry.result.lstrip("−-").isdecimal() else zoom))
    return _headline(entry.result or entry.title, width, height, largest)


def _headline(text: str, width: int, height: int, largest: int) -> _Words:
    """On one line if that leaves it fairly large, and otherwise on two."""
    text = text[:1].upper() + text[1:] if text[1:2].isalpha() else text
    for size in range(max(largest, 18), 17, -2):
        lettering = font(size, serif=True)
        line = _height("0", lettering, 1 << 16)
        lines = 1 if size > largest * 0.66 else 2
        if _height(text, lettering, width) <= min(lines * line, max(line, height * 0.45), height):
            break
    words = _fitted(text, lettering, width, max(line, min(2 * line, height // 2)))
    return words._replace(whole=words.whole and size == largest)


def _fitted(text: str, lettering: QFont, width: int, height: int) -> _Words:
    """As much of the text as fits, ending in … if that is not all."""
    text = text[:_LONGEST]
    if not (whole := _height(text, lettering, width) <= max(0, height)):
        fits, too_long = 0, len(text)
        while too_long - fits > 1:
            middle = (fits + too_long) // 2
            if _height(f"{text[:middle]}…", lettering, width) <= height:
                fits = middle
            else:
                too_long = middle
        text = f"{text[:fits].rstrip()}…" if fits else ""
    return _Words(directed(text), lettering, width, _height(text, lettering, width), whole)


def _height_within(text: str, lettering: QFont, width: int, most: int) -> int:
    """The height of the text, or of as many of its first two lines as fit."""
    heights = (_height(each, lettering, width) for each in (text[:_LONGEST], "0\n0", "0"))
    return next((each for each in heights if each <= max(0, most)), 0)


def _height(text: str, lettering: QFont, width: int) -> int:
    """The height of the wrapped text. A word too long for a line fits no height."""
    if not text:
        return 0
    bounds = QFontMetrics(lettering).boundingRect(QRect(0, 0, width, 0), _WRAPPED, text)
    return bounds.height() if bounds.width() <= width else 1 << 20
