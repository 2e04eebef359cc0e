"""Long work in short steps, between the user's keys.

A thread would not do: Python's lock would make every call from Qt wait for it.
"""

from collections.abc import Iterator
from time import perf_counter

from PySide6.QtCore import QObject, QTimer

_SLICE_SECONDS = 0.003


class IdleWork(QObject):
    """Runs a generator once nothing has been typed for `pause_ms`."""

    def __init__(self, parent: QObject, pause_ms: int = 0) -> None:
        super().__init__(parent)
        self._pause_ms = pause_ms
        self._steps: Iterator[object] | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._work)

    @property
    def busy(self) -> bool:
        return self._steps is not None

    def start(self, steps: Iterator[object]) -> None:
        """Take these steps in place of any that are left."""
        self._steps = steps
        self.put_off()

    def put_off(self) -> None:
        if self.busy:
            self._timer.start(self._pause_ms)

    def stop(self) -> None:
        self._steps = None
        self._timer.stop()

    def finish(self) -> None:
        """Take the rest of the steps now."""
        steps, self._steps = self._steps, None
        for _ in steps or ():
            pass

    def _work(self) -> None:
        end, steps = perf_counter() + _SLICE_SECONDS, self._steps
        for _ in steps or ():
            if perf_counter() >= end:
                self._timer.start(1)  # not 0, which can come before a waiting key
                return
        if self._steps is steps:
            self._steps = None
