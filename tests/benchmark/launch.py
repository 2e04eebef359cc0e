"""A process that exits at its first painted frame: Sheetapp on a file, or a bare window."""

import os
import sys

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QLabel


class FirstFrame(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False


def run_to_first_frame(*_):
    (window,) = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    window.installEventFilter(FirstFrame(window))
    return loop()


loop, QApplication.exec = QApplication.exec, run_to_first_frame
if sys.argv[1:]:
    from sheetapp.cli.main import main

    sys.exit(main(sys.argv[1:]))
app = QApplication([])
label = QLabel("word")
label.resize(1280, 720)
label.show()
app.exec()
