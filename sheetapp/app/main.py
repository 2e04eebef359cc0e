"""Starting the application."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from sheetapp import __version__
from sheetapp.app import crashes
from sheetapp.app.files.given_files import GivenFiles
from sheetapp.app.menus.bar import Menus
from sheetapp.app.menus.window_commands import show_palette, window_commands
from sheetapp.app.window import Window
from sheetapp.core.resources import resource
from sheetapp.storage.inbox import Inbox


class Application(QApplication):
    """macOS hands over a double-clicked file as an event, and not as an argument."""

    file_given = Signal(object)
    window: Window

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_given.emit(Path(event.file()))
        return super().event(event)


def new_window() -> Window:
    """The window with its menus, not yet shown."""
    window = Window()
    menus = Menus(window, window_commands(window), window.preferences)
    window.state_changed.connect(menus.refresh)
    window.palette_wanted.connect(lambda: show_palette(window))
    return window


def start(paths: list[Path], inbox: Inbox | None) -> QApplication:
    """The application with its window up, ready for `exec`."""
    # macOS sends the arguments again as events, and Qt drops only those that it has been given.
    app = Application(sys.argv if sys.platform == "darwin" else sys.argv[:1])
    app.setApplicationName("Sheetapp")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("sheetapp")
    app.setWindowIcon(QIcon(str(resource("icons", "sheetapp.svg"))))
    # On macOS, Tab would otherwise pass over buttons.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    app.window = window = new_window()
    given = GivenFiles(window.open_files)
    app.file_given.connect(lambda path: given.give([path]))
    if inbox:
        given.watch(inbox)
    crashes.install(window)
    window.start(paths)
    return app
