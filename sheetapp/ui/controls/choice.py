"""A drop-down list of values."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox

from sheetapp.ui.labels import one_line
from sheetapp.ui.theme import px

T = TypeVar("T")


class Choice(QComboBox, Generic[T]):
    """One of some values, each with its caption."""

    edited = Signal(object)

    def __init__(self, name: str, options: Mapping[T, str]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(20)
        self._values: list[T] = []
        self.set_options(options)
        self.activated.connect(self._chosen)

    def set_options(self, options: Mapping[T, str]) -> None:
        """What is chosen stays so, if it is still on offer."""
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

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(px(480), self.view().sizeHintForColumn(0) + px(24)))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

    def _chosen(self) -> None:
        self.edited.emit(self.value())
