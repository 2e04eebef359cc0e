"""Starting the application. Only the page is made before the first frame."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from sheetapp import __version__
from sheetapp.app import crashes
from sheetapp.app.files.given_files import GivenFiles
from sheetapp.app.window import Window
from sheetapp.core.late import late_imports
from sheetapp.core.resources import resource
from sheetapp.storage.inbox import Inbox

with late_imports():
    from PySide6.QtGui import QIcon

    from sheetapp.app.menus.bar import Menus
    from sheetapp.app.menus.window_commands import show_palette, window_commands

_MENUS = ("&File", "&Edit", "&Play", "&View", "&Help")


class Application(QApplication):
    """macOS hands over a double-clicked file as an event, and not as an argument."""

    file_given = Signal(object)
    window: Window

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_given.emit(Path(event.file()))
        return super().event(event)


def new_window() -> Window:
    """The window, not yet shown. Its menus have their titles, and get the rest once it is."""
    window = Window()
    menus = {title: window.menuBar().addMenu(title) for title in _MENUS}

    def fill_menus() -> None:
        filled = Menus(window, menus, window_commands(window), window.preferences)
        window.state_changed.connect(filled.refresh)
        filled.refresh()

    window.first_frame.painted.connect(fill_menus)
    window.palette_wanted.connect(lambda: show_palette(window))
    return window


def start(paths: list[Path], inbox: Inbox | None) -> QApplication:
    """The application with its window up, ready for `exec`."""
    # macOS sends the arguments again as events, and Qt drops only those that it has been given.
    arguments = sys.argv if sys.platform == "darwin" else sys.argv[:1]
    app = Application([*arguments, "-style", "Fusion"])  # `setStyle` would build QStyle's enums
    app.setApplicationName("Sheetapp")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("sheetapp")
    # On macOS, Tab would otherwise pass over buttons.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    app.window = window = new_window()
    icon = str(resource("icons", "sheetapp.svg"))
    window.first_frame.painted.connect(lambda: app.setWindowIcon(QIcon(icon)))
    given = GivenFiles(window.open_files)
    app.file_given.connect(lambda path: given.give([path]))
    if inbox:
        given.watch(inbox)
    app.aboutToQuit.connect(lambda: _silence_undo(window))
    crashes.install(window)
    window.start(paths)
    return app


def _silence_undo(window: Window) -> None:
    """At exit, objects go in any order, and a dying undo stack would have views read the rest."""
    for each in (window.undo_group, *window.undo_group.stacks()):
        each.blockSignals(True)
