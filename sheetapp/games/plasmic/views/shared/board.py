"""A listing's prices, in a column for each category. While motivity is spent, they are buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.games.plasmic.model import Category
from sheetapp.games.plasmic.views.shared.tiles import Tile
from sheetapp.ui.focus import focus_on
from sheetapp.ui.labels import Elided, one_line, set_tip
from sheetapp.ui.layout import STRETCH, column, set_shown
from sheetapp.ui.reflow import Box, Grid, columns_across
from sheetapp.ui.theme import colours, font, px

_WRAP = int(Qt.TextFlag.TextWordWrap)
_ARROWS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right)
_NARROWEST, _GAP = 106, 4
_ROOMY = 200  # the width of a tile from which its lettering is larger


class Offer(Struct, frozen=True):
    """One thing for sale. With no `pick` it is only to be read. `too_costly` would overspend."""

    price: int
    text: str
    pick: Callable[[], object] | None = None
    chosen: bool = False
    too_costly: bool = False


Group = tuple[str, Sequence[Offer]]


def price_list(categories: Sequence[Category]) -> list[Group]:
    return [(each.name, [Offer(o.price, o.text) for o in each.options]) for each in categories]


class OfferTile(Tile):
    arrow_pressed = Signal(object)

    def __init__(self) -> None:
        super().__init__(lambda: self.offer.pick and self.offer.pick())
        self.offer = Offer(0, "")
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_offer(self, group: str, offer: Offer) -> None:
        if offer.text != self.offer.text:
            self.updateGeometry()
        self.offer = offer
        self.setEnabled(offer.pick is not None)
        self.setChecked(offer.chosen)
        self.setAccessibleName(f"{group}: {offer.text}, {offer.price} motivity")
        set_tip(self, "More than is left: give something else up." if offer.too_costly else "")
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self.arrow_pressed.emit(Qt.Key(event.key()))
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        words = QFontMetrics(font(12)).horizontalAdvance(one_line(self.offer.text))
        return QSize(min(words + px(36), px(_ROOMY - 1)), px(23))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(60), px(23))

    def heightForWidth(self, width: int) -> int:
        room, size = QRect(0, 0, width - px(29) - 2, 0), _lettering(width)
        text = QFontMetrics(font(size)).boundingRect(room, _WRAP, one_line(self.offer.text))
        return max(px(23 if size == 12 else 32), text.height() + px(3))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, offer = colours(), self.offer
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            if offer.pick:
                ground = c.tint if offer.chosen else c.card if offer.too_costly else c.window
                self.paint_frame(painter, QColor(ground), offer.too_costly)
            coin = QRectF(area.x() + px(4), area.center().y() - px(8), px(16), px(16))
            ink = c.muted if offer.too_costly else c.accent
            painter.setPen(QPen(QColor(ink), 1.1))
            painter.setBrush(QColor(ink) if offer.chosen else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(coin)
            painter.setFont(font(11 if offer.price < 10 else 9, bold=True))
            painter.setPen(QColor(c.on_accent if offer.chosen else ink))
            painter.drawText(coin, Qt.AlignmentFlag.AlignCenter, str(offer.price))
            painter.setFont(font(_lettering(self.width())))
            painter.setPen(QColor(c.muted if offer.too_costly else c.text))
            flags = int(Qt.AlignmentFlag.AlignVCenter) | _WRAP
            painter.drawText(area.adjusted(px(25), -1, -px(4), 1), flags, one_line(offer.text))


def _lettering(width: int) -> int:
    return 14 if width >= px(_ROOMY) else 12


class Offers(QWidget):
    """A tile for each offer of one group."""

    arrow_pressed = Signal(int, object)  # on the tile at this position

    def __init__(self, layout: Box) -> None:
        super().__init__()
        self.tiles: list[OfferTile] = []
        self._made: list[OfferTile] = []
        self._layout = layout
        self.setLayout(layout)

    def show_group(self, name: str, offers: Sequence[Offer]) -> None:
        while len(self._made) < len(offers):
            tile = OfferTile()
            tile.arrow_pressed.connect(partial(self.arrow_pressed.emit, len(self._made)))
            self._made.append(tile)
            self._layout.addWidget(tile)
        self.tiles = self._made[: len(offers)]
        for i, tile in enumerate(self._made):
            set_shown(tile, i < len(offers))
        for tile, offer in zip(self.tiles, offers, strict=True):
            tile.show_offer(name, offer)

    def take_focus(self) -> None:
        """Focus what is chosen already, so that one Enter too many changes nothing."""
        tile = max(self.tiles, key=OfferTile.isChecked)
        tile.setFocus()
        QTimer.singleShot(50, tile, partial(_scroll_to, tile))  # once the tiles are laid out


def _scroll_to(tile: OfferTile) -> None:
    if tile.hasFocus():
        focus_on(tile)


class _Column(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.offers = Elided(look="heading"), Offers(column(gap=1))
        self.heading.setContentsMargins(px(4), 0, 0, 0)
        self.setLayout(column(self.heading, self.offers, STRETCH, gap=1))


class Board(QWidget):
    """The arrow keys go from tile to tile. Down from the foot of a column is `left_downwards`."""

    left_downwards = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._made: list[_Column] = []
        self._columns: list[Offers] = []
        self._grid = Grid(least=_NARROWEST, gap=_GAP)
        self.setAccessibleName("Prices")
        self.setLayout(self._grid)

    def show_groups(self, groups: Sequence[Group]) -> None:
        groups = [each for each in groups if each[1]]
        while len(self._made) < len(groups):
            made = _Column()
            made.offers.arrow_pressed.connect(partial(self._step, len(self._made)))
            self._made.append(made)
            self._grid.addWidget(made)
        for i, each in enumerate(self._made):
            set_shown(each, i < len(groups))
        for each, (name, offers) in zip(self._made, groups, strict=False):
            each.heading.setText(name.upper())
            each.offers.show_group(name, offers)
        self._columns = [each.offers for each in self._made[: len(groups)]]

    def height_for(self, width: int) -> int:
        """The height at this width, which the layout gives only once it has caught up."""
        if not self._columns:
            return 0
        across = columns_across(len(self._columns), width, px(_NARROWEST), _GAP)
        each, heading = (width - _GAP * (across - 1)) // across, self._made[0].heading.sizeHint()
        heights = [sum(t.heightForWidth(each) + 1 for t in one.tiles) for one in self._columns]
        lines = (heights[i : i + across] for i in range(0, len(heights), across))
        return sum(max(line) + heading.height() + _GAP for line in lines) - _GAP

    def take_focus(self) -> bool:
        if self._columns:
            self._columns[0].take_focus()
        return bool(self._columns)

    def _step(self, across: int, down: int, key: Qt.Key) -> None:
        tiles = self._columns[across].tiles
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            across += 1 if key == Qt.Key.Key_Right else -1
            self._columns[across % len(self._columns)].take_focus()
        elif key == Qt.Key.Key_Up:
            focus_on(tiles[max(0, down - 1)])
        elif down + 1 < len(tiles):
            focus_on(tiles[down + 1])
        else:
            self.left_downwards.emit()
