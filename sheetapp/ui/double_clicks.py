"""Drops the second click of a double click when the first has put something else under it."""

from PySide6.QtCore import QEvent, QObject, QPersistentModelIndex, QPoint, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

_Type = QEvent.Type
_CLICKING = {_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.MouseButtonRelease}


class DoubleClickGuard(QObject):
    """Watches the clicks in every window, menu and dialog, before any widget gets them.

    A filter on the whole application would also be called for every event of every widget.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._first: tuple[int, QPoint, tuple[object, ...]] | None = None
        self._dropping = False
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self.watch_windows)

    def watch_windows(self) -> None:
        for window in QGuiApplication.topLevelWindows():
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _CLICKING or not isinstance(event, QMouseEvent):
            return False
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        if event.type() == _Type.MouseButtonPress:
            self._dropping = isinstance(watched, QWindow) and self._strays(watched, event)
        QTimer.singleShot(0, self, self.watch_windows)  # the click may open a menu
        return self._dropping

    def _strays(self, window: QWindow, press: QMouseEvent) -> bool:
        """Whether this is a second click, and on something other than the first was."""
        time, place = press.timestamp(), press.globalPosition().toPoint()
        hints, first, target = QGuiApplication.styleHints(), self._first, _target(window, place)
        second = (
            first is not None
            and 0 <= time - first[0] < hints.mouseDoubleClickInterval()
            and (place - first[1]).manhattanLength() <= hints.mouseDoubleClickDistance()
        )
        self._first = None if second else (time, place, target)
        return second and first is not None and target != first[2]


def _target(window: QWindow, place: QPoint) -> tuple[object, ...]:
    """What a click there would reach: any open pop-up or dialog, the widget and its row."""
    top = QWidget.find(window.winId())
    widget = top.childAt(top.mapFromGlobal(place)) if top else None
    view = widget.parentWidget() if widget else None
    row = None
    if isinstance(view, QAbstractItemView) and widget is view.viewport():
        row = QPersistentModelIndex(view.indexAt(view.viewport().mapFromGlobal(place)))
    return QApplication.activePopupWidget(), QApplication.activeModalWidget(), widget, row
