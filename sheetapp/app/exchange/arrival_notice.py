"""Tells of what another laptop has sent, without taking the keys or moving anything."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from sheetapp.app.files.open_file import OpenFile
from sheetapp.app.files.open_files import OpenFiles
from sheetapp.app.hiding import is_hidden_file
from sheetapp.core.text import clipped
from sheetapp.ui.alerts import alert
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import discard, row
from sheetapp.ui.reflow import Flow
from sheetapp.ui.theme import px

_PLAIN_MS, _LETTER_MS, _WITH_BUTTONS_MS = 3000, 50, 9000
_LAST_ROW = 42  # left clear, or a click meant for Roll or the note box could turn an arrival down


class Announcement(NamedTuple):
    """All that its buttons do can also be done on the Party or Table page."""

    text: str
    buttons: Mapping[str, Callable[[], object]] = {}


class ArrivalNotice(QFrame):
    """Without buttons, clicks pass through it."""

    def __init__(self, over: QWidget, notice_bar: QWidget, open_files: OpenFiles) -> None:
        super().__init__(over)
        self.setProperty("look", "notice")
        self.setAccessibleName("Arrival")
        self._over, self._notice_bar, self._open_files = over, notice_bar, open_files
        self.message = Label(look="strong", wrap=True)
        self._buttons: list[Button] = []
        self._flow = Flow()
        self._close = self._button("✕", lambda: None, "Dismiss the arrival")
        layout = row((row((self.message, 1), self._flow), 1), self._close, wraps=False)
        layout.setContentsMargins(12, 8, 8, 8)
        self.setLayout(layout)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.hide)
        open_files.preferences.hiding_changed.connect(self.hide)
        open_files.switched.connect(self.hide)
        for watched in (over, notice_bar):
            watched.installEventFilter(self)
        self.hide()

    def announce(self, file: OpenFile, announcement: Announcement) -> None:
        text, buttons = announcement
        if is_hidden_file(file):
            return
        if file is not self._open_files.current:
            if self._open_files.preferences.gm_hidden:
                return
            text = f"{clipped(file.session.doc.title)} › {text}"
            buttons = {"Show": partial(self._open_files.open, file.path)}
        for old in self._buttons:
            discard(old)
        self._buttons = [self._button(label, run) for label, run in buttons.items()]
        for button in self._buttons:
            self._flow.addWidget(button)
        self.message.setText(file.session.gate.text(text)[:600])
        self._close.setVisible(bool(buttons))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not buttons)
        self.show()
        self.raise_()
        self._reposition()
        self._timer.start(_WITH_BUTTONS_MS if buttons else _PLAIN_MS + _LETTER_MS * len(text))
        alert(self.message)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide):
            self._reposition()
        return False

    def _button(self, text: str, run: Callable[[], object], name: str = "") -> Button:
        def pressed() -> None:
            self.hide()
            run()

        button = Button(text, pressed, "quiet" if name else "", name)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return button

    def _reposition(self) -> None:
        lines = self.message.text().splitlines() or [""]
        words = min(px(320), max(map(self.message.fontMetrics().horizontalAdvance, lines)))
        buttons = (*self._buttons, self._close) if self._buttons else ()
        wanted = words + px(44) + sum(each.sizeHint().width() + 8 for each in buttons)
        width = min(wanted, self._over.width() - 24)
        height = self.heightForWidth(width)
        foot = self._over.height() - px(_LAST_ROW)
        if self._notice_bar.isVisible():
            foot = min(foot, self._notice_bar.y())
        self.setGeometry(self._over.width() - width - 12, foot - height - 8, width, height)
