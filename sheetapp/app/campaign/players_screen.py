"""The players' screen: a second window, for a television or a screen share."""

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from sheetapp.app.files.open_file import OpenFile
from sheetapp.app.files.open_files import OpenFiles
from sheetapp.core.campaign.public_view import public_view
from sheetapp.core.public import PublicView
from sheetapp.ui.public.board import PublicBoard
from sheetapp.ui.theme import DARK

_DELAY_MS = 80  # so that it never holds up the GM's typing
_POINTER_MS = 2500
_GEOMETRY = "players_screen"
_BUTTON = f"color: {DARK.text}; background: {DARK.line}; border-radius: 6px; padding: 8px 14px"


class PlayersScreen(PublicBoard):
    """It follows one campaign, whichever file the GM looks at, and is blank once that closes.

    It has no parent, so that it stays up while the GM's window is minimised.
    """

    closed = Signal()

    def __init__(self, window: QWidget, open_files: OpenFiles, file: OpenFile) -> None:
        super().__init__(file.session.game.info)
        self._open_files, self._window = open_files, window
        self.file: OpenFile | None = None
        self.setWindowTitle("Players’ screen")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumSize(320, 240)
        self.setMouseTracking(True)
        self._button = QPushButton(self)
        self._button.setStyleSheet(_BUTTON)
        self._button.clicked.connect(self.switch_full_screen)
        self._button.hide()
        self._due, self._resting = QTimer(self), QTimer(self)
        for timer, then in ((self._due, self._refresh), (self._resting, self._hide_pointer)):
            timer.setSingleShot(True)
            timer.timeout.connect(then)
        open_files.changed.connect(self._schedule)
        window.installEventFilter(self)
        self.follow(file)
        self._place()
        self.show()

    def follow(self, file: OpenFile | None) -> None:
        if self.file:
            self.file.session.changed.disconnect(self._schedule)
        self.file = file
        if file:
            self.info = file.session.game.info
            file.session.changed.connect(self._schedule)
        self._refresh()

    def switch_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.close()  # with the GM's window
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        self._open_files.preferences.store.setValue(_GEOMETRY, self.saveGeometry())
        self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        leaving = event.key() == Qt.Key.Key_Escape and self.isFullScreen()
        if leaving or event.key() in (Qt.Key.Key_F11, Qt.Key.Key_F):
            self.switch_full_screen()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.switch_full_screen()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.unsetCursor()
        self._button.show()
        self._resting.start(_POINTER_MS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._button.setText(
            "Leave full screen (Esc)" if self.isFullScreen() else "Full screen (F11)"
        )
        self._button.adjustSize()
        self._button.move(self.width() - self._button.width() - 12, 12)

    def _schedule(self) -> None:
        if not self._due.isActive():
            self._due.start(_DELAY_MS)

    def _refresh(self) -> None:
        if self.file and self.file not in self._open_files.files:
            self.file = None
        session = self.file.session if self.file else None
        self.show_view(public_view(session.game, session.doc) if session else PublicView())

    def _hide_pointer(self) -> None:
        self._button.hide()
        self.setCursor(Qt.CursorShape.BlankCursor)

    def _place(self) -> None:
        """Where it last was, or else on another monitor than the GM's, if there is one."""
        stored = self._open_files.preferences.store.value(_GEOMETRY)
        if not (isinstance(stored, QByteArray) and self.restoreGeometry(stored)):
            self.resize(960, 540)
            if others := [s for s in QGuiApplication.screens() if s is not self._window.screen()]:
                self.move(others[0].availableGeometry().center() - self.rect().center())
        if self.screen() is self._window.screen():  # or it would cover the GM's window
            self.setWindowState(Qt.WindowState.WindowNoState)
