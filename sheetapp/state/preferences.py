"""The user's choices that hold for every file."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QSettings, Signal


class Preferences(QObject):
    changed = Signal()
    hiding_changed = Signal()  # `gm_hidden` did

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.store = QSettings(str(path), QSettings.Format.IniFormat, self)
        self.typed_dice = bool(self.store.value("typed_dice", False, bool))
        self.gm_hidden = bool(self.store.value("gm_hidden", False, bool))
        self.secret_rolls = bool(self.store.value("secret_rolls", False, bool))
        self.scheme = str(self.store.value("scheme", "system"))
        self.text_size = str(self.store.value("text_size", "normal"))

    def set(self, name: str, value: Any) -> None:
        if getattr(self, name) != value:
            setattr(self, name, value)
            self.store.setValue(name, value)
            if name == "gm_hidden":
                self.hiding_changed.emit()
            self.changed.emit()
