"""What is declared before a check or an attack."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sheetapp.core.record import Refused
from sheetapp.games.plasticine.model.power import Power
from sheetapp.games.plasticine.model.units import Attribute
from sheetapp.games.plasticine.rules import attacks, checks, limits
from sheetapp.games.plasticine.rules.attacks import Attack
from sheetapp.games.plasticine.rules.checks import DIFFICULTIES, Against, Check, band
from sheetapp.games.plasticine.rules.notation import parse_pips
from sheetapp.games.plasticine.text import SPECIFICITY, difficulty_guide
from sheetapp.games.plasticine.views.shared.conditions import Condition, Conditions
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.habits import Habits
from sheetapp.games.plasticine.views.shared.targets import Targets
from sheetapp.games.plasticine.views.shared.turn_controls import bonus_field, fate_tick
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.inputs import Line, Stepper
from sheetapp.ui.labels import Label, set_tip
from sheetapp.ui.layout import OnDemand, row, set_shown
from sheetapp.ui.reflow import Flow, Row
from sheetapp.ui.theme import px

_AGAINST: dict[Against, str] = {
    "difficulty": "A difficulty",
    "called": "Their roll",
    "dice": "Their dice",
    "nothing": "Nothing yet",
}
RollKind = Attribute | Literal["skill", "sense", "attack", "use"]
W = TypeVar("W", bound=QWidget)
C = TypeVar("C", bound=Stepper | Choice[Against])
_Offer = tuple[list[QWidget], list[Condition]]


def _named(text: str, make: Callable[[], W]) -> OnDemand[W]:
    return OnDemand(make, lambda widget: row(Label(text), widget, wraps=False))


class Choices(QWidget):
    """`offer` shows those that bear on a roll. The rest count as not chosen.

    The caller lays out those of the `heading`. No roll changes what is on offer.
    """

    changed = Signal()

    def __init__(self, sheet: CharacterRef, habits: Habits, more_skills: QWidget) -> None:
        super().__init__()
        self._sheet, self._habits, self._more_skills = sheet, habits, more_skills
        self._targets = targets = Targets(self, sheet, habits)
        self.conditions, self._fate = Conditions(), fate_tick(sheet)
        self.heading = (targets.name, self._fate, self.conditions)
        self.conditions.ticked |= {"calls"} if habits.players_call_defense else set()
        self._offered: set[QWidget] = set()
        self._against = _named("Against", lambda: self._followed(Choice("Against", _AGAINST)))
        self._difficulty = OnDemand(
            lambda: self._stepper("Difficulty", difficulty_guide(), 13, 0, 999), self._with_band
        )
        self._called = Stepper("Their roll", 10, most=999)
        self._dice = Line("Their dice")
        self._dice.set_value("3d6")
        self._dice.setFixedWidth(px(68))
        self._specificity = _named("Specificity", lambda: self._stepper("Specificity", SPECIFICITY))
        self._situation = _named("Situation", lambda: self._stepper("Situation"))
        self._bonus = _named("Bonus for waiting", lambda: bonus_field(sheet))
        whom = (self._against, targets.foe, targets.friend)
        numbers = (self._difficulty, self._called, self._dice, targets.area)
        more = (self._bonus, self._situation, self._specificity, more_skills)
        self._every = (*whom, *numbers, *more, targets.name)
        self.setLayout(Flow(*whom, *numbers, *more, gap=6))
        for control in (self._dice, self._called, self._fate, self.conditions):
            control.edited.connect(self._edited)
        targets.changed.connect(self.changed)

    @property
    def fate(self) -> bool:
        return self._fate.value()

    @property
    def out_of_turn(self) -> bool:
        return self.conditions.holds("out of turn")

    @property
    def situation(self) -> int:
        return self._situation.made().value()

    def offer(self, kind: RollKind, subject: Check) -> None:
        widgets, conditions = self._wanted(kind, subject)
        self._offered = set(widgets)
        self.conditions.offer(conditions)
        for widget in self._every:
            set_shown(widget, widget in self._offered)

    def rolled(self) -> None:
        """Untick what is spent or allowed once."""
        if self.fate or "out of turn" in self.conditions.ticked:
            self._fate.set_value(False)
            self.conditions.ticked.discard("out of turn")
            self.changed.emit()

    def check(self, subject: Check) -> Check:
        against, specific = self._against.made().value(), self._specificity in self._offered
        is_set = against == "difficulty"
        number = self._difficulty.made().value() if is_set else self._number(against)
        return subject._replace(
            against=against,
            number=number,
            specificity=self._specificity.made().value() if specific else 0,
            situation=self.situation,
            blind=self.conditions.holds("blind"),
            defending=self.conditions.holds("defending"),
            fate=self.fate,
            out_of_turn=self.out_of_turn,
        )

    def attack(self, power_id: str) -> Attack:
        holds, targets = self.conditions.holds, self._targets
        defense = "called" if holds("calls") else targets.aim()[1]
        return Attack(
            power_id,
            targets.ids(),
            defense,
            self._number(defense),
            willing=holds("willing"),
            blind=holds("blind"),
            unseen=holds("unseen"),
            behind=holds("behind"),
            situation=self.situation,
            fate=self.fate,
            ongoing=holds("ongoing"),
            out_of_turn=self.out_of_turn,
            whom=targets.name.value().strip() if targets.name in self._offered else "",
        )

    def _wanted(self, kind: RollKind, subject: Check) -> _Offer:
        doc, sheet = self._sheet.doc, self._sheet.get()
        use = checks.use_of(doc, sheet, subject)
        prepares = any(limits.readiness_of(doc, sheet, each.id).prepare for each in use.abilities)
        is_action = use.is_action
        if kind == "attack":
            widgets, conditions = self._for_attack(use.abilities[0])
            is_action = not attacks.is_counter(use.abilities[0])
        elif kind == "use":
            widgets, conditions, is_action = [], [], True
        elif kind == "ACT":
            widgets, conditions = [self._bonus, self._situation], []
        else:
            widgets, conditions = self._for_check(kind)
        return widgets, [*conditions, "out of turn"] if is_action or prepares else conditions

    def _for_check(self, kind: RollKind) -> _Offer:
        against = self._against.made().value()
        numbers = {"difficulty": self._difficulty, "called": self._called, "dice": self._dice}
        widgets: list[QWidget] = [self._against, self._situation]
        widgets += [numbers[against]] if against in numbers else []
        widgets += [self._specificity, self._more_skills] if kind == "skill" else []
        if kind in ("ACC", "DEF"):
            return widgets, ["blind"]
        return widgets, ["defending"] if against in ("called", "dice") else []

    def _for_attack(self, power: Power) -> _Offer:
        widgets, ticked = self._targets.offer(power), self.conditions.ticked
        target, defense = self._targets.aim()
        constant = any(part.adjusts and part.modifier("constant") for part in power.parts)
        conditions: list[Condition] = ["ongoing"] if constant else []
        if power.helps:
            return widgets, conditions
        widgets.append(self._situation)
        conditions += ["behind", "blind", "willing"]
        if (foe := self._sheet.doc.find(target)) and foe.role == "player":
            conditions.append("calls")
            defense = "called" if "calls" in ticked else defense
        if "willing" not in ticked and defense == "called":
            widgets.append(self._called)
        elif "willing" not in ticked and defense == "dice":
            widgets += [] if target else [self._dice]
            conditions.append("unseen")
        return widgets, conditions

    def _number(self, source: str) -> int:
        if source != "dice" or self._dice not in self._offered:
            return self._called.value()
        try:
            pips = parse_pips(self._dice.value())
        except Refused as refusal:
            self._dice.set_invalid(str(refusal))
            raise
        self._dice.set_invalid("")
        return pips

    def _stepper(
        self, name: str, tip: str = "", value: int = 0, least: int = -99, most: int = 99
    ) -> Stepper:
        stepper = Stepper(name, value, least, most)
        set_tip(stepper.spin, tip)
        return self._followed(stepper)

    def _followed(self, control: C) -> C:
        control.edited.connect(self._edited)
        return control

    def _with_band(self, difficulty: Stepper) -> Row:
        def show(number: int) -> None:
            button.setText(band(number) or "Automatic")

        button = MenuButton("", self._bands, "quiet", "Difficulty band")
        button.setFixedWidth(px(122))
        difficulty.edited.connect(show)
        show(difficulty.value())
        return row(difficulty, button, gap=2)

    def _edited(self, _: object = None) -> None:
        self._habits.players_call_defense = "calls" in self.conditions.ticked
        self.changed.emit()

    def _bands(self) -> Iterator[MenuItem]:
        for span, start in zip(
            difficulty_guide()[:-1].split(", "), DIFFICULTIES.values(), strict=True
        ):
            yield span, partial(self._difficulty.made().spin.setValue, start + 2)
