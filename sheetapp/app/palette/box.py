"""The box that Ctrl+K opens over the page."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QPushButton, QWidget
from shiboken6 import Shiboken

from sheetapp.app.palette.offers import Offer, Offers
from sheetapp.app.window import Window
from sheetapp.core.free_roll import FreeRoll, free_odds, is_meant_as_roll, parse_roll, roll_freely
from sheetapp.core.record import Refused
from sheetapp.state.session import Session
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.controls.odds import OddsPanel
from sheetapp.ui.controls.rolling import RollBar
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, column, discard
from sheetapp.ui.tables.row_list import Row, RowList
from sheetapp.ui.theme import px

Key = Qt.Key
_MOVING = (Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown)
_LAST = "last_free_roll"
_MOST_ROWS = 8


class Palette(QWidget):
    """Shades the window until something is chosen, or the keys or a click go elsewhere."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.setObjectName("shade")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._window, self._previous_focus = window, QApplication.focusWidget()
        self._session: Session[Any] | None = window.view.session if window.view else None
        self._offers = Offers(window)
        self._found: list[Offer] = []
        self._roll: FreeRoll | None = None
        self._line = Line("Roll or find", "A roll (2d6+1), an action or a name")
        self._remark = Label(look="muted", wrap=True)
        self._problem = Label(look="error", wrap=True)
        self._odds = OddsPanel()
        self._bar = RollBar(self._session, self._use_roll) if self._session else None
        self._dice = box(column(self._odds, *([self._bar] if self._bar else [])))
        self._list: RowList[int] = RowList("Found", cursor_shown=True)
        layout = column(self._line, self._remark, self._problem, self._dice, self._list, gap=8)
        layout.setContentsMargins(12, 12, 12, 12)
        self._card = QFrame(self)
        self._card.setObjectName("palette")
        self._card.setLayout(layout)
        for each in (self._list, *self._dice.findChildren(QPushButton)):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)

        self._line.textChanged.connect(self._show)
        self._list.clicked.connect(self._use_chosen)
        self._line.installEventFilter(self)
        window.installEventFilter(self)
        window.preferences.hiding_changed.connect(self.dismiss)
        window.open_files.switched.connect(self.dismiss)
        if self._session:
            self._session.changed.connect(self._look_again)
        self.setGeometry(window.rect())
        self.show()
        self._show()
        self._line.setFocus()

    def dismiss(self) -> None:
        if self.isHidden():
            return
        self._line.removeEventFilter(self)
        if (
            self._line.hasFocus()
            and self._previous_focus
            and Shiboken.isValid(self._previous_focus)
        ):
            self._previous_focus.setFocus()
        discard(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._window:
            if isinstance(event, QResizeEvent):
                self.setGeometry(self._window.rect())
                self._place()
        elif event.type() == QEvent.Type.FocusOut:
            if self._window.focusWidget() is not self._line:
                self.dismiss()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._take_key(event)
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._card.geometry().contains(event.position().toPoint()):
            self.dismiss()

    def _take_key(self, event: QKeyEvent) -> bool:
        if event.key() == Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Key.Key_Return, Key.Key_Enter):
            use = self._use_roll if self._list.chosen() is None else self._use_chosen
            use()
        elif event.key() in _MOVING:
            QApplication.sendEvent(self._list, event)
        return event.key() in (Key.Key_Escape, Key.Key_Return, Key.Key_Enter, Key.Key_Tab, *_MOVING)

    def _look_again(self) -> None:
        """Forget offers that were made for the document as it was."""
        if not self.isHidden():
            self._offers = Offers(self._window)
            self._show()

    def _show(self) -> None:
        query = self._line.text()
        self._found = self._offers.matching(query)
        last = str(self._window.preferences.store.value(_LAST, ""))
        if again := bool(self._session and last and not query.strip()):
            self._found.insert(0, Offer(last, "Roll again", partial(self._roll_text, last)))
        problem = self._read_roll(query)
        self._list.rows.show_rows([Row(i, o.name, o.place) for i, o in enumerate(self._found)])
        self._list.selectionModel().clear()
        if again or (query.strip() and not self._roll):
            self._list.choose()
        unmatched = not self._found and not self._roll and not problem
        self._remark.setText("Nothing matches." if unmatched else "")
        self._problem.setText("" if self._found else problem)
        for label in (self._remark, self._problem):
            label.setVisible(bool(label.text()))
        self._dice.setVisible(self._roll is not None)
        self._list.setVisible(bool(self._found))
        self._place()

    def _read_roll(self, query: str) -> str:
        """Show the roll that is typed, and return what is wrong with it."""
        self._roll = None
        if not is_meant_as_roll(query):
            return ""
        if self._bar is None:
            return "Open a character or a campaign first. A roll goes in its journal."
        try:
            self._roll = roll = parse_roll(query)
        except Refused as refusal:
            return str(refusal)
        self._bar.set_text(f"Roll {roll.text[:24]}")
        self._odds.show_odds(free_odds(roll))
        return ""

    def _place(self) -> None:
        width, top = min(px(520), self.width() - 24), min(px(70), self.height() // 8)
        rows = min(_MOST_ROWS, len(self._found), (self.height() - top - px(220)) // px(41))
        self._list.setFixedHeight(max(1, rows) * px(41) + 2)
        self._card.layout().invalidate()
        height = self._card.heightForWidth(width)
        height = height if height > 0 else self._card.sizeHint().height()
        self._card.setGeometry((self.width() - width) // 2, top, width, height)

    def _use_chosen(self) -> None:
        if (chosen := self._list.chosen()) is not None:
            self._leave_for(self._found[chosen].run)

    def _use_roll(self) -> None:
        if self._roll:
            self._leave_for(partial(self._roll_text, self._line.text().strip()))

    def _leave_for(self, run: Callable[[], object]) -> None:
        self.dismiss()
        run()

    def _roll_text(self, text: str) -> None:
        if (view := self._window.view) is None:
            return
        try:
            roll = parse_roll(text)
        except Refused as refusal:
            view.session.refused.emit(str(refusal))
            return
        self._window.preferences.store.setValue(_LAST, roll.text)
        sheet_id = view.place.sheet_id
        view.session.roll(lambda doc, dice: roll_freely(doc, roll, dice, sheet_id))


def toggle_palette(window: Window) -> None:
    shown = [each for each in window.findChildren(Palette) if each.isVisible()]
    if shown:
        shown[0].dismiss()
    else:
        Palette(window)
