"""Total and unspent CP, the bar of where they went, and awards."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from sheetapp.games.plasticine.rules import creation
from sheetapp.games.plasticine.rules.creation import GROUPS, Budget
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.state.ref import Ref
from sheetapp.ui.labels import Derived, Label
from sheetapp.ui.layout import STRETCH, box, column, row
from sheetapp.ui.theme import colours, current, px

_LIGHT = ("#c27a12", "#3d8a5f", "#1f5c9e", "#8a55a8")
_DARK = ("#eab566", "#7cc79d", "#8abcf5", "#c9a2e0")


def _colour(group: int) -> QColor:
    return QColor((_DARK if current().dark else _LIGHT)[group])


class SpendingBar(QWidget):
    """A stretch for each group of purchases. When too much is spent, a line marks the total."""

    def __init__(self, budget: Ref[Budget]) -> None:
        super().__init__()
        self.setFixedHeight(px(18))
        budget.watch(self, self._show)

    def paintEvent(self, event: QPaintEvent) -> None:
        budget, area = self._budget, QRectF(self.rect()).adjusted(0, 3, 0, -3)
        whole = max(1, budget.total, budget.spent)
        outline = QPainterPath()
        outline.addRoundedRect(area, 5, 5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            painter.fillRect(area, QColor(colours().line))
            x = 0.0
            for i, points in enumerate(budget.groups):
                width = area.width() * (points / whole)
                painter.fillRect(QRectF(x, 0, max(0, width - 1), self.height()), _colour(i))
                x += width
            if budget.unspent < 0:
                painter.setClipping(False)
                painter.setPen(QPen(QColor(colours().text), 2))
                edge = round(area.width() * (max(0, budget.total) / whole))
                painter.drawLine(edge, 0, edge, self.height())

    def _show(self, budget: Budget) -> None:
        self._budget = budget
        spent = ", ".join(f"{n} on {g.lower()}" for g, n in zip(GROUPS, budget.groups, strict=True))
        self.setAccessibleName(f"Spent: {spent}")
        self.update()


class _Swatch(QWidget):
    def __init__(self, group: int) -> None:
        super().__init__()
        self._group = group
        self.setFixedSize(px(10), px(10))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_colour(self._group))
            painter.drawRoundedRect(self.rect(), 3, 3)


def points_panel(sheet: CharacterRef) -> QWidget:
    budget = sheet.with_doc(creation.budget)

    def figure(name: str, ref: Ref[tuple[str, str]]) -> QWidget:
        return box(column(Derived(ref, f"{name} CP", "title"), Label(name, "small"), gap=0))

    def spent_on(group: int, now: Budget) -> str:
        return str(now.groups[group])

    total = budget.view(lambda b: (str(b.total), b.working))
    unspent = budget.view(lambda b: (_number(b.unspent), f"{b.total} − {b.spent} spent"))
    key = (
        row(_Swatch(i), Label(name), STRETCH, Label(budget.view(partial(spent_on, i)), "strong"))
        for i, name in enumerate(GROUPS)
    )
    figures = row((figure("Total", total), 1), (figure("Unspent", unspent), 1))
    return box(column(figures, SpendingBar(budget), *key, gap=3))


def _number(points: int) -> str:
    return str(points).replace("-", "−")
