"""Work that waits until the page is painted, so that a launch shows the page first."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

_NAME = "awaits_first_frame"


class FirstFrame(QObject):
    """Says once that the window has been `painted`, before the first key is handled."""

    painted = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        window.setProperty(_NAME, True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self._window.removeEventFilter(self)
            QTimer.singleShot(0, self, self._finish)
        return False

    def _finish(self) -> None:
        self._window.setProperty(_NAME, False)
        self.painted.emit()


def awaits_first_frame(widget: QWidget) -> bool:
    return bool(widget.window().property(_NAME))
