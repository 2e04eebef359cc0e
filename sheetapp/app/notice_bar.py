"""The strip that floats over the foot of the page: it asks for real dice, and gives notices."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget
from shiboken6 import Shiboken

from sheetapp.core.dice import NeedDice, parse_faces, pool_name
from sheetapp.core.record import Refused
from sheetapp.state.session import PendingRoll
from sheetapp.ui.alerts import alert
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import OnDemand, column, row
from sheetapp.ui.reflow import Row
from sheetapp.ui.theme import px

NOTICE_MS = 7000
_QUEUED = Qt.ConnectionType.QueuedConnection


class NoticeBar(QFrame):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setObjectName("notice_bar")
        self.through_gate: Callable[[str], str] = str
        self._over = over
        self._pending: PendingRoll[Any] | None = None
        self._previous_focus: QWidget | None = None
        self._in_use = QRect()  # a control that the bar must not cover
        self.message = Label(look="strong", wrap=True)
        self.problem = Label(look="error", wrap=True)
        self._dice_row = OnDemand(lambda: Line("The faces of your dice"), self._with_buttons)
        close = Button("✕", self.dismiss, "quiet", "Dismiss")
        layout = column(row((self.message, 1), close), self._dice_row, self.problem)
        layout.setContentsMargins(14, 8, 8, 10)
        self.setLayout(layout)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.dismiss)
        over.installEventFilter(self)
        self.hide()

    @property
    def faces(self) -> Line:
        return self._dice_row.made()

    def tell(self, text: str) -> None:
        self.dismiss()
        self._open(text)
        self._timer.start(NOTICE_MS + 30 * len(text))

    def refuse(self, text: str) -> None:
        """Show a refusal, until it is dismissed or the next change is made."""
        self.tell(text)
        self._timer.stop()

    def ask(self, pending: PendingRoll[Any]) -> None:
        self.dismiss()
        self._pending, self._previous_focus = pending, QApplication.focusWidget()
        if pending.asker:
            pending.asker.destroyed.connect(self._give_up_orphan, _QUEUED)
        need = pending.need
        self.faces.clear()
        self.faces.setPlaceholderText(_what_to_type(need))
        self._open(f"{need.label}. Roll {pool_name(need.sides)}.")
        self.faces.setFocus()

    def dismiss(self) -> None:
        if (
            self._previous_focus
            and Shiboken.isValid(self._previous_focus)
            and self.isAncestorOf(QApplication.focusWidget())
        ):
            self._previous_focus.setFocus()
        self._pending = self._previous_focus = None
        self._timer.stop()
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self._reposition()
        return False

    def _with_buttons(self, faces: Line) -> Row:
        faces.returnPressed.connect(self._use_typed_faces)
        enter = Button("Enter", self._use_typed_faces, "primary")
        return row((faces, 1), enter, Button("Roll for me", self._roll_for_me))

    def _give_up_orphan(self) -> None:
        """Stop asking for the dice of a control that has gone."""
        if self._pending and not Shiboken.isValid(self._pending.asker):
            self.dismiss()

    def _open(self, text: str) -> None:
        self.message.setText(self.through_gate(text)[:1000])
        focus, self._in_use = QApplication.focusWidget(), QRect()
        if focus and self._over.isAncestorOf(focus) and focus.height() < px(80):
            self._in_use = QRect(focus.mapTo(self._over, QPoint()), focus.size())
        self.problem.hide()
        self._dice_row.setVisible(self._pending is not None)
        self.show()
        self.raise_()
        self._reposition()
        alert(self.message)

    def _reposition(self) -> None:
        width = min(px(560), self._over.width() - 24)
        height = self.heightForWidth(width)
        place = QRect((self._over.width() - width) // 2, 0, width, height)
        place.moveBottom(self._over.height() - 18)
        if place.intersects(self._in_use):
            place.moveTop(px(56))
        self.setGeometry(place)

    def _use_typed_faces(self) -> None:
        if (pending := self._pending) is None:
            return
        try:
            faces = parse_faces(self.faces.text(), pending.need.sides, pending.need.summed)
        except Refused as refusal:
            self.problem.setText(str(refusal))
            self.problem.show()
            self._reposition()
            return
        self.dismiss()
        pending.answer(faces)

    def _roll_for_me(self) -> None:
        if pending := self._pending:
            self.dismiss()
            pending.roll_for_me()


def _what_to_type(need: NeedDice) -> str:
    order = ", in this order" if len(set(need.sides)) > 1 else ""
    if need.summed == len(need.sides):
        return f"The total, or the faces{order}"
    if need.summed:
        return "The faces, or the total without the wild die"
    return f"Type {'the faces' if need.sides[1:] else 'the face'}{order}"
