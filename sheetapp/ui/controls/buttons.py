"""Buttons, and buttons that open a menu."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QMenu,
    QPushButton,
)

from sheetapp.core.late import late_imports
from sheetapp.ui.controls.menu_items import LONG
from sheetapp.ui.controls.menu_items import MenuItem as MenuItem
from sheetapp.ui.double_clicks import takes_every_click
from sheetapp.ui.labels import caption, set_tip

with late_imports():
    from sheetapp.ui.controls.search_list import SearchList, is_typing

ButtonLook = Literal["", "primary", "quiet", "segment"]


class Button(QPushButton):
    """A push button. `name` is its accessible name and tooltip, if the caption says too little.

    A double click presses it once, unless it is a toggle, repeats when held, or `repeats`.
    """

    def __init__(
        self,
        text: str,
        on_click: Callable[[], object] | None = None,
        look: ButtonLook = "",
        name: str = "",
        repeats: bool = False,
    ) -> None:
        super().__init__(caption(text))
        self.setProperty("repeats", repeats)
        self.setProperty("look", look)
        self.setAutoDefault(False)
        if name:
            self.setAccessibleName(name)
            set_tip(self, name)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if takes_every_click(self):
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier
        ):
            if not event.isAutoRepeat():  # or a held key would press what gets the focus next
                self.click()
        else:
            super().keyPressEvent(event)


class MenuButton(Button):
    """A button whose menu is made afresh each time that it opens.

    A long menu opens as a list to search, and so does any once a letter is typed on it.
    """

    def __init__(
        self,
        text: str,
        items: Callable[[], Iterable[MenuItem]],
        look: ButtonLook = "",
        name: str = "",
    ) -> None:
        super().__init__(text, look=look, name=name)
        self.setProperty("menu", "true")
        self.items = items
        self.setMenu(QMenu(self))
        self.menu().aboutToShow.connect(self._fill)
        self.menu().installEventFilter(self)
        self.pressed.disconnect()  # from Qt's own opening of the menu
        self.pressed.connect(self._open)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._search_from(event):
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress
        return pressed and isinstance(event, QKeyEvent) and self._search_from(event)

    def _search_from(self, event: QKeyEvent) -> bool:
        if not is_typing(event) or not event.text().isalpha() or not (items := [*self.items()]):
            return False
        self.menu().close()
        SearchList(self, items, typed=event.text())
        return True

    def _open(self) -> None:
        if len(items := list(self.items())) > LONG:
            self.setDown(False)
            SearchList(self, items)
        else:
            self.showMenu()

    def _fill(self) -> None:
        fill_menu(self.menu(), self.items())


def fill_menu(menu: QMenu, items: Iterable[MenuItem]) -> None:
    menu.clear()
    for item in items:
        if isinstance(item, str):
            menu.addSeparator()
            menu.addAction(caption(item)).setEnabled(False)
        else:
            run = partial(lambda do, *_: do(), item[1])
            menu.addAction(caption(item[0])).triggered.connect(run)
