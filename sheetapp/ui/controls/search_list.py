"""A drop-down list that narrows as the user types, for choices and menus."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QSinglePointEvent
from PySide6.QtWidgets import QApplication, QFrame, QLineEdit, QWidget

from sheetapp.core.late import late_imports
from sheetapp.core.search import best_match, matches
from sheetapp.ui.controls.menu_items import LONG, MenuItem
from sheetapp.ui.labels import Label, one_line
from sheetapp.ui.layout import column
from sheetapp.ui.theme import font, px

with late_imports():
    from PySide6.QtWidgets import QListWidget, QListWidgetItem

Key, Modifier, Kind = Qt.Key, Qt.KeyboardModifier, QEvent.Type
_WATCHED = {Kind.KeyPress, Kind.ShortcutOverride, Kind.MouseButtonPress, Kind.Wheel, Kind.FocusIn}
_CLOSING = (Key.Key_Return, Key.Key_Enter, Key.Key_Escape)
_MOVING = (Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown)
_MOST_SHOWN = 14


def is_typing(event: QKeyEvent) -> bool:
    """Whether a key writes a character. Windows reports AltGr as Ctrl with Alt."""
    held = event.modifiers() & (Modifier.ControlModifier | Modifier.AltModifier)
    return bool(event.text()) and event.text().isprintable() and held != Modifier.ControlModifier


class SearchList(QFrame):
    """Opens under its `owner`. Enter or a click picks, and Tab picks and goes on from the owner.

    `current` is the position of the entry to start on, and `typed` the start of a search. It lies
    over the owner's window and is not one itself: a window's late focus events lose typed keys.
    """

    def __init__(
        self, owner: QWidget, items: Sequence[MenuItem], current: int = 0, typed: str = ""
    ) -> None:
        super().__init__(owner.window())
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
        searching = bool(typed) or len(items) > LONG
        self._search.setVisible(searching)
        self._narrow("")
        self._place()
        if typed:
            self._narrow(typed)
        elif current > 0:
            self._list.setCurrentRow(current)
        self.show()
        self.raise_()
        self._list.scrollTo(self._list.currentIndex())
        (self._search if searching else self._list).setFocus()
        if app := QApplication.instance():
            app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take the list's own keys, and close on a click elsewhere or on a key of the window's."""
        kind = event.type()
        if kind == Kind.Shortcut or (kind == Kind.Hide and watched is self._owner):
            self._close()
        if kind not in _WATCHED or not isinstance(watched, QWidget):
            return False
        inside = self.isAncestorOf(watched)
        if inside and isinstance(event, QKeyEvent):
            if kind == Kind.KeyPress:
                return self._take_key(event, in_list=watched is self._list)
            if mine := is_typing(event) or event.key() in _CLOSING:
                event.accept()
            return mine
        if not inside and kind in (Kind.MouseButtonPress, Kind.Wheel, Kind.FocusIn):
            place = (
                event.globalPosition().toPoint() if isinstance(event, QSinglePointEvent) else None
            )
            if place is not None and self.rect().contains(self.mapFromGlobal(place)):
                return True  # the list's own, on its way up to the page
            self._close()
            return kind == Kind.MouseButtonPress
        return False

    def _take_key(self, event: QKeyEvent, in_list: bool) -> bool:
        key = event.key()
        if key == Key.Key_Escape:
            self._close()
        elif key in _CLOSING or (in_list and key == Key.Key_Space):
            if not event.isAutoRepeat():
                self._pick(self._list.currentRow())
        elif key in (Key.Key_Tab, Key.Key_Backtab):
            if self._pick(self._list.currentRow()) and self._owner.hasFocus():
                QApplication.sendEvent(self._owner, event)
        elif key in _MOVING and not in_list:
            self._list.keyPressEvent(event)
        elif in_list and is_typing(event):
            self._search.show()
            self._search.setFocus()
            self._search.insert(event.text())
        else:
            return False
        return True

    def _close(self) -> None:
        if app := QApplication.instance():
            app.removeEventFilter(self)
        if self.isAncestorOf(QApplication.focusWidget()):
            self._owner.setFocus(Qt.FocusReason.PopupFocusReason)
        self.hide()
        self.deleteLater()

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
        self._close()
        item[1]()
        return True

    def _place(self) -> None:
        """Size the list to its entries, under the owner or else over it, within the window."""
        self.ensurePolished()
        owner, room = self._owner, self._owner.window().rect()
        longest = max((self._list.item(i).text() for i in range(self._list.count())), key=len)
        width = min(px(480), self._list.fontMetrics().horizontalAdvance(longest) + px(48))
        rows = min(_MOST_SHOWN, len(self._items)) * self._list.sizeHintForRow(0)
        search = 0 if self._search.isHidden() else self._search.sizeHint().height() + 4
        width, height = (
            min(max(width, owner.width()), room.width()),
            min(rows + search + 14, room.height()),
        )
        self._list.setMinimumSize(1, self._list.sizeHintForRow(0))
        corner = owner.mapTo(owner.window(), QPoint(0, owner.height()))
        top = corner.y()
        if top + height > room.bottom():
            top = max(room.top(), top - owner.height() - height)
        left = max(room.left(), min(corner.x(), room.right() - width))
        self.setGeometry(left, top, width, height)


def is_in_open_list(widget: QWidget | None) -> bool:
    while widget and not isinstance(widget, SearchList):
        widget = widget.parentWidget()
    return widget is not None


def _matching(items: Sequence[MenuItem], query: str) -> list[MenuItem]:
    """The entries that match, or else those whose heading does, under their headings."""
    if not query.strip():
        return list(items)
    by_caption = any(matches(query, item[0]) for item in items if not isinstance(item, str))
    found: list[MenuItem] = []
    heading, listed = "", True
    for item in items:
        if isinstance(item, str):
            heading, listed = item, False
        elif matches(query, item[0], "" if by_caption else heading):
            found += [item] if listed else [heading, item]
            listed = True
    return found
