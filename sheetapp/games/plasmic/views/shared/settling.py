"""Settling whatever is declared: by the house dice with their odds, or by the table's result."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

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
from sheetapp.ui.controls.odds import TALL
from sheetapp.ui.controls.roll_controller import RollController
from sheetapp.ui.keys import ROLL, keyed
from sheetapp.ui.labels import Label, caption, set_tip
from sheetapp.ui.layout import STRETCH, add, box, column, row, set_shown
from sheetapp.ui.theme import px

_RESULTS = {1: "Won", 0: "Tied", -1: "Lost"}
_FLINCHES = {1: "It flinches", 0: "I back down", -1: "I flinch"}
_BY_TABLE, _HERE, _AFTER_ME = -2, -1, 0  # the ways, besides a face that the other side has called


class Plan(Struct, frozen=True):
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
    first: Callable[[Plasmic, Dice], Outcome[Plasmic]] | None = None


class _Way(Choice[int]):
    def event(self, event: QEvent) -> bool:
        """Keep a digit from the spells' keys, so that 4 chooses “They rolled 4”."""
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and event.text().isdecimal():
            event.accept()
            return True
        return super().event(event)


class Settling(QObject):
    """Joins a panel's plan to the `way` of settling it, and hands that to the roll controller.

    `gauge` holds the odds or the table's result, and `bar` holds Roll or a plain `button`.
    """

    changed = Signal()

    def __init__(self, owner: QWidget, file: FileRef[Plasmic]) -> None:
        super().__init__(owner)
        self._file = file
        self._plan: Plan | None = None
        self._refusal = ""
        self._ways: dict[int, str] = {}
        self._chosen = _HERE
        self._outcome: Segments[int] | None = None
        self._stand_in: QWidget | None = None
        self.roller = RollController(owner, file.session, self._roll_plan)
        self.way = _Way("Settled by", {})
        self.way.setFixedWidth(px(132))
        self.button = keyed(ROLL, Button("", self.roller.roll, "primary"))
        self.beside_button = row((self.button, 1), wraps=False)
        self._plain = box(self.beside_button)
        self._gauges = column(STRETCH, (self.roller.odds, 1000), gap=0)
        self.roller.odds.setMaximumHeight(px(TALL + 10))
        self.roller.odds.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.gauge, self.bar = box(self._gauges), box(column(self.roller.bar, self._plain))
        self._shown: QWidget = self.roller.odds
        self.way.edited.connect(self._choose)
        self.roller.rolled.connect(self.forget_call)
        file.at(lambda doc: doc.rules.house_dice).watch(self, self._follow_rules)
        file.view(lambda doc: dice_rule(doc.rules)).watch(self, self._explain_dice)

    @property
    def rolls_for_them(self) -> bool:
        """Whether the other side's rating matters."""
        return self._chosen in (_HERE, _AFTER_ME)

    def show_plan(self, plan: Plan, stand_in: QWidget | None = None) -> None:
        """A `stand_in` takes the place of the odds."""
        self._plan, self._stand_in = plan, stand_in
        self._refresh()

    def show_refusal(self, reason: str) -> None:
        self._plan, self._stand_in, self._refusal = None, None, reason
        self._refresh()

    def forget_call(self, _: object = None) -> None:
        """Go back to rolling for the other side, since a called number serves one roll."""
        if self._chosen >= _AFTER_ME:
            self._choose(_HERE)

    def take_focus(self) -> None:
        (self.button if self.roller.bar.isHidden() else self.roller.bar.button).setFocus()

    def _choose(self, way: int) -> None:
        self._chosen = way
        self.changed.emit()

    def _follow_rules(self, house_dice: bool) -> None:
        self._choose(_HERE if house_dice else _BY_TABLE)

    def _explain_dice(self, rule: str) -> None:
        set_tip(self.way, f"The dice are a house rule, not the book's. {rule}")

    def _roll_plan(self) -> RollPlan[Plasmic]:
        if (plan := self._plan) is None:
            raise Refused(self._refusal)
        way = self.way.value() if plan.odds and plan.contest else _HERE
        method = Method(called=way if way > 0 else None)
        if way == _BY_TABLE and self._outcome:
            method = Method(margin=self._outcome.value() * self._margin.value())
        odds = partial(plan.odds, method.called) if plan.odds else partial(Odds, note=plan.note)
        if plan.first and way == _AFTER_ME:
            return RollPlan(plan.text, plan.first, odds)
        return RollPlan(plan.text, lambda doc, dice: plan.run(doc, method, dice), odds)

    def _offer_ways(self, plan: Plan) -> None:
        ways = {_HERE: "Roll for them" if plan.opposed else "House dice"}
        if plan.first:
            ways[_AFTER_ME] = "They roll next"
        for face in range(1, self._file.get().rules.sides + 1) if plan.opposed else ():
            ways[face] = f"They rolled {face}"
        ways[_BY_TABLE] = "Table's result"
        if ways != self._ways:
            self._ways = ways
            self.way.set_options(ways)
        self.way.set_value(self._chosen if self._chosen in ways else _HERE)

    def _result_entry(self, flinch: bool) -> QWidget:
        if self._outcome is None:
            self._outcome = Segments("Outcome", _RESULTS)
            self._margin = Stepper("Margin", 1, 1, MAX_MARGIN)
            self._margin.spin.lineEdit().returnPressed.connect(self.roller.roll)
            self._outcome.edited.connect(self.changed)
            line = row((self._outcome, 1), Label("by"), self._margin, wraps=False)
            self._entry = box(column(STRETCH, line))
        for sign, text in (_FLINCHES if flinch else _RESULTS).items():
            self._outcome.buttons[sign].setText(text)
        self._margin.setEnabled(bool(self._outcome.value()))
        return self._entry

    def _refresh(self) -> None:
        plan, gauge = self._plan, self._stand_in or self.roller.odds
        contest = bool(plan and plan.odds and plan.contest)
        by_dice = plan is None or bool(plan.odds)
        if plan:
            self._offer_ways(plan)
            self.button.setText("Enter the result" if contest else caption(plan.text, 40))
            if contest and self._chosen == _BY_TABLE:
                gauge, by_dice = self._result_entry(plan.flinch), False
        if gauge is not self._shown:
            self._shown.hide()
            if self._gauges.indexOf(gauge) < 0:
                add(self._gauges, (gauge, 1000))
            gauge.show()
            self._shown = gauge
        set_shown(self.way, contest)
        set_shown(self.roller.bar, by_dice)
        set_shown(self._plain, not by_dice)
        self.roller.refresh()
