"""The panel that shows a page's last roll or action, to be read across a table."""

from typing import Any

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from sheetapp.core.journal import Entry, entry_lines, last_entry
from sheetapp.state.ref import FileRef, Page
from sheetapp.ui.alerts import alert
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.dice import paint_die
from sheetapp.ui.labels import Elided, set_tip
from sheetapp.ui.layout import STRETCH, Scrolled, add, column, row
from sheetapp.ui.theme import colours, font, px

_TUMBLE_MS = 240
_EMPTY = "Your roll lands here, with the line to say."


class LastRoll(QFrame):
    """Shows the last journal entry that was made on the page `page_id`. It never asks for room.

    What is still to be answered goes at its foot, through `ask`, so that no control moves.
    """

    def __init__(self, page: Page, page_id: str) -> None:
        super().__init__()
        self.entry: Entry | None = None
        self._session, self._page_id = page.session, page_id
        self._since_rolled = QElapsedTimer()
        self.setAccessibleName("Last roll")
        self.setProperty("look", "result")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._caption = Elided(look="heading")
        self._copy = Button("Copy", self._copy_text, "quiet", "Copy the last roll")
        self._undo = Button("Undo", self._session.undo_stack.undo, "quiet", "Undo the last roll")
        self._questions = column()
        self._foot = Scrolled(column(self._questions, STRETCH))
        self._foot.widget().installEventFilter(self)
        head = row((self._caption, 1), self._copy, self._undo, gap=0, wraps=False)
        layout = column(head, STRETCH, self._foot, gap=0)
        layout.setContentsMargins(8, 5, 8, 8)
        head.setContentsMargins(7, 0, 0, 0)
        self.setLayout(layout)
        queued = Qt.ConnectionType.QueuedConnection  # a stack also signals while it is destroyed
        self._session.undo_stack.indexChanged.connect(self._offer_undo, queued)
        self._session.acted.connect(self._announce)
        file: FileRef[Any] = FileRef(page)
        file.view(lambda _: self._find()).watch(self, self._show)

    def ask(self, questions: QWidget) -> None:
        """Show this widget at the foot, whenever it has something on view."""
        add(self._questions, questions)
        self._fit_foot()

    def shows(self, entry: Entry) -> bool:
        """Whether this entry's outcome can be read here now, with nothing scrolled."""
        middle = QPoint(self.width() // 2, min(px(70), self.height() - 1))
        ours = bool(self.entry) and entry.page == self._page_id
        return ours and self.visibleRegion().contains(middle)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_caption()
        self._fit_foot()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit_foot()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = self.rect().adjusted(15, self._caption.geometry().bottom() - 2, -14, -8)
        if self._foot.height():
            room.setBottom(self._foot.y() - 4)
        if room.height() < px(20):
            return
        with QPainter(self) as painter:
            painter.setClipRect(room.adjusted(-8, -4, 8, 0))
            if self.entry is None:
                self._paint_empty(painter, room)
                return
            from sheetapp.ui.controls.result import paint_result

            paint_result(painter, room, self.entry, self._tumble())

    def _tumble(self) -> float:
        if not self._since_rolled.isValid() or self._since_rolled.hasExpired(_TUMBLE_MS):
            return 0
        QTimer.singleShot(25, self, self.update)
        return (1 - self._since_rolled.elapsed() / _TUMBLE_MS) ** 2

    def _paint_empty(self, painter: QPainter, room: QRect) -> None:
        side = min(px(52), room.height() - px(44))
        top = room.center().y() - (max(0, side) + px(30)) // 2
        if side >= px(24):
            for i, sides in enumerate((4, 6, 20)):
                left = room.center().x() + (i - 1) * side * 1.25 - side / 2
                place = QRectF(left, top, side, side)
                paint_die(painter, place, sides, "", colours().faint, dashed=True)
            top += side + px(10)
        painter.setFont(font(13))
        painter.setPen(QColor(colours().muted))
        flags = int(Qt.AlignmentFlag.AlignHCenter) | int(Qt.TextFlag.TextWordWrap)
        painter.drawText(QRect(room.x(), top, room.width(), room.bottom() - top), flags, _EMPTY)

    def _find(self) -> Entry | None:
        entry = last_entry(self._session.doc.journal, self._page_id)
        return self._session.gate.entry(entry) if entry else None

    def _show(self, entry: Entry | None) -> None:
        self.entry = entry
        self._show_caption()
        set_tip(self, "\n".join(entry_lines(entry)) if entry else "")
        self.setAccessibleDescription(self.accessibleDescription() or _EMPTY)
        self._copy.setEnabled(entry is not None)
        self._offer_undo()
        self.update()

    def _show_caption(self) -> None:
        """The action, after the panel's name if there is room for both."""
        entry = self.entry
        action = (entry.action or entry.title) if entry and entry.result else ""
        self._caption.setText(" · ".join(filter(None, ("LAST ROLL", action))))
        if action and self._caption.sizeHint().width() > self._caption.width():
            self._caption.setText(action)

    def _offer_undo(self) -> None:
        """Undo here takes back this entry and nothing else, so only while it is the last step."""
        entry = last_entry(self._session.doc.journal, self._page_id)
        self._undo.setEnabled(bool(self.entry and entry and self._session.is_last_step(entry)))

    def _announce(self, entry: Entry) -> None:
        if self.isVisible() and entry.page == self._page_id:
            if entry.throws and not entry.typed:
                self._since_rolled.start()
            alert(self)

    def _copy_text(self) -> None:
        if entry := self.entry:
            lines = entry_lines(entry)
            sheet = self._session.gate.doc.find(self._page_id)
            if sheet and sheet.title not in lines[0]:
                lines[0] = f"{sheet.title} · {lines[0]}"
            QGuiApplication.clipboard().setText("\n".join(lines))
            self._session.told.emit("Copied, to paste in a chat.")

    def _fit_foot(self) -> None:
        content = self._foot.widget()
        wanted = max(content.heightForWidth(self.width() - 18), content.minimumSizeHint().height())
        kept = px(70 if self.height() >= px(170) else 34)  # for the caption, and the outcome
        room, bars = max(0, self.height() - kept), Qt.ScrollBarPolicy
        # A bar that has come narrows the words, which then need it.
        policy = bars.ScrollBarAsNeeded if wanted > room else bars.ScrollBarAlwaysOff
        self._foot.setVerticalScrollBarPolicy(policy)
        self._foot.setFixedHeight(min(wanted, room))
        self.update()
