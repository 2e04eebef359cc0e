"""Keeping the work through a fault of the app's own, a signal, or a logout."""

import signal
import sys
from datetime import datetime
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication, QSessionManager

from sheetapp import __version__
from sheetapp.app.files.open_files import Notice
from sheetapp.app.window import Window
from sheetapp.core.late import late_imports
from sheetapp.storage.folders import folders

with late_imports():
    from sheetapp.app.files.actions import open_folder

MAX_LOG_BYTES = 1_000_000
SIGNALS = ("SIGTERM", "SIGINT", "SIGHUP", "SIGBREAK")


def install(window: Window) -> None:
    guard = _Guard(window)
    sys.excepthook = guard.on_exception  # PySide sends it what slots and event handlers raise
    for name in SIGNALS:
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            # Python runs a handler only between bytecodes, which the tick of `OpenFiles` supplies.
            signal.signal(number, lambda *_: QTimer.singleShot(0, guard.on_signal))
    if isinstance(app := QGuiApplication.instance(), QGuiApplication):
        app.commitDataRequest.connect(guard.on_logout)


class _Guard(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._open_files = window.open_files
        self._log = folders().logs / "errors.log"
        self._notices: dict[str, Notice] = {}

    def on_exception(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        import traceback

        report = "".join(traceback.format_exception(kind, error, trace))
        if report not in self._notices:  # one in a paint event comes again with every frame
            sys.__excepthook__(kind, error, trace)
            self._notices[report] = self._write_log(kind.__name__, report)
        QTimer.singleShot(0, self, partial(self._save_and_tell, self._notices[report]))

    def on_signal(self) -> None:
        self._open_files.unattended = True
        self._window.remember_state()
        self._open_files.close_all()
        for file in self._open_files.files:  # keys already on their way still arrive
            file.session.changed.connect(file.flush)
            file.session.noted.connect(file.flush)
        QGuiApplication.exit()

    def on_logout(self, manager: QSessionManager) -> None:
        self._window.remember_state()
        self._open_files.unattended = not manager.allowsInteraction()
        if not self._open_files.close_all():
            manager.cancel()
        self._open_files.unattended = False  # the logout may yet be called off

    def _write_log(self, name: str, report: str) -> Notice:
        text = f"Sheetapp met a fault of its own ({name}). Your work is kept."
        try:
            _append(self._log, report)
        except OSError:
            return Notice(text)
        show = partial(open_folder, self._open_files, self._log.parent)
        return Notice(f"{text} The details are in {self._log.name}.", "Show the log", show)

    def _save_and_tell(self, notice: Notice) -> None:
        self._open_files.noticed.emit(notice)
        for file in self._open_files.files:
            file.flush()


def _append(log: Path, report: str) -> None:
    log.parent.mkdir(parents=True, exist_ok=True)
    if log.exists() and log.stat().st_size > MAX_LOG_BYTES:
        log.replace(log.with_suffix(".old.log"))
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Sheetapp {__version__} on {sys.platform}"
    with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(f"{heading}\n{report[-100_000:]}\n")
