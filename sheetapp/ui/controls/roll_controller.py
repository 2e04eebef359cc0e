"""Drives a game's roll: from its choices to the odds, the Roll button and the result."""

from collections.abc import Callable
from typing import Any, Generic

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from sheetapp.core.document import D
from sheetapp.core.odds import Odds
from sheetapp.core.record import Refused
from sheetapp.core.roll_plan import RollPlan
from sheetapp.state.ref import Ref
from sheetapp.state.session import Session
from sheetapp.ui.controls.inputs import on_edited
from sheetapp.ui.controls.odds import OddsPanel
from sheetapp.ui.controls.roll_parts import ROOM, RollParts
from sheetapp.ui.controls.rolling import RollBar
from sheetapp.ui.focus import focus_for_roll


class RollController(QObject, Generic[D]):
    """The game gives its `parts` to the frame of a page, and says what to `follow`.

    `plan` reads the choices and gives the roll that they declare, or raises `Refused`.
    """

    rolled = Signal(object)  # the journal Entry, once any real dice have been typed

    def __init__(self, owner: QWidget, session: Session[D], plan: Callable[[], RollPlan[D]]):
        super().__init__(owner)
        self._session, self._plan = session, plan
        self._due: Callable[[], Odds] | None = None
        self.odds = OddsPanel()
        self.bar = RollBar(session, self.roll)
        self.odds.installEventFilter(self)

    def follow(self, *sources: QWidget | Ref[Any]) -> None:
        """Plan again when a ref's value changes, or a control in one of the widgets is edited."""
        for source in sources:
            if isinstance(source, Ref):
                source.watch(self, self.refresh)
            else:
                on_edited(self.refresh, source)

    def parts(
        self,
        choices: QWidget,
        kinds: QWidget | None = None,
        questions: QWidget | None = None,
        room: int = ROOM,
    ) -> RollParts:
        """All that a frame needs to lay this roll out beside its Last roll."""
        return RollParts(choices, self.odds, self.bar, kinds, questions, room)

    def refresh(self, _: object = None) -> None:
        try:
            plan = self._plan()
        except Refused as refusal:
            reason = Odds(note=str(refusal))
            self.bar.set_text("Roll")
            self._due = lambda: reason
        else:
            self.bar.set_text(plan.caption)
            self._due = plan.odds
        if self.odds.isVisible():
            self._show_odds()

    def roll(self) -> None:
        focus_for_roll(self.bar.button)
        try:
            plan = self._plan()
        except Refused as refusal:
            self._session.refused.emit(str(refusal))
        else:
            self._session.roll(plan.run, self.rolled.emit, self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._show_odds()
        return False

    def _show_odds(self) -> None:
        due, self._due = self._due, None
        if due:
            try:
                self.odds.show_odds(due())
            except Refused as refusal:
                self.odds.show_odds(Odds(note=str(refusal)))
