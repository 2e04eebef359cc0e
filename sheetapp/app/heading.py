"""The line over a file's pages: its name, its tabs, and the buttons for the side panes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from sheetapp.core.late import late_imports
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.icon_button import IconButton
from sheetapp.ui.controls.inputs import Segments
from sheetapp.ui.keys import FIND, native_name
from sheetapp.ui.labels import Elided, caption, set_look
from sheetapp.ui.layout import built_when, column, row
from sheetapp.ui.theme import px

with late_imports():
    from sheetapp.ui.controls.portrait import Portrait

_TITLE_ROOM, _FIND_ROOM, _NARROW = 210, 250, 480


class Heading(QWidget):
    """When the title would be crowded, the tabs fold into a menu."""

    tab_wanted = Signal(object)
    back_wanted = Signal()
    library_wanted = Signal()
    journal_wanted = Signal()
    palette_wanted = Signal()

    def __init__(self, names: Mapping[str, str], picture: Ref[bytes]) -> None:
        super().__init__()
        self._names = names
        self._offered: Sequence[str] = ()
        self.title, self.about = Elided(look="title"), Elided(look="small")
        self.tabs = Segments("Tabs", names)
        self.tabs.setMaximumHeight(px(34))  # they fold, and never wrap
        self.tabs.edited.connect(self.tab_wanted)
        self._menu = MenuButton("", self._tab_items, "primary", "Tab")
        self._menu.hide()
        self._back = IconButton("back", "Back", self.back_wanted.emit)
        self._buttons = (
            library_button(self.library_wanted.emit),
            IconButton("journal", "Show or fold the journal", self.journal_wanted.emit, "Ctrl+J"),
        )
        self._find = IconButton("find", "Roll or find anything", self.palette_wanted.emit, FIND)
        self._portrait = built_when(picture, lambda: Portrait(picture, 46))
        words = column(self.title, self.about, gap=0)
        parts = (self._back, self._portrait, (words, 1), self._find, self.tabs, self._menu)
        self.setLayout(row(self._buttons[0], *parts, *self._buttons[1:], gap=8, wraps=False))

    def show_tabs(self, offered: Sequence[str], current: str, inner: bool) -> None:
        """An `inner` page is a sheet's within a file, and has a way back."""
        self._offered = offered
        for tab, button in self.tabs.buttons.items():
            button.setVisible(tab in offered)
        self.tabs.set_value(current)
        self._menu.setText(caption(self._names[current]))
        self._back.setVisible(inner)
        self._fold()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fold()

    def showEvent(self, event: QShowEvent) -> None:
        self._fold()

    def _fold(self) -> None:
        if self.isVisible():
            others = (*self._buttons, self._back, self._portrait)
            taken = sum(each.sizeHint().width() + 8 for each in others if not each.isHidden())
            taken += px(16) + 22  # the button for finding, without its caption
            tabs = sum(self.tabs.buttons[tab].sizeHint().width() + 4 for tab in self._offered)
            folded = self.width() - taken - tabs < px(_TITLE_ROOM)
            self.tabs.setVisible(not folded)
            roomy = self.width() - taken - tabs >= px(_TITLE_ROOM + _FIND_ROOM)
            self._find.setText(f"Roll or find  {native_name(FIND)}" if roomy else "")
            self._menu.setVisible(folded)
            set_look(self.title, "subtitle" if self.width() < px(_NARROW) else "title")

    def _tab_items(self) -> Iterator[MenuItem]:
        for tab in self._offered:
            yield self._names[tab], partial(self.tab_wanted.emit, tab)


def library_button(toggle: Callable[[], object]) -> Button:
    return IconButton("library", "Show or fold the library", toggle, "Ctrl+L")
