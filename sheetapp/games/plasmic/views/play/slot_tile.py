"""One slot of the mind, painted as a spell's card."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from sheetapp.games.plasmic.model import Listing, Spell, Theft
from sheetapp.games.plasmic.rules.derived import is_left_to_gm
from sheetapp.games.plasmic.text import magnitude_name
from sheetapp.games.plasmic.views.shared.plasmid import paint_plasmid
from sheetapp.games.plasmic.views.shared.tiles import Tile
from sheetapp.ui.labels import one_line, set_tip
from sheetapp.ui.theme import colours, font, px

_CENTRED = Qt.AlignmentFlag.AlignCenter


_UNREAD = "unread"


class Slot(Tile):
    """A spell's card, or an empty place for one."""

    def __init__(self, number: int, on_click: Callable[[], object]) -> None:
        super().__init__(on_click)
        self.number = number
        self.held: Spell | Theft | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_held(self, held: Spell | Theft | None) -> None:
        self.held, spell = held, _as_spell(held)
        about = [spell.title, magnitude_name(spell.listing), _state(spell)] if spell else []
        if isinstance(held, Theft):
            about[1:] = [_UNREAD]
        self.setAccessibleName(", ".join(filter(None, about)) or f"Empty slot {self.number}")
        set_tip(self, f"{spell.title}\n{spell.listing.effect}" if spell else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(100), px(124))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(72), px(124))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, spell = colours(), _as_spell(self.held)
        with QPainter(self) as painter:
            area = self.paint_frame(painter, spell is None).adjusted(4, px(3), -4, -px(3))
            painter.setFont(font(10))
            painter.setPen(QColor(c.muted))
            if spell is None:
                painter.setFont(font(12))
                painter.drawText(area, _CENTRED, "room for\na spell")
                return
            painter.drawText(area.adjusted(2, 0, 0, 0), str(self.number))
            foot = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
            state = _UNREAD if isinstance(self.held, Theft) else _state(spell)
            painter.setFont(font(11, bold=bool(state)))
            if state:
                painter.setPen(QColor(c.bad if state == "unsettled" else c.accent))
            state, cut = state or magnitude_name(spell.listing), Qt.TextElideMode.ElideRight
            painter.drawText(
                area, foot, painter.fontMetrics().elidedText(state, cut, int(area.width()))
            )
            paint_plasmid(painter, QRectF(area.x(), area.y() + px(4), area.width(), px(46)), spell)
            self._paint_name(painter, area.adjusted(0, px(52), 0, -px(14)), one_line(spell.title))

    def _paint_name(self, painter: QPainter, area: QRectF, name: str) -> None:
        """Paint the name as large as fits, and cut it short only at the smallest size."""
        flags = int(_CENTRED) | int(Qt.TextFlag.TextWordWrap)

        def fits(text: str) -> bool:
            needed = painter.boundingRect(area, flags, text)
            return needed.height() <= area.height() and needed.width() <= area.width()

        for size in (17, 15, 14, 13, 12, 11):
            painter.setFont(font(size, serif=True))
            if fits(name):
                break
        name = name[:80]
        while len(name) > 2 and not fits(name):
            name = f"{name[:-2]}…"
        painter.setPen(QColor(colours().text))
        painter.drawText(area, flags, name)


def _state(spell: Spell) -> str:
    if spell.casting:
        return "with the GM" if is_left_to_gm(spell) else "casting…"
    return "" if spell.tag == "none" else spell.tag


def _as_spell(held: Spell | Theft | None) -> Spell | None:
    """What to draw for it: an unread spell is only an outline and a name."""
    if isinstance(held, Theft):
        return Spell(Listing(held.name or "A spell won", "Its listing has yet to come."))
    return held
