"""The list that drops from the add box. The keys stay in the box."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from PySide6.QtCore import QModelIndex, QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from sheetapp.core.campaign.bestiary import NEW, Candidate, Request
from sheetapp.core.campaign.preparing import counted
from sheetapp.core.record import Refused
from sheetapp.ui.idle import IdleWork
from sheetapp.ui.layout import column
from sheetapp.ui.tables.row_list import Row, RowList
from sheetapp.ui.theme import px

_MOST_LISTED = 150
_ROWS_ON_VIEW = 7
_ROW_HEIGHT = 41
_PAUSE_MS = 150


class Suggestions(QFrame):
    """Lies over its owner's window, like a `SearchList`. Stat lines fill in when typing pauses."""

    clicked = Signal()

    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner.window())
        self.setObjectName("suggestions")
        self._owner = owner
        self._found: Sequence[Candidate] = ()
        self._request = Request("")
        self._stats: dict[int, tuple[Candidate, str]] = {}
        self._reading = IdleWork(self, _PAUSE_MS)
        self._list: RowList[int] = RowList("Suggestions", cursor_shown=True)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setUniformItemSizes(True)
        self._list.clicked.connect(self._click)
        self._list.verticalScrollBar().valueChanged.connect(self._read_stats)
        layout = column(self._list)
        layout.setContentsMargins(5, 5, 5, 5)
        self.setLayout(layout)
        owner.destroyed.connect(self.deleteLater)

    @property
    def chosen(self) -> Candidate | None:
        place = self._list.chosen()
        return self._found[place - 1] if place and self.isVisible() else None

    def offer(self, found: Sequence[Candidate], request: Request) -> None:
        last = [each for each in found[_MOST_LISTED:] if each.heading == NEW]
        self._found, self._request = [*found[:_MOST_LISTED], *last], request
        self._show_rows()
        self._list.choose()
        self._place()
        self.show()
        self.raise_()
        self._list.scrollToTop()
        self._read_stats()

    def step(self, rows: int) -> None:
        self._list.choose(max(1, min(len(self._found), (self._list.chosen() or 0) + rows)))

    def put_away(self) -> None:
        self._reading.stop()
        self._stats.clear()
        self.hide()

    def _show_rows(self) -> None:
        def row(place: int, each: Candidate) -> Row[int]:
            title = counted(self._request.heads, each.title)
            title += ", hidden" if self._request.hidden else ""
            stats = self._stats.get(id(each), (each, ""))[1]
            detail = " · ".join(filter(None, (each.heading, ", ".join(each.tags), stats)))
            return Row(place, title, detail)

        self._list.rows.show_rows([row(i + 1, each) for i, each in enumerate(self._found)])

    def _read_stats(self) -> None:
        def steps() -> Iterator[None]:
            first = max(0, self._list.indexAt(QPoint(1, 1)).row())
            for each in self._found[first : first + _ROWS_ON_VIEW + 1]:
                if id(each) not in self._stats:
                    with suppress(Refused):  # choosing it will say why
                        self._stats[id(each)] = each, each.stats()
                    self._show_rows()
                    yield

        self._reading.start(steps())

    def _click(self, index: QModelIndex) -> None:
        self._list.setCurrentIndex(index)
        self.clicked.emit()

    def _place(self) -> None:
        """Under the owner, or over it if there is more room there."""
        owner, room = self._owner, self._owner.window().rect()
        corner = owner.mapTo(owner.window(), QPoint(0, 0))
        below, above = room.bottom() - corner.y() - owner.height(), corner.y()
        full = _ROWS_ON_VIEW * px(_ROW_HEIGHT) + 14
        drops = below >= min(full, above)
        height = min(len(self._found) * px(_ROW_HEIGHT) + 14, full, below if drops else above)
        width = min(max(owner.width(), px(420)), room.width())
        top = corner.y() + owner.height() + 2 if drops else corner.y() - height - 2
        self.setGeometry(min(corner.x(), room.width() - width), top, width, height)
