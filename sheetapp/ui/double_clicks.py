"""Makes a double click act once, also when its first click puts something else under it."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from sheetapp.core.late import late_imports

with late_imports():
    from PySide6.QtCore import QPersistentModelIndex
    from PySide6.QtGui import QWindow
    from PySide6.QtWidgets import QAbstractItemView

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
        """Whether this is a second click on another target, or on a button that takes one."""
        time, place = press.timestamp(), press.globalPosition().toPoint()
        top = QWidget.find(window.winId())
        widget = top.childAt(top.mapFromGlobal(place)) if top else None
        hints, first, target = QGuiApplication.styleHints(), self._first, _target(widget, place)
        second = (
            first is not None
            and 0 <= time - first[0] < hints.mouseDoubleClickInterval()
            and (place - first[1]).manhattanLength() <= hints.mouseDoubleClickDistance()
        )
        self._first = None if second else (time, place, target)
        once = isinstance(widget, QAbstractButton) and not takes_every_click(widget)
        return second and first is not None and (once or target != first[2])


def takes_every_click(button: QAbstractButton) -> bool:
    """Whether it is a toggle, repeats while held, or has the property `repeats`."""
    toggles = button.isCheckable() and not button.group()
    return toggles or button.autoRepeat() or bool(button.property("repeats"))


def _target(widget: QWidget | None, place: QPoint) -> tuple[object, ...]:
    """What a click there would reach: any open pop-up or dialog, the widget and its row."""
    view = widget.parentWidget() if widget else None
    row = None
    if isinstance(view, QAbstractItemView) and widget is view.viewport():
        row = QPersistentModelIndex(view.indexAt(view.viewport().mapFromGlobal(place)))
    return QApplication.activePopupWidget(), QApplication.activeModalWidget(), widget, row
