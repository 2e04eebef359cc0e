"""Settling whatever is declared: by the house dice with their odds, or by the table's result."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.odds import Odds
from sheetapp.games.plasmic.model import MAX_MARGIN, Plasmic, Rules
from sheetapp.games.plasmic.rules.dice import Method
from sheetapp.games.plasmic.text import dice_rule
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Choice, Segments, Stepper
from sheetapp.ui.controls.odds import OddsPanel
from sheetapp.ui.controls.rolling import RollBar
from sheetapp.ui.keys import ROLL, keyed
from sheetapp.ui.labels import Label, caption, set_tip
from sheetapp.ui.layout import STRETCH, box, column, labelled, row, set_shown
from sheetapp.ui.theme import px

_RESULTS = {1: "Won", 0: "Tied", -1: "Lost"}
_FLINCHES = {1: "It flinches", 0: "I back down", -1: "I flinch"}


class Plan(NamedTuple):
    """What a panel would do now. With no `odds` there is nothing to roll, and `note` says why.

    `odds` takes the other side's roll, if it is called. `opposed` says whether it can be.
    """

    text: str
    run: Callable[[Plasmic, Method, Dice], Outcome[Plasmic]]
    odds: Callable[[int | None], Odds] | None = None
    note: str = ""
    opposed: bool = True
    contest: bool = True
    flinch: bool = False
    back_down: Callable[[], object] | None = None


class Resolver(QWidget):
    def __init__(self, file: FileRef[Plasmic]) -> None:
        super().__init__()
        self._session = file.session
        self._plan: Plan | None = None
        self._way = Segments("Settled by", {True: "House dice", False: "Table's result"})
        self._called: Choice[int | None] = Choice("The other side's roll", {})
        self._odds = OddsPanel()
        self._note = Label(look="muted", wrap=True)
        self._note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._outcome = Segments("Outcome", _RESULTS)
        self._margin = Stepper("Margin", 1, 1, MAX_MARGIN)
        about = Label("Roll as your table likes, and enter what came of it.", "muted", True)
        self._result = box(column(about, self._outcome, labelled("By", self._margin), STRETCH))
        self._bar = RollBar(file.session, self._run)
        self._enter = keyed(ROLL, Button("", self._run, "primary"))
        self._back = Button("Back down", self._back_down)
        set_tip(self._back, "Cast it with 0 motivity. It resettles free.")
        self.setLayout(
            column(
                self._way,
                (self._odds, 1),
                (self._note, 1),
                (self._result, 1),
                row((self._called, 1), self._back),
                self._bar,
                self._enter,
            )
        )
        self.setMaximumHeight(max(px(240), 330))  # or a long listing would carry Roll off the page
        for control in (self._way, self._called, self._outcome):
            control.edited.connect(self._refresh)
        self._margin.spin.lineEdit().returnPressed.connect(self._run)
        file.at(lambda doc: doc.rules.house_dice).watch(self, self._set_way)
        file.at(lambda doc: doc.rules).watch(self, self._follow_rules)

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

    def take_focus(self) -> None:
        (self._bar.button if self._bar.isVisible() else self._enter).setFocus()

    def _set_way(self, house_dice: bool) -> None:
        self._way.set_value(house_dice)
        self._refresh()

    def _follow_rules(self, rules: Rules) -> None:
        called: dict[int | None, str] = {
            face: f"They rolled {face}" for face in range(1, rules.sides + 1)
        }
        self._called.set_options({None: "Roll for them", **called})
        set_tip(self._way.buttons[True], f"A house rule, not the book's. {dice_rule(rules)}")
        self._refresh()

    def _method(self, plan: Plan) -> Method:
        if plan.contest and not self._way.value():
            return Method(margin=self._outcome.value() * self._margin.value())
        return Method(called=self._called.value() if plan.opposed else None)

    def _run(self) -> None:
        if (plan := self._plan) is None:
            return
        method = self._method(plan)

        def action(doc: Plasmic, dice: Dice) -> Outcome[Plasmic]:
            outcome = plan.run(doc, method, dice)
            self._called.set_value(None)  # a called number serves one roll
            return outcome

        self._session.roll(action)
        self._refresh()

    def _back_down(self) -> None:
        if self._plan and self._plan.back_down:
            self._plan.back_down()

    def _refresh(self, _: object = None) -> None:
        if (plan := self._plan) is None:
            return
        method, focused = self._method(plan), QApplication.focusWidget()
        by_dice = plan.odds is not None and method.margin is None
        for widget, shown in (
            (self._way, plan.odds is not None and plan.contest),
            (self._called, by_dice and plan.opposed),
            (self._odds, by_dice),
            (self._bar, by_dice),
            (self._back, by_dice and plan.back_down is not None),
            (self._result, plan.odds is not None and not by_dice),
            (self._note, plan.odds is None),
            (self._enter, not by_dice),
        ):
            set_shown(widget, shown)
        for sign, text in (_FLINCHES if plan.flinch else _RESULTS).items():
            self._outcome.buttons[sign].setText(text)
        self._margin.setEnabled(self._outcome.value() != 0)
        self._note.setText(plan.note)
        self._bar.set_text(plan.text)
        self._enter.setText("Enter the result" if plan.odds else caption(plan.text, 40))
        if plan.odds and by_dice:
            self._odds.show_odds(plan.odds(method.called))
        if focused and self.isAncestorOf(focused) and not focused.isVisible():
            self.take_focus()
