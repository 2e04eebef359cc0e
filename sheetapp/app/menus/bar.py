"""The menu bar, made from one table of commands."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

Key = QKeySequence.StandardKey


class Command(NamedTuple):
    """A menu entry. All its `keys` are bound, and a held key acts once unless it `repeats`."""

    text: str
    run: Callable[[], object]
    keys: Sequence[str | Key] = ()
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None  # whether it shows a tick
    repeats: bool = False


Table = Mapping[str, Sequence[Command | None]]
"""Each menu's commands. None is a separator."""


class Menus(QObject):
    def __init__(self, window: QMainWindow, table: Table) -> None:
        super().__init__(window)
        self._actions: list[tuple[QAction, Command]] = []
        for title, commands in table.items():
            menu = window.menuBar().addMenu(title)
            menu.aboutToShow.connect(self.refresh)
            for command in commands:
                if command is None:
                    menu.addSeparator()
                else:
                    menu.addAction(self._action(window, command))

    def refresh(self) -> None:
        for action, command in self._actions:
            action.setEnabled(bool(command.enabled()))
            if command.checked:
                action.setChecked(command.checked())

    def _action(self, window: QMainWindow, command: Command) -> QAction:
        action = QAction(command.text, window)
        keys: list[QKeySequence] = []
        for key in command.keys:
            bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            keys += [each for each in bound if each not in keys]  # a key bound twice does nothing
        action.setShortcuts(keys)
        action.setAutoRepeat(command.repeats)
        action.setCheckable(command.checked is not None)
        action.triggered.connect(lambda: command.run())
        self._actions.append((action, command))
        return action
