"""Labels, tooltips and messages. Qt reads markup in all of these unless it is stopped."""

from typing import Literal

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from sheetapp.core.direction import unmarked
from sheetapp.core.late import late_imports
from sheetapp.state.ref import Ref
from sheetapp.ui.direction import directed

with late_imports():
    from PySide6.QtWidgets import QMessageBox, QToolTip

TextLook = Literal[
    "",
    "title",
    "subtitle",
    "number",
    "heading",
    "strong",
    "muted",
    "small",
    "error",
    "badge",
    "preview",
]


class Label(QLabel):
    """Plain text. Given a ref, it follows it."""

    def __init__(self, text: str | Ref[str] = "", look: TextLook = "", wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("look", look)
        if wrap:
            self.setWordWrap(True)
            self.setMinimumWidth(1)  # or one long word would widen the page
        if isinstance(text, str):
            self.setText(text)
        else:
            text.watch(self, self.setText)

    def setText(self, text: str) -> None:
        super().setText(directed(text))

    def text(self) -> str:
        return unmarked(super().text())


class Elided(Label):
    """One line that ends in … when it is too long, with all of it in the tooltip."""

    def minimumSizeHint(self) -> QSize:
        hint = self.sizeHint()
        return QSize(min(40, hint.width()), hint.height())

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance(one_line(self.text())) + 2, metrics.height())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            set_tip(self, self.text() if self.sizeHint().width() > self.width() else "")
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        mode = Qt.TextElideMode.ElideRight
        text = self.fontMetrics().elidedText(one_line(self.text()), mode, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


class Derived(Label):
    """A number that is worked out. Its ref gives the text, and the working for hover or focus."""

    def __init__(self, ref: Ref[tuple[str, str]], name: str, look: TextLook = "strong") -> None:
        super().__init__(look=look)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._name = name
        ref.watch(self, self._show)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self.toolTip(), self)

    def _show(self, value: tuple[str, str]) -> None:
        self.setText(value[0])
        self.setAccessibleName(f"{self._name}: {value[0]}")
        set_tip(self, value[1])


def set_look(label: Label, look: TextLook) -> None:
    if label.property("look") != look:
        label.setProperty("look", look)
        label.style().polish(label)
        label.updateGeometry()


def house_badge() -> Label:
    """A badge that marks a rule as Sheetapp's own, and not the book's."""
    badge = Label("House rule", "badge")
    set_tip(badge, "The book is silent here. This is Sheetapp's own, not the author's.")
    return badge


def one_line(text: str) -> str:
    """Text for drawing on one line. It may hold marks of direction, so never store or copy it."""
    return " ".join(directed(text)[:400].split())


def caption(text: str, limit: int = 80) -> str:
    """Shorten users' text for a button or a menu, and escape the & that marks a shortcut."""
    line = one_line(text)
    return (line if len(line) <= limit else f"{line[: limit - 1]}…").replace("&", "&&")


def tip(text: str) -> str:
    """Escape text for a tooltip, so that it shows as typed."""
    escaped = directed(text)[:2000].replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f'<p style="white-space: pre-wrap">{escaped}</p>' if text else ""


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(tip(text))
    widget.setAccessibleDescription(text)


def ask(parent: QWidget, title: str, text: str, *answers: str) -> str | None:
    """Show a message box, and return the answer. With `answers` it has Cancel, giving None."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, directed(text), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    buttons = [box.addButton(caption(a), QMessageBox.ButtonRole.AcceptRole) for a in answers]
    box.addButton(QMessageBox.StandardButton.Cancel if answers else QMessageBox.StandardButton.Ok)
    box.exec()
    box.deleteLater()
    return next(
        (a for a, b in zip(answers, buttons, strict=True) if b is box.clickedButton()), None
    )
