"""Settling whatever is declared: by the house dice with their odds, or by the table's result."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.odds import Odds
from sheetapp.core.record import Refused
from sheetapp.core.roll_plan import RollPlan
from sheetapp.games.plasmic.model import MAX_MARGIN, Plasmic
from sheetapp.games.plasmic.rules.dice import Method
from sheetapp.games.plasmic.text import dice_rule
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.inputs import Segments, Stepper
from sheetapp.ui.controls.roll_controller import RollController
from sheetapp.ui.keys import ROLL, keyed
from sheetapp.ui.labels import Label, caption, set_tip
from sheetapp.ui.layout import STRETCH, box, column, labelled, row, set_shown
from sheetapp.ui.theme import px

_RESULTS = {1: "Won", 0: "Tied", -1: "Lost"}
_FLINCHES = {1: "It flinches", 0: "I back down", -1: "I flinch"}
_BACKING_DOWN = "Cast it with 0 motivity. It resettles free."
_AFTER_ME = 0  # among the faces that the other side can call


class Plan(NamedTuple):
    """What a panel would do now. With no `odds` there is nothing to roll, and `note` says why.

    `odds` takes the other side's roll, if it is called. `opposed` says whether it can be, and
    `first` is the rule for rolling before it is.
    """

    text: str
    run: Callable[[Plasmic, Method, Dice], Outcome[Plasmic]]
    odds: Callable[[int | None], Odds] | None = None
    note: str = ""
    opposed: bool = True
    contest: bool = True
    flinch: bool = False
    back_down: Callable[[], object] | None = None
    first: Callable[[Plasmic, Dice], Outcome[Plasmic]] | None = None


class Resolver(QWidget):
    """Joins a panel's plan to the way of settling it, and hands that to the roll controller."""

    call_changed = Signal(bool)  # whether the other side's dice are rolled here

    def __init__(self, file: FileRef[Plasmic]) -> None:
        super().__init__()
        self._file = file
        self._plan: Plan | None = None
        self._refusal = ""
        self._calls: dict[int | None, str] = {}
        self.roller = RollController(self, file.session, self._roll_plan)
        self._way = Segments("Settled by", {True: "House dice", False: "Table's result"})
        self._called: Choice[int | None] = Choice("The other side's roll", {})
        self._note = Label(look="muted", wrap=True)
        self._note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._outcome = Segments("Outcome", _RESULTS)
        self._margin = Stepper("Margin", 1, 1, MAX_MARGIN)
        self._by = labelled("By", self._margin)
        about = Label("Roll as your table likes, and enter what came of it.", "muted", True)
        self._result = box(column(about, self._outcome, self._by, STRETCH))
        self._enter = keyed(ROLL, Button("", self.roller.roll, "primary"))
        self._back = Button("Back down", self._back_down)
        self.setLayout(
            column(
                self._way,
                (self.roller.odds, 1),
                (self._note, 1),
                (self._result, 1),
                row((self._called, 1), self._back),
                self.roller.bar,
                self._enter,
            )
        )
        self.setMaximumHeight(max(px(240), 330))  # or a long listing would carry Roll off the page
        for control in (self._way, self._called, self._outcome):
            control.edited.connect(self._refresh)
        self._margin.spin.lineEdit().returnPressed.connect(self.roller.roll)
        self.roller.rolled.connect(self.forget_call)
        file.at(lambda doc: doc.rules.house_dice).watch(self, self._set_way)
        file.view(lambda doc: dice_rule(doc.rules)).watch(self, self._explain_dice)

    def sizeHint(self) -> QSize:
        """The same for every plan, so that nothing shifts from one action to the next."""
        return QSize(px(250), px(222))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hasHeightForWidth(self) -> bool:
        return False

    def show_plan(self, plan: Plan) -> None:
        self._plan = plan
        self._refresh()

    def show_refusal(self, reason: str, caption_text: str) -> None:
        self._plan, self._refusal = None, reason
        self._enter.setText(caption(caption_text))
        self._refresh()

    def forget_call(self, _: object = None) -> None:
        """Go back to rolling for the other side, since a called number serves one roll."""
        self._called.set_value(None)
        self._refresh()

    def take_focus(self) -> None:
        (self.roller.bar.button if self.roller.bar.isVisible() else self._enter).setFocus()

    def _set_way(self, house_dice: bool) -> None:
        self._way.set_value(house_dice)
        self._refresh()

    def _explain_dice(self, rule: str) -> None:
        set_tip(self._way.buttons[True], f"A house rule, not the book's. {rule}")

    def _method(self, plan: Plan) -> Method:
        if plan.contest and not self._way.value():
            return Method(margin=self._outcome.value() * self._margin.value())
        return Method(called=self._called.value() if plan.opposed else None)

    def _roll_plan(self) -> RollPlan[Plasmic]:
        if (plan := self._plan) is None:
            raise Refused(self._refusal)
        method = self._method(plan)
        odds = partial(plan.odds, method.called or None) if plan.odds else Odds
        if plan.first and method.called == _AFTER_ME:
            return RollPlan(plan.text, plan.first, odds)
        return RollPlan(plan.text, lambda doc, dice: plan.run(doc, method, dice), odds)

    def _back_down(self) -> None:
        if self._plan and self._plan.back_down:
            self._plan.back_down()

    def _offer_calls(self, can_go_first: bool) -> None:
        calls: dict[int | None, str] = {None: "Roll for them"}
        if can_go_first:
            calls[_AFTER_ME] = "They roll after me"
        for face in range(1, self._file.get().rules.sides + 1):
            calls[face] = f"They rolled {face}"
        if calls != self._calls:
            self._calls = calls
            self._called.set_options(calls)

    def _refresh(self, _: object = None) -> None:
        plan, focused = self._plan, QApplication.focusWidget()
        self._offer_calls(bool(plan and plan.first))
        rolls = bool(plan and plan.odds)
        by_dice = bool(plan and rolls and self._method(plan).margin is None)
        for widget, shown in (
            (self._way, plan and rolls and plan.contest),
            (self._called, plan and by_dice and plan.opposed),
            (self.roller.odds, by_dice),
            (self.roller.bar, by_dice),
            (self._back, plan and by_dice and plan.back_down),
            (self._result, rolls and not by_dice),
            (self._by, self._outcome.value()),
            (self._note, not rolls),
            (self._enter, not by_dice),
        ):
            set_shown(widget, bool(shown))
        self._note.setText(plan.note if plan else self._refusal)
        if plan:
            for sign, text in (_FLINCHES if plan.flinch else _RESULTS).items():
                self._outcome.buttons[sign].setText(text)
            set_tip(self._back, _BACKING_DOWN if plan.flinch else "Leave the spell to its owner.")
            self._enter.setText("Enter the result" if rolls else caption(plan.text, 40))
        self.roller.refresh()
        self.call_changed.emit(self._way.value() and not self._called.value())
        if focused and self.isAncestorOf(focused) and not focused.isVisible():
            self.take_focus()
