"""Telling a screen reader."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.late import late_imports

with late_imports():
    from PySide6.QtGui import QAccessible, QAccessibleEvent


def alert(widget: QWidget) -> None:
    """Have the widget read out now."""
    QAccessible.updateAccessibility(QAccessibleEvent(widget, QAccessible.Event.Alert))
