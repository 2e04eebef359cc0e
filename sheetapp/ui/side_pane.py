"""A pane beside a page. It resizes and folds, and lies over the page when there is no room."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QWidget

from sheetapp.state.preferences import Preferences
from sheetapp.ui.first_frame import awaits_first_frame
from sheetapp.ui.focus import tab_stops
from sheetapp.ui.layout import column
from sheetapp.ui.theme import current, px

_NARROWEST, _WIDEST, _GRIP = 150, 560, 6
_UNBOUNDED = 1 << 18


class SidePane(QWidget):
    """Holds `page`, and on its `edge` what `make` gives when the pane is first shown.

    The pane stays beside the page while that has `room` (at normal text size). Its width and
    whether it is folded are kept in the settings under `name`.
    """

    changed = Signal()  # the pane came or went

    def __init__(
        self,
        preferences: Preferences,
        name: str,
        page: QWidget,
        make: Callable[[], QWidget],
        edge: Literal["left", "right"],
        width: int = 200,
        room: int = 700,
    ) -> None:
        super().__init__()
        self._store, self._name, self._page, self._make = preferences.store, name, page, make
        self._left, self._room = edge == "left", room
        self._width = self._stored_width(width)
        self._gives_way = self._floating = False
        self._previous_focus: QWidget | None = None
        self.pane = QFrame(self)
        self.pane.setObjectName("side")
        self.pane.setProperty("edge", edge)
        self.pane.hide()
        self._shade, self._grip = _Shade(self), _Grip(self)
        self._shade.pressed.connect(self.put_away)
        self._grip.dragged.connect(self._drag)
        layout = _Unplaced(self)  # for the order of Tab
        for each in (self.pane, page) if self._left else (page, self.pane):
            layout.addWidget(each)

    @property
    def is_shown(self) -> bool:
        return self._floating or self._is_docked()

    def toggle(self) -> None:
        """Fold the pane or bring it back. Where it has no room, that is only for the while."""
        if self._has_room():
            self._store.setValue("folded", " ".join(sorted(self._folded() ^ {self._name})))
            self.arrange()
        elif self._floating:
            self.put_away()
        else:
            self._floating, self._previous_focus = True, QApplication.focusWidget()
            self.arrange()
            next(tab_stops(self.pane), self.pane).setFocus()

    def reveal(self) -> None:
        if not self.is_shown:
            self.toggle()

    def put_away(self) -> None:
        """Close the pane if it lies over the page."""
        if self._floating:
            had_keys = self.pane.isAncestorOf(QApplication.focusWidget())
            if had_keys and self._previous_focus in list(tab_stops(self._page)):
                self._previous_focus.setFocus()
            self._floating, self._previous_focus = False, None
            self.arrange()

    def give_way(self, giving: bool) -> None:
        """Leave the page all the width, however much there is."""
        self._gives_way = giving
        self.put_away()
        self.arrange()

    def arrange(self) -> None:
        """Place the page and the pane for the present width and text size."""
        self._floating = self._floating and not self._has_room()
        docked, shown = self._is_docked(), self.is_shown
        if shown and self.pane.layout() is None and not awaits_first_frame(self):
            layout = column(self._make())
            layout.setContentsMargins(12, 10, 12, 10)
            self.pane.setLayout(layout)
        width = self._pane_width()
        if self._floating:
            width = min(max(width, px(280)), self.width() - 48)
        start = 0 if self._left else self.width() - width
        self.pane.setGeometry(start, 0, width, self.height())
        taken = width if docked else 0
        self._page.setGeometry(taken if self._left else 0, 0, self.width() - taken, self.height())
        self._shade.setGeometry(self.rect())
        self._grip.setGeometry(width - _GRIP if self._left else start, 0, _GRIP, self.height())
        was_shown = not self.pane.isHidden()
        for each, wanted in (self._shade, self._floating), (self.pane, shown), (self._grip, docked):
            each.setVisible(wanted)
            each.raise_()
        if shown != was_shown:
            self.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._floating and event.key() == Qt.Key.Key_Escape:
            self.put_away()
        else:
            super().keyPressEvent(event)

    def _is_docked(self) -> bool:
        return self._has_room() and self._name not in self._folded()

    def _has_room(self) -> bool:
        least = self._scaled(_NARROWEST + 40)
        return not self._gives_way and self.width() - least >= px(self._room)

    def _pane_width(self) -> int:
        spare = max(self.width() - px(self._room), self._scaled(_NARROWEST))
        return min(self._scaled(self._width), spare)

    def _scaled(self, width: int) -> int:
        return round(width * min(current().scale, 1.2))

    def _folded(self) -> set[str]:
        return set(str(self._store.value("folded", "")).split())

    def _stored_width(self, usual: int) -> int:
        stored = str(self._store.value(f"{self._name}_width", ""))
        return max(_NARROWEST, min(int(stored), _WIDEST)) if stored.isdecimal() else usual

    def _drag(self, by: int) -> None:
        width = (self.pane.width() + (by if self._left else -by)) * 100 // self._scaled(100)
        self._width = max(_NARROWEST, min(width, _WIDEST))
        self._store.setValue(f"{self._name}_width", self._width)
        self.arrange()


class _Unplaced(QHBoxLayout):
    """Leaves the placing of its widgets to their parent."""

    def setGeometry(self, rect: QRect) -> None:
        pass

    def minimumSize(self) -> QSize:
        return QSize(0, 0)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def maximumSize(self) -> QSize:
        return QSize(_UNBOUNDED, _UNBOUNDED)

    def hasHeightForWidth(self) -> bool:
        return False


class _Shade(QWidget):
    pressed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("shade")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()


class _Grip(QWidget):
    dragged = Signal(int)  # by this far to the right
    _held_at: float | None = None

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("grip")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setCursor(Qt.CursorShape.SplitHCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at = event.position().x()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held_at = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held_at is not None:
            self.dragged.emit(round(event.position().x() - self._held_at))
