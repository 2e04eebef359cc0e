"""The real window, off screen, and a stopwatch for what is done in it."""

import os
import time
from contextlib import contextmanager

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from tests.player import Player, settle


@contextmanager
def window():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qInstallMessageHandler(lambda *_: None)
    QApplication.instance() or QApplication([])
    player = Player()
    yield player
    player.quit()


def timed(action, pause=0.0):
    """Milliseconds from when the action is due, after the pause, to the end of its repaint.

    Timers run during the pause, so whatever they do counts if it makes the action wait.
    """
    due = time.perf_counter() + pause
    while time.perf_counter() < due:
        settle()
        time.sleep(max(0, min(0.001, due - time.perf_counter())))
    action()
    settle()
    return (time.perf_counter() - due) * 1000
