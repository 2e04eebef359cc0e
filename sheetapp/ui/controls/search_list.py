"""A pop-up list that narrows as the user types, for choices and menus."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QLineEdit, QListWidget, QListWidgetItem, QWidget

from sheetapp.core.search import best_match, matches
from sheetapp.ui.labels import Label, one_line
from sheetapp.ui.layout import column
from sheetapp.ui.theme import font, px

MenuItem = tuple[str, Callable[[], object]] | str
"""A caption and what it does, or a heading."""

LONG = 12
"""A list of more entries than this opens with its search box."""

Key, Modifier = Qt.Key, Qt.KeyboardModifier
_MOVING = (Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown)
_MOST_SHOWN = 14


def is_typing(event: QKeyEvent) -> bool:
    """Whether a key writes a character. Windows reports AltGr as Ctrl with Alt."""
    held = event.modifiers() & (Modifier.ControlModifier | Modifier.AltModifier)
    return bool(event.text()) and event.text().isprintable() and held != Modifier.ControlModifier


class SearchList(QFrame):
    """Opens under its `owner`. Enter or a click picks, and Tab picks and goes on from the owner.

    `current` is the position of the entry to start on, and `typed` the start of a search.
    """

    def __init__(
        self, owner: QWidget, items: Sequence[MenuItem], current: int = 0, typed: str = ""
    ) -> None:
        super().__init__(owner, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # or the owner would open it again
        self.setObjectName("search_list")
        self._owner, self._items = owner, items
        self._shown: list[MenuItem] = []
        self._search, self._list = QLineEdit(typed), QListWidget()
        self._nothing = Label("Nothing matches.", "muted")
        self._search.setAccessibleName("Search the list")
        self._search.setPlaceholderText("Type to search")
        self._list.setAccessibleName(owner.accessibleName() or "Choices")
        self._list.setUniformItemSizes(True)
        self._list.setMouseTracking(True)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        layout = column(self._search, self._nothing, (self._list, 1), gap=4)
        layout.setContentsMargins(5, 5, 5, 5)
        self.setLayout(layout)
        self._search.textChanged.connect(self._narrow)
        self._list.itemEntered.connect(self._hover)
        self._list.itemClicked.connect(lambda item: self._pick(self._list.row(item)))
        for each in (self._search, self._list):
            each.installEventFilter(self)
        searching = bool(typed) or len(items) > LONG
        self._search.setVisible(searching)
        self._narrow("")
        self._place()
        if typed:
            self._narrow(typed)
        elif current > 0:
            self._list.setCurrentRow(current)
        self.show()
        self._list.scrollTo(self._list.currentIndex())
        (self._search if searching else self._list).setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        key, in_list = event.key(), watched is self._list
        if key in (Key.Key_Return, Key.Key_Enter) or (in_list and key == Key.Key_Space):
            if not event.isAutoRepeat():
                self._pick(self._list.currentRow())
        elif key in (Key.Key_Tab, Key.Key_Backtab):
            if self._pick(self._list.currentRow()) and self._owner.hasFocus():
                QApplication.sendEvent(self._owner, event)
        elif key in _MOVING and not in_list:
            QApplication.sendEvent(self._list, event)
        elif in_list and is_typing(event):
            self._search.show()
            self._search.setFocus()
            self._search.insert(event.text())
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Pass the window's keys, such as F9, on to it. A pop-up would block them."""
        command = event.modifiers() & Modifier.ControlModifier and event.key() != Key.Key_Control
        if event.key() == Key.Key_Escape:
            self.close()
        elif Key.Key_F1 <= event.key() <= Key.Key_F12 or (command and event.text()):
            self.close()
            again = QKeyEvent(QEvent.Type.KeyPress, event.key(), event.modifiers())
            QApplication.sendEvent(self._owner.window(), again)

    def _narrow(self, query: str) -> None:
        self._shown = _matching(self._items, query)
        self._list.clear()
        captions = {}
        for i, each in enumerate(self._shown):
            item = QListWidgetItem(one_line(each if isinstance(each, str) else each[0]), self._list)
            if isinstance(each, str):
                item.setFlags(Qt.ItemFlag.NoItemFlags)
                item.setFont(font(11, bold=True))
            else:
                captions[i] = each[0]
        best = best_match(query, captions)
        self._list.setCurrentRow(next(iter(captions), -1) if best is None else best)
        self._nothing.setVisible(not self._shown)

    def _hover(self, item: QListWidgetItem) -> None:
        if item.flags() & Qt.ItemFlag.ItemIsEnabled:
            self._list.setCurrentItem(item)

    def _pick(self, position: int) -> bool:
        if position < 0 or isinstance(item := self._shown[position], str):
            return False
        self.close()
        item[1]()
        return True

    def _place(self) -> None:
        """Size the list to its entries, under the owner or else over it, and on the screen."""
        self.ensurePolished()
        owner, screen = self._owner, self._owner.screen().availableGeometry()
        longest = max((self._list.item(i).text() for i in range(self._list.count())), key=len)
        width = min(px(480), self._list.fontMetrics().horizontalAdvance(longest) + px(48))
        rows = min(_MOST_SHOWN, len(self._items)) * self._list.sizeHintForRow(0)
        search = 0 if self._search.isHidden() else self._search.sizeHint().height() + 4
        width, height = max(width, owner.width()), min(rows + search + 14, screen.height())
        self._list.setMinimumSize(1, self._list.sizeHintForRow(0))
        corner = owner.mapToGlobal(QPoint(0, owner.height()))
        top = corner.y()
        if top + height > screen.bottom():
            top = max(screen.top(), top - owner.height() - height)
        left = max(screen.left(), min(corner.x(), screen.right() - width))
        self.setGeometry(left, top, width, height)


def _matching(items: Sequence[MenuItem], query: str) -> list[MenuItem]:
    """The entries whose caption or heading matches, under their headings."""
    if not query.strip():
        return list(items)
    found: list[MenuItem] = []
    heading, listed = "", True
    for item in items:
        if isinstance(item, str):
            heading, listed = item, False
        elif matches(query, item[0], heading):
            found += [item] if listed else [heading, item]
            listed = True
    return found
