"""One slot of the mind, painted as a spell's card."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from sheetapp.games.plasmic.model import Listing, Spell, Theft
from sheetapp.games.plasmic.rules.derived import is_left_to_gm
from sheetapp.games.plasmic.rules.slots import Held
from sheetapp.games.plasmic.text import magnitude_name
from sheetapp.games.plasmic.views.shared.plasmid import colour_of, paint_plasmid
from sheetapp.games.plasmic.views.shared.tiles import Tile
from sheetapp.ui.labels import one_line, set_tip
from sheetapp.ui.theme import colours, font, mix, px

SIDEWAYS = Qt.Key.Key_Left, Qt.Key.Key_Right

_CENTRED = Qt.AlignmentFlag.AlignCenter
_CUT = Qt.TextElideMode.ElideRight
_WIDE, _STRIP = 190, 56  # the width from which the name is beside, and the height of a strip


class Slot(Tile):
    """A spell's card, or an empty place for one. `vacancy` says what a click on that is for."""

    def __init__(self, number: int, vacancy: str, on_click: Callable[[], object]) -> None:
        super().__init__(on_click)
        self.held: Held = None
        self._number, self._vacancy = number, vacancy
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_held(self, held: Held, has_room: bool) -> None:
        self.held, spell = held, _as_spell(held)
        self.setEnabled(bool(held) or has_room)
        about = [spell.title, magnitude_name(spell.listing), _state(held)] if spell else []
        if isinstance(held, Theft):
            del about[1]
        self.setAccessibleName(", ".join(filter(None, about)) or f"Empty slot {self._number}")
        set_tip(self, f"{spell.title}\n{spell.listing.effect}" if spell else "")
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in SIDEWAYS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(px(40), px(30))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, spell = colours(), _as_spell(self.held)
        with QPainter(self) as painter:
            ground = QLinearGradient(0, 0, 0, self.height())
            hue = colour_of(spell).name() if spell and spell.listing.magnitude else c.card
            ground.setColorAt(0, QColor(mix(c.card, hue, 0.42 if self.isChecked() else 0.2)))
            ground.setColorAt(1, QColor(mix(c.card, hue, 0.12 if self.isChecked() else 0.03)))
            area = self.paint_frame(painter, ground, spell is None).adjusted(3, 2, -3, -2)
            painter.setFont(font(11, bold=self.isChecked()))
            painter.setPen(QColor(c.text if self.isChecked() else c.muted))
            painter.drawText(area.adjusted(px(2), 0, 0, 0), str(self._number))
            if spell is None:
                words = self._vacancy if self.isEnabled() else "no room"
                painter.drawText(area, int(_CENTRED) | int(Qt.TextFlag.TextWordWrap), words)
            else:
                self._paint_spell(painter, area, spell)

    def _paint_spell(self, painter: QPainter, area: QRectF, spell: Spell) -> None:
        c, state, strip = colours(), _state(self.held), self.height() < px(_STRIP)
        likeness, words = QRectF(area), QRectF(area)
        if self.width() >= px(_WIDE) and self.width() > 1.7 * self.height():
            likeness.adjust(px(8), px(2), 0, -px(2))
            likeness.setWidth(min(likeness.height() * 1.15, area.width() * 0.36))
            words.setLeft(likeness.right() + px(2))
        else:
            likeness.setHeight(area.height() - px(14) if strip else area.height() * 0.46)
            words.setTop(likeness.bottom())
        paint_plasmid(painter, likeness, spell)
        if state and not strip:
            painter.setFont(font(10, bold=True))
            painter.setPen(QColor(c.bad if state == "unsettled" else c.accent))
            foot = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
            shown = painter.fontMetrics().elidedText(state, _CUT, int(words.width()))
            painter.drawText(words, foot, shown)
            words.setBottom(words.bottom() - px(12))
        _paint_name(painter, words, one_line(spell.title))


def _paint_name(painter: QPainter, area: QRectF, name: str) -> None:
    """Paint the name as large as fits, or else only its last word: Porter, Door, Shadow."""
    flags = int(_CENTRED) | int(Qt.TextFlag.TextWordWrap)
    painter.setPen(QColor(colours().text))
    last_word = name.rpartition(" ")[2]
    for text, sizes in ((name, (20, 17, 15, 14, 13, 12)), (last_word, (14, 13, 12, 11))):
        for size in sizes:
            painter.setFont(font(size, serif=True))
            needed = painter.boundingRect(area, flags, text)
            if needed.height() <= area.height() + 1 and needed.width() <= area.width():
                painter.drawText(area.adjusted(0, -1, 0, 1), flags, text)
                return
    painter.drawText(
        area, _CENTRED, painter.fontMetrics().elidedText(last_word, _CUT, int(area.width()))
    )


def _state(held: Held) -> str:
    if not isinstance(held, Spell):
        return "unread"
    if held.casting:
        return "with the GM" if is_left_to_gm(held) else "casting…"
    return "" if held.tag == "none" else held.tag


def _as_spell(held: Held) -> Spell | None:
    """What to draw for it: an unread spell is only an outline and a name."""
    if isinstance(held, Theft):
        return Spell(Listing(held.name or "A spell won", "Its listing has yet to come."))
    return held
