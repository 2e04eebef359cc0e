"""A drop-down list of values."""

from collections.abc import Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QElapsedTimer, QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox

from sheetapp.core.late import late_imports
from sheetapp.ui.labels import one_line

with late_imports():
    from sheetapp.core.search import best_match
    from sheetapp.ui.controls.search_list import SearchList, is_typing

T = TypeVar("T")

_PAUSE_MS = 1500  # after which a letter starts another word


class Choice(QComboBox, Generic[T]):
    """One of some values, each with its caption.

    Typing picks the best match at once and opens nothing, so the next key goes where it would.
    `typed` is the text so far, until the focus or the choice moves in another way.
    """

    edited = Signal(object)

    def __init__(self, name: str, options: Mapping[T, str]) -> None:
        super().__init__()
        self.typed = ""
        self._last_key = QElapsedTimer()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._values: list[T] = []
        self.set_options(options)
        self.activated.connect(self._chosen)

    def set_options(self, options: Mapping[T, str]) -> None:
        """Offer other values. What is chosen stays so, if it is still on offer."""
        chosen = [self.value()] if self.currentIndex() >= 0 else []
        self._values = list(options)
        self.clear()
        self.addItems([one_line(text) for text in options.values()])
        self.setMinimumContentsLength(min(16, max(map(len, options.values()), default=0)))
        if chosen and chosen[0] in options:
            self.set_value(chosen[0])

    def value(self) -> T:
        return self._values[self.currentIndex()]

    def set_value(self, value: T) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else -1)

    def match(self, text: str) -> int | None:
        """The position of the caption that the text matches best."""
        return best_match(text, {i: self.itemText(i) for i in range(self.count())})

    def showPopup(self) -> None:
        self.typed = ""
        items = [(self.itemText(i), partial(self._pick, v)) for i, v in enumerate(self._values)]
        if items:
            SearchList(self, items, self.currentIndex())

    def event(self, event: QEvent) -> bool:
        """Keep a digit in the middle of a name from a page's number keys."""
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and self._continues(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._continues(event):
            self._type(self.typed + event.text())
        elif is_typing(event) and event.text() != " ":
            self._type(event.text())
        elif event.key() == Qt.Key.Key_Backspace:
            self._type(self.typed[:-1])
        else:
            if event.key() not in (Qt.Key.Key_Shift, Qt.Key.Key_AltGr, Qt.Key.Key_CapsLock):
                self.typed = ""
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.typed = ""
        super().focusOutEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

    def _continues(self, event: QKeyEvent) -> bool:
        return bool(self.typed) and is_typing(event) and not self._last_key.hasExpired(_PAUSE_MS)

    def _type(self, text: str) -> None:
        self.typed = text
        self._last_key.start()
        found = self.match(text)
        if found is not None and found != self.currentIndex():
            self._pick(self._values[found])

    def _pick(self, value: T) -> None:
        if value in self._values:
            self.set_value(value)
            self.activated.emit(self.currentIndex())

    def _chosen(self) -> None:
        self.edited.emit(self.value())
