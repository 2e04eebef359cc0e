"""The controls that declare an elemental action."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sheetapp.games.masters.model import Attack, Bendable, Master
from sheetapp.games.masters.rules.actions import BENT_DAMAGE, damage_a_hit
from sheetapp.games.masters.rules.attacks import Target
from sheetapp.games.masters.rules.derived import bent_element
from sheetapp.games.masters.rules.dice import Action, Attempt
from sheetapp.games.masters.rules.wording import ACTION_RULES, death_rule
from sheetapp.games.masters.text import patients, targets
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.fields import draft_field
from sheetapp.ui.controls.inputs import Check, Segments, Stepper
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, box, column, labelled, row, set_shown
from sheetapp.ui.reflow import Grid
from sheetapp.ui.settling import inside_out
from sheetapp.ui.theme import px

_ELSEWHERE: dict[Target | None, str] = {None: "Someone else"}
_SUBJECTS: dict[Action, str] = {
    "strike": "Whom you strike",
    "build": "What you build",
    "tools": "The task",
    "look": "What you look for",
}


class ActionChoices(QWidget):
    """Shows only what the chosen action needs. The caller lays out `action` by itself."""

    entered = Signal()  # Enter in one of the boxes

    def __init__(self, master: MasterRef) -> None:
        super().__init__()
        self._master = master
        self.action: Segments[Action] = Segments("Action", {a: a.title() for a in ACTION_RULES})
        self._rule = Label(look="small", wrap=True)
        self._foe: Choice[Target | None] = Choice("Target", {})
        self._listener: Choice[Target | None] = Choice("Listener", {})
        self._friend: Choice[Target | None] = Choice("For", {})
        for aim in (self._foe, self._listener, self._friend):
            aim.setMinimumWidth(px(90))
        self._aims = {
            "strike": self._foe,
            "speak": self._listener,
            "defend": self._friend,
            "heal": self._friend,
        }
        self._subjects = {
            action: draft_field(master, name, name) for action, name in _SUBJECTS.items()
        }
        self._incoming = Stepper("Incoming damage", 10, most=999)
        self._obstacles = Stepper("Obstacles", most=100)
        self._regret = Check("A regret counts against me")
        self._witnessed = Check("Before witnesses", True)
        self._element = Segments("Element", {element: element.title() for element in BENT_DAMAGE})
        self._impure = Check("Impure")
        self._to_strike = Check("Bend to strike")
        self._drowning = Check("Drowning them")
        self._rows: dict[QWidget, tuple[Action, ...]] = {
            labelled("Target", self._foe): ("strike",),
            labelled("Listener", self._listener): ("speak",),
            **{line: (action,) for action, line in self._subjects.items()},
            self._element: ("bend",),
            box(row(self._impure, self._to_strike, STRETCH)): ("bend",),
            labelled("For", self._friend): ("defend", "heal"),
            labelled("Incoming damage", self._incoming): ("defend", "avoid"),
        }
        always = labelled("Obstacles", self._obstacles), self._regret
        controls = Grid(*always, *self._rows, self._witnessed, self._drowning, least=196, gap=8)
        self.setLayout(column(controls, self._rule, gap=4))
        spins = (stepper.spin.lineEdit() for stepper in (self._incoming, self._obstacles))
        for line in (*spins, *self._subjects.values()):
            line.returnPressed.connect(self.entered)
        master.with_doc(targets).watch(self, self._offer_targets)
        master.with_doc(patients).watch(self, self._offer_friends)
        master.view(bent_element).watch(self, self._follow_bend)
        master.view(lambda m: m.attacks[:1]).watch(self, self._follow_attack)

    def attempt(self, dice: tuple[str, ...]) -> Attempt:
        """Read what is declared, and show the controls that it needs."""
        doc, master, action = self._master.shown, self._master.get(), self.action.value()
        self._regret.setEnabled(any(not regret.set_right for regret in master.regrets))
        aim = self._aims.get(action)
        target = aim.value() if aim else None
        other = doc.find(target.sheet) if target else None
        victim = {"defend": other, "avoid": master}.get(action)
        waiting = victim.attacks[0] if victim and victim.attacks else None
        if waiting:
            self._incoming.set_value(waiting.damage)
        self._incoming.setEnabled(not waiting)
        attempt = Attempt(
            action,
            dice,
            obstacles=self._obstacles.value(),
            regret=self._regret.value() and self._regret.isEnabled(),
            incoming=self._incoming.value(),
            answers=waiting.id if waiting else "",
            target=target,
            witnessed=self._witnessed.value() and bool(other and other.champion_of),
            subject=self._subjects[action].value() if action in self._subjects else "",
            element=self._element.value(),
            impure=self._impure.value(),
            to_strike=self._to_strike.value(),
            drowning=self._drowning.value(),
        )
        self._show(master, attempt, other)
        return attempt

    def clear_subject(self) -> None:
        """Empty what was built, tried or looked for, so that the next roll does not repeat it."""
        if self.action.value() != "strike" and (line := self._subjects.get(self.action.value())):
            line.clear()

    def _show(self, master: Master, attempt: Attempt, other: Master | None) -> None:
        for widget, wanted_by in self._rows.items():
            no_choice = any(isinstance(w, Choice) and w.count() == 1 for w in inside_out(widget))
            named = widget is self._subjects["strike"] and other is not None
            set_shown(widget, attempt.action in wanted_by and not no_choice and not named)
        striking, bent = attempt.action == "strike", bent_element(master)
        champion = bool(other and other.champion_of) and master.role == "player"
        set_shown(self._witnessed, striking and champion)
        set_shown(self._drowning, striking and bent == "water")
        rule = ACTION_RULES[attempt.action]
        if striking and bent:
            each = damage_a_hit(master, attempt)
            rule = f"With the {bent} you bent, each die at 3 or less deals {each}."
        elif bent:
            rule = f"{rule} This gives up the strike with the {bent} you bent."
        self._rule.setText(f"{rule} {death_rule(attempt)}")

    def _offer_targets(self, foes: dict[Target, str]) -> None:
        people = {target: name for target, name in foes.items() if not target.structure}
        self._foe.set_options(_ELSEWHERE | foes)
        self._listener.set_options(_ELSEWHERE | people)

    def _offer_friends(self, friends: dict[Target, str]) -> None:
        self._friend.set_options({Target(self._master.id): "Myself"} | _ELSEWHERE | friends)

    def _follow_bend(self, bent: Bendable | None) -> None:
        if bent:
            self.action.set_value("strike")

    def _follow_attack(self, waiting: tuple[Attack, ...]) -> None:
        if waiting:
            self._friend.set_value(Target(self._master.id))
            if self.action.value() != "avoid":
                self.action.set_value("defend")
