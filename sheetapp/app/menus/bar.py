"""The menu bar, made from one table of commands."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from sheetapp.state.preferences import Preferences

Key = QKeySequence.StandardKey


class Command(NamedTuple):
    """A menu entry. All its `keys` are bound, and a held key acts once unless it `repeats`."""

    text: str
    run: Callable[[], object]
    keys: Sequence[str | Key] = ()
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None  # whether it shows a tick
    repeats: bool = False
    anywhere: bool = False  # its keys also work in menus and dialogs
    gm_only: bool = False  # it is off while the GM's view is hidden
    binds: bool = True  # if not, its keys are only shown, and stay the controls' own


Table = Mapping[str, Sequence[Command | None]]
"""Each menu's commands. None is a separator."""


class Menus(QObject):
    def __init__(
        self,
        window: QMainWindow,
        menus: Mapping[str, QMenu],
        table: Table,
        preferences: Preferences,
    ) -> None:
        super().__init__(window)
        self._preferences = preferences
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self._lend_keys)
        self._actions: list[tuple[QAction, Command]] = []
        for title, commands in table.items():
            menu = menus[title]
            menu.aboutToShow.connect(self.refresh)
            for command in commands:
                if command is None:
                    menu.addSeparator()
                else:
                    menu.addAction(self._action(window, command))

    def refresh(self) -> None:
        for action, command in self._actions:
            hidden = command.gm_only and self._preferences.gm_hidden
            action.setEnabled(bool(command.enabled()) and not hidden)
            if command.checked:
                action.setChecked(command.checked())

    def _lend_keys(self) -> None:
        """Give a modal dialog the commands that work anywhere, since it blocks the window's."""
        if dialog := QApplication.activeModalWidget():
            dialog.addActions([action for action, command in self._actions if command.anywhere])

    def _action(self, window: QMainWindow, command: Command) -> QAction:
        action = QAction(command.text, window)
        keys: list[QKeySequence] = []
        for key in command.keys:
            bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            keys += [each for each in bound if each not in keys]  # a key bound twice does nothing
        action.setShortcuts(keys)
        if command.anywhere:
            action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        if not command.binds:
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.setAutoRepeat(command.repeats)
        action.setCheckable(command.checked is not None)
        action.triggered.connect(lambda: command.run())
        self._actions.append((action, command))
        return action
