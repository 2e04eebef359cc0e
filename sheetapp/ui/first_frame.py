"""Work that waits until the page is painted, so that a launch shows the page first."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

_NAME = "awaits_first_frame"
_Type = QEvent.Type
_INPUT = (_Type.ShortcutOverride, _Type.KeyPress, _Type.MouseButtonPress)


class FirstFrame(QObject):
    """Says once that the window has been `painted`, or sooner if a key or a click needs it all."""

    painted = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        window.setProperty(_NAME, self)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == _Type.Show:  # its handle gets each key before any shortcut is looked up
            self._window.windowHandle().installEventFilter(self)
        elif kind == _Type.Paint:
            QTimer.singleShot(0, self, self._finish)
        elif kind in _INPUT:
            self._finish()
        return False

    def _finish(self) -> None:
        if awaits_first_frame(self._window):
            for watched in (self._window, self._window.windowHandle()):
                watched.removeEventFilter(self)
            self._window.setProperty(_NAME, None)
            self.painted.emit()


def after_first_frame(widget: QWidget, run: Callable[[], None]) -> None:
    if awaits_first_frame(widget):
        frame = widget.window().property(_NAME)
        frame.painted.connect(run)
    else:
        run()


def awaits_first_frame(widget: QWidget) -> bool:
    return bool(widget.window().property(_NAME))
