"""What the Party and Table pages share: parts that follow the exchange, and open questions."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from sheetapp.app.exchange import taking
from sheetapp.app.exchange.folder_link import FolderLink
from sheetapp.app.exchange.standing import ago
from sheetapp.core.campaign.questions import Asked, open_questions
from sheetapp.core.text import shortened
from sheetapp.state.ref import Page
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.focus import tab_stops
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import add, box, column, discard, set_shown
from sheetapp.ui.reflow import Flow

T = TypeVar("T")

_MOST_QUESTIONS = 6
_SOON_MS = 100


class Following(QWidget, Generic[T]):
    """Makes its parts afresh when what `state` gives has changed. With none, it takes no room.

    A page is not told of a change to the exchange alone, so this listens to the session too.
    """

    def __init__(
        self, page: Page, state: Callable[[], T], make: Callable[[T], Iterable[QWidget]]
    ) -> None:
        super().__init__()
        self._page, self._state, self._make = page, state, make
        self._shown: list[T] = []
        self._parts: list[QWidget] = []
        self._column = column(gap=6)
        self.setLayout(self._column)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setInterval(_SOON_MS)
        self._timer.timeout.connect(self._follow)
        page.changed.connect(self._follow)
        page.session.noted.connect(self._follow_soon)
        self._follow()

    def _follow_soon(self) -> None:
        if self._page.isVisible() and not self._timer.isActive():
            self._timer.start()

    def _follow(self) -> None:
        if [state := self._state()] == self._shown:
            return
        focus = self.window().focusWidget()
        name = _name_of(focus) if focus and self.isAncestorOf(focus) else None
        if name is not None:
            self._page.setFocus()  # where keys do nothing
        for old in self._parts:
            discard(old)
        self._shown, self._parts = [state], list(self._make(state))
        add(self._column, *self._parts)
        for part in self._parts:
            part.show()
        set_shown(self, bool(self._parts))
        if name is not None and (same := [w for w in tab_stops(self) if _name_of(w) == name]):
            same[0].setFocus()


def _name_of(control: QWidget) -> str:
    return control.accessibleName() or str(control.property("text"))


class Since(Elided):
    """Words, and how long ago a moment was."""

    def __init__(self, text: str, moment: int) -> None:
        super().__init__(text, "muted")
        self._words, self._moment = text, moment
        if moment:
            timer = QTimer(self)
            timer.timeout.connect(self._show)
            timer.start(1000)
            self._show()

    def _show(self) -> None:
        self.setText(f"{self._words}, {ago(self._moment)}")


def questions_of(session: Session[Any], sheet_id: str) -> list[Asked]:
    """Clashes first."""
    doc = session.doc
    asked = open_questions(session.game, doc, sheet_id) if doc.find(sheet_id) else []
    return sorted(asked, key=lambda each: not each.is_clash)


def question_boxes(session: Session[Any], sheet_id: str, asked: Sequence[Asked]) -> list[QWidget]:
    def button(text: str, question: Asked, taken: bool) -> Button:
        answer = partial(taking.answer, session, sheet_id, question.id, taken)
        return Button(text, answer, name=f"{text}: {question.text}")

    def make(each: Asked) -> QWidget:
        words = [Label(each.text, "strong" if each.is_clash else "", wrap=True)]
        words += [Label(each.values, wrap=True)] if each.values else []
        buttons = Flow(button(each.leave, each, False), button(each.take, each, True))
        return box(column(*words, buttons, gap=4), "notice" if each.is_clash else "inset")

    def leave_all() -> None:
        for each in asked:
            taking.answer(session, sheet_id, each.id, taken=False)

    boxes = [make(each) for each in asked[:_MOST_QUESTIONS]]
    if len(asked) > 2:
        more = len(asked) - _MOST_QUESTIONS
        count = [Label(f"And {more} more.", "muted")] if more > 0 else []
        boxes.append(box(Flow(*count, Button("Leave all as they are", leave_all))))
    return boxes


def folder_problems(table: FolderLink | None) -> tuple[str, ...]:
    if not table:
        return ()
    away = f"{table.problem} Play goes on, and catches up later."
    passed = (f"Passed over {each}" for each in shortened(table.passed_over, 4))
    return (away,) if table.problem else tuple(passed)
