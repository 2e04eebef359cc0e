"""Starting the application."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from sheetapp import __version__
from sheetapp.app.window import Window


def run(paths: list[Path]) -> int:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Sheetapp")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("sheetapp")
    window = Window()
    window.start(paths)
    return app.exec()
