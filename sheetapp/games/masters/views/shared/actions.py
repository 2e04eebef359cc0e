"""Declaring an elemental action, with its odds."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.text import plural
from sheetapp.games.masters.model import Bendable, Master, Masters
from sheetapp.games.masters.odds import odds
from sheetapp.games.masters.rules import actions
from sheetapp.games.masters.rules.actions import BENT_DAMAGE
from sheetapp.games.masters.rules.derived import bent_element
from sheetapp.games.masters.rules.dice import Action, Attempt
from sheetapp.games.masters.rules.wording import ACTION_RULES, death_rule
from sheetapp.games.masters.views.shared.hand import Hand
from sheetapp.games.masters.views.shared.measures import Measures
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.inputs import Check, Choice, Line, Segments, Stepper
from sheetapp.ui.controls.odds import OddsPanel
from sheetapp.ui.controls.rolling import RollBar
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Card, add, box, column, labelled, row, set_shown
from sheetapp.ui.theme import px

_AIMED = ("strike", "speak")
_HELPING = ("defend", "heal")


class Actions(Card):
    def __init__(self, master: MasterRef, hand: Hand) -> None:
        super().__init__()
        self._master, self._hand = master, hand
        self._action: Segments[Action] = Segments("Action", {a: a.title() for a in ACTION_RULES})
        self._rule = Label(look="muted", wrap=True)
        self._incoming = Stepper("Incoming damage", 10, most=999)
        self._obstacles = Stepper("Obstacles", most=100)
        self._regret = Check("A regret counts against me")
        self._foe: Choice[str | None] = Choice("Target", {})
        self._friend: Choice[str | None] = Choice("For", {})
        self._witnessed = Check("Before witnesses", True)
        self._structure = Line("What you build", "What you build")
        self._element = Segments("Element", {element: element.title() for element in BENT_DAMAGE})
        self._impure = Check("Impure")
        self._to_strike = Check("Bend to strike")
        self._drowning = Check("Drowning them")
        self._odds = OddsPanel()
        self._bar = RollBar(master.session, self._roll)
        self._odds.setMinimumWidth(px(160))

        self._foe_row = labelled("Target", self._foe)
        self._rows: list[tuple[QWidget, tuple[str, ...]]] = [
            (self._structure, ("build",)),
            (self._element, ("bend",)),
            (box(row(self._impure, self._to_strike, STRETCH, gap=14)), ("bend",)),
            (labelled("For", self._friend), _HELPING),
            (labelled("Incoming damage", self._incoming), ("defend", "avoid")),
        ]
        choices = column(self._rule, self._foe_row, *(widget for widget, _ in self._rows), gap=4)
        add(choices, labelled("Obstacles", self._obstacles), self._regret)
        add(choices, self._witnessed, self._drowning, STRETCH, self._bar)
        left = box(choices)
        left.setFixedWidth(px(268))
        measures = Measures(master, self._bar.button)
        add(self.body, self._action, measures, (row(left, self._odds, gap=20), 1))

        for control in (
            self._action,
            self._incoming,
            self._obstacles,
            self._regret,
            self._foe,
            self._friend,
            self._element,
            self._impure,
            self._to_strike,
            self._drowning,
        ):
            control.edited.connect(self._refresh)
        for stepper in (self._incoming, self._obstacles):  # so that digits choose dice again
            stepper.spin.lineEdit().returnPressed.connect(self._bar.button.setFocus)
        hand.changed.connect(self._refresh)
        master.with_doc(_others).watch(self, self._offer_targets)
        master.view(bent_element).watch(self, self._follow_bend)
        master.with_doc(lambda doc, sheet: (sheet, doc.cast)).watch(self, self._refresh)

    def _attempt(self) -> Attempt:
        action = self._action.value()
        target = self._foe if action in _AIMED else self._friend if action in _HELPING else None
        return Attempt(
            action,
            self._hand.chosen(),
            self._obstacles.value(),
            self._regret.value() and self._regret.isEnabled(),
            self._incoming.value(),
            target.value() if target else None,
            self._witnessed.value(),
            self._structure.value(),
            self._element.value(),
            self._impure.value(),
            self._to_strike.value(),
            self._drowning.value(),
        )

    def _roll(self) -> None:
        attempt, sheet_id = self._attempt(), self._master.id
        self._master.session.roll(
            lambda doc, dice: actions.attempt_action(doc, sheet_id, attempt, dice)
        )

    def _offer_targets(self, others: dict[str | None, str]) -> None:
        self._foe.set_options({None: "Someone else", **others})
        self._friend.set_options({self._master.id: "Myself", None: "Someone else", **others})

    def _follow_bend(self, bent: Bendable | None) -> None:
        if bent:
            self._action.set_value("strike")

    def _refresh(self, _: object = None) -> None:
        doc, master = self._master.doc, self._master.get()
        self._regret.setEnabled(any(not regret.set_right for regret in master.regrets))
        attempt = self._attempt()
        action, target = attempt.action, doc.find(attempt.target or "")
        bent = bent_element(master)
        for widget, wanted_by in self._rows:
            set_shown(widget, action in wanted_by)
        set_shown(self._foe_row, action in _AIMED and self._foe.count() > 1)
        set_shown(self._witnessed, action == "strike" and bool(target and target.champion_of))
        set_shown(self._drowning, action == "strike" and bent == "water")

        rule = ACTION_RULES[action]
        if action == "strike" and bent:
            each = actions.damage_a_hit(master, attempt)
            rule = f"With the {bent} you bent, each die at 3 or less deals {each}."
        self._rule.setText(f"{rule} {death_rule(attempt)}")
        self._bar.set_text(
            f"Roll {plural(len(attempt.dice), 'die', 'dice')}" if attempt.dice else "Roll"
        )
        self._odds.show_odds(odds(doc, master, attempt))


def _others(doc: Masters, master: Master) -> dict[str | None, str]:
    return {sheet.id: sheet.title for sheet in doc.cast if sheet.id != master.id}
