"""Keeps the keys where they are while an arrival is shown.

A page sends them to a choice that opens, which is right only when the user has opened it.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import Shiboken


class _Holder(QObject):
    """The control does not see the focus go, or it would end its typing or close its editor."""

    def __init__(self, control: QWidget) -> None:
        super().__init__(control)
        self._control = control
        control.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() in (QEvent.Type.FocusOut, QEvent.Type.FocusIn)

    def take_back(self) -> None:
        control = self._control
        if control.isVisible() and control.isEnabled():
            control.setFocus()

    def let_go(self) -> None:
        self.take_back()
        self._control.removeEventFilter(self)
        self.deleteLater()


@contextmanager
def focus_held() -> Iterator[None]:
    windows = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    holders = [_Holder(focus) for each in windows if (focus := each.focusWidget())]
    try:
        yield
    finally:
        for holder in filter(Shiboken.isValid, holders):
            holder.take_back()
            QTimer.singleShot(0, holder, holder.let_go)  # after any page that waits to move them
