"""A process that exits at its first painted frame: Sheetapp on a file, or a bare window."""

import os
import sys


def sheetapp(path):
    """As its command starts it, so nothing here may import PySide6 first."""
    from pathlib import Path

    from sheetapp.cli.main import open_window

    app = open_window([Path(path)])
    return app, app.window


def bare_window():
    from PySide6.QtWidgets import QApplication, QLabel

    app = QApplication([])
    label = QLabel("word")
    label.resize(1280, 720)
    label.show()
    return app, label


def run_to_first_frame(app, window):
    from PySide6.QtCore import QEvent, QObject, QTimer

    class FirstFrame(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                QTimer.singleShot(0, lambda: os._exit(0))
            return False

    window.installEventFilter(FirstFrame(window))
    app.exec()


run_to_first_frame(*(sheetapp(sys.argv[1]) if sys.argv[1:] else bare_window()))
