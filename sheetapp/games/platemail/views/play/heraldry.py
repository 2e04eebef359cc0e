"""What the top of Play paints: the shield, the combat pool and the hits."""

from typing import NamedTuple

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.state.ref import Ref
from sheetapp.ui.controls.dice import paint_d6
from sheetapp.ui.controls.meters import paint_meter
from sheetapp.ui.labels import Derived, set_tip
from sheetapp.ui.theme import colours, font, mix, px

_CENTRE = Qt.AlignmentFlag.AlignCenter


class Shield(Derived):
    """The armour class, on a heater shield."""

    def __init__(self, ref: Ref[tuple[str, str]]) -> None:
        super().__init__(ref, "Armour class")
        self.set_compact(False)

    def set_compact(self, compact: bool) -> None:
        self.setFixedSize(QSize(px(52), px(60)) if compact else QSize(px(90), px(104)))

    def minimumSizeHint(self) -> QSize:
        return self.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, w, h = colours(), self.width(), self.height()
        shape = QPainterPath(QPointF(-0.5, -0.46))
        shape.quadTo(0, -0.54, 0.5, -0.46)
        shape.cubicTo(0.52, 0.1, 0.36, 0.33, 0, 0.5)
        shape.cubicTo(-0.36, 0.33, -0.52, 0.1, -0.5, -0.46)

        def outline(inset: float) -> QPainterPath:
            return QTransform().translate(w / 2, h / 2).scale(w - inset, h - inset).map(shape)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline(4), QColor(c.accent))
            painter.setClipRect(QRectF(w / 2, 0, w, h))
            painter.fillPath(outline(4), QColor(mix(c.accent, "#000000", 0.18)))
            painter.setClipping(False)
            painter.strokePath(outline(4 + w / 8), QPen(QColor(c.on_accent), w / 70))
            if self.hasFocus():
                painter.strokePath(outline(3), QPen(QColor(c.text), 2))
            painter.setPen(QColor(c.on_accent))
            small, large = font(bold=True), font(serif=True)
            small.setPixelSize(max(px(9), h // 9))
            large.setPixelSize(round(h * 0.5))
            painter.setFont(small)
            painter.drawText(QRectF(0, h * 0.1, w, h * 0.18), _CENTRE, "AC")
            painter.setFont(large)
            painter.drawText(QRectF(0, h * 0.2, w, h * 0.58), _CENTRE, self.text())


class CombatPool(Struct, frozen=True):
    """`left` of the `dice` are unspent this turn. Penalties have `lost` more."""

    left: int
    dice: int
    lost: int
    working: str


class PoolDice(Derived):
    """A die is solid while in hand, dotted once spent, and struck through if lost."""

    def __init__(self, ref: Ref[CombatPool]) -> None:
        super().__init__(ref.view(lambda p: (f"{p.left} of {p.dice} left", p.working)), "Pool")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.set_compact(False)
        ref.watch(self, self._show_pool)

    def set_compact(self, compact: bool) -> None:
        self.setFixedHeight(px(28 if compact else 36))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(70), self.minimumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        c, pool = colours(), self._pool
        step = min(self.height() + 2, self.width() / (pool.dice + pool.lost))
        if step < px(14):
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            for i in range(pool.dice + pool.lost):
                place = QRectF(i * step, (self.height() - step + 3) / 2, step - 3, step - 3)
                held, ink = i < pool.left, c.muted if i < pool.dice else c.bad
                paint_d6(painter, place, 6 if held else 0, c.accent if held else ink, held)
                if i >= pool.dice:
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                    painter.setPen(QPen(QColor(c.bad), 1.6))
                    inner = place.adjusted(4, 4, -4, -4)
                    painter.drawLine(inner.bottomLeft(), inner.topRight())

    def _show_pool(self, pool: CombatPool) -> None:
        self._pool = pool
        self.update()


class HitCount(NamedTuple):
    """Of the hits that are gone, so many are `wounds`."""

    left: int
    full: int
    wounds: int


class HitTrack(QWidget):
    """A lozenge for each hit: solid while it is left, empty once taken, crossed for a wound."""

    def __init__(self, ref: Ref[HitCount]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        ref.watch(self, self._show)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, (left, full, wounds) = colours(), self._hits
        step, y = min(px(28), self.width() / full), self.height() / 2
        with QPainter(self) as painter:
            if step < px(9):
                paint_meter(painter, QRectF(0, y - 4, self.width(), 8), left, full)
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            across, down = step / 2 - 1.5, min(step * 0.6, y - 2)
            for i in range(full):
                x, wound = (i + 0.5) * step, i >= full - wounds
                painter.setPen(
                    QPen(QColor(c.accent if i < left else c.bad if wound else c.muted), 1.4)
                )
                painter.setBrush(QColor(c.accent) if i < left else Qt.BrushStyle.NoBrush)
                corners = ((x - across, y), (x, y - down), (x + across, y), (x, y + down))
                painter.drawPolygon(QPolygonF([QPointF(*each) for each in corners]))
                for way in (-1, 1) if wound else ():
                    half = QPointF(way * across / 2, down / 2)
                    painter.drawLine(QPointF(x, y) - half, QPointF(x, y) + half)

    def _show(self, hits: HitCount) -> None:
        self._hits = hits
        self.setAccessibleName(f"Hits: {hits.left} of {hits.full}")
        set_tip(self, "An empty lozenge is a hit that rest will heal, and a crossed one a wound.")
        self.update()
