"""What is declared before a check or an attack."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sheetapp.core.record import Refused
from sheetapp.games.plasticine.model.power import Power
from sheetapp.games.plasticine.model.units import Attribute
from sheetapp.games.plasticine.rules import actions, attacks, checks, turns
from sheetapp.games.plasticine.rules.attacks import Attack
from sheetapp.games.plasticine.rules.checks import DIFFICULTIES, Against, Check, band
from sheetapp.games.plasticine.rules.notation import parse_pips
from sheetapp.games.plasticine.text import SPECIFICITY, difficulty_guide
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.targets import Targets
from sheetapp.ui.controls import inputs
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.inputs import Line, Stepper
from sheetapp.ui.labels import Label, set_tip
from sheetapp.ui.layout import box, column, row, set_shown
from sheetapp.ui.reflow import Flow
from sheetapp.ui.theme import px

_AGAINST: dict[Against, str] = {
    "difficulty": "A difficulty",
    "called": "Their roll",
    "dice": "Their dice",
    "nothing": "Nothing yet",
}
RollKind = Attribute | Literal["skill", "sense", "attack", "use"]


def _named(text: str, *widgets: QWidget) -> QWidget:
    return box(row(Label(text), *widgets))


class Choices(QWidget):
    """`offer` shows those that bear on a roll. The rest count as not chosen."""

    changed = Signal()

    def __init__(self, sheet: CharacterRef) -> None:
        super().__init__()
        self._sheet = sheet
        self.targets = targets = Targets(self, sheet)
        self._offered: set[QWidget] = set()
        self._against = Choice("Against", _AGAINST)
        self._difficulty = Stepper("Difficulty", 13, most=999)
        self._band = MenuButton("", self._bands, "quiet", "Difficulty band")
        self._called = Stepper("Their roll", 10, most=999)
        self._dice = Line("Their dice")
        self._dice.set_value("3d6")
        self._dice.setFixedWidth(px(68))
        self._specificity = Stepper("Specificity", least=-99, most=99)
        self._situation = Stepper("Situation", least=-99, most=99)
        self._fate = inputs.Check("Fate point")
        self._behind = inputs.Check("From behind")
        self._blind = inputs.Check("I cannot see them")
        self._unseen = inputs.Check("They cannot see me")
        self._willing = inputs.Check("Not resisting")
        self._calls = inputs.Check("They call their DEF")
        self._defending = inputs.Check("I defend")
        self._ongoing = inputs.Check("Kept up: effect only")
        self._out_of_turn = inputs.Check("Out of turn")
        self._guide = Label(SPECIFICITY, "small", wrap=True)
        ticks = {
            self._fate: "Doubles the pips, for both an attack and its effect.",
            self._behind: "+1d6 ACC.",
            self._blind: "−6 to your roll, when you cannot perceive them at all.",
            self._unseen: "−6 to their DEF, when they cannot perceive you at all.",
            self._willing: "Their DEF is 0.",
            self._calls: "Type what their player rolled.",
            self._defending: "A tie goes to the defender.",
            self._ongoing: "A constant power that has hit keeps on without an attack.",
            self._out_of_turn: "The GM allows it without an action.",
        }
        for tick, about in ticks.items():
            set_tip(tick, about)
        set_tip(self._difficulty.spin, difficulty_guide())
        self._against_row = _named("Against", self._against)
        self._specificity_row = _named("Specificity", self._specificity)
        self._situation_row = _named("Situation", self._situation)
        self._difficulty_row = box(row(self._difficulty, self._band, gap=2))
        numbers = (self._against_row, targets.foe, targets.friend, self._difficulty_row)
        more = (self._called, self._dice, targets.area, self._specificity_row, self._situation_row)
        self._every = (*numbers, *more, self._guide, *ticks)
        ticked = Flow(*ticks, gap=0)
        for tick in ticks:
            tick.setStyleSheet("QCheckBox { margin-right: 10px; }")
        self.setLayout(column(Flow(*numbers, *more, gap=6), self._guide, ticked, gap=4))
        steppers = (self._difficulty, self._called, self._specificity, self._situation)
        for edited in (
            self._dice.edited,
            self._against.edited,
            *(each.edited for each in steppers),
            *(each.edited for each in ticks),
        ):
            edited.connect(self._edited)
        targets.changed.connect(self.changed)

    @property
    def fate(self) -> bool:
        return self._ticked(self._fate)

    @property
    def out_of_turn(self) -> bool:
        return self._ticked(self._out_of_turn)

    @property
    def situation(self) -> int:
        return self._situation.value()

    def offer(self, kind: RollKind | None, subject: Check) -> None:
        self._offered = set(self._wanted(kind, subject) if kind else ())
        for widget in self._every:
            set_shown(widget, widget in self._offered)
        self._band.setText(band(self._difficulty.value()) or "Automatic")

    def rolled(self) -> None:
        """Untick what is spent or allowed once."""
        if ticked := [each for each in (self._fate, self._out_of_turn) if each.value()]:
            for each in ticked:
                each.set_value(False)
            self.changed.emit()

    def check(self, subject: Check) -> Check:
        against = self._against.value()
        number = self._difficulty.value() if against == "difficulty" else self._number(against)
        return subject._replace(
            against=against,
            number=number,
            specificity=self._specificity.value() if self._specificity_row in self._offered else 0,
            situation=self.situation,
            blind=self._ticked(self._blind),
            defending=self._ticked(self._defending),
            fate=self.fate,
            out_of_turn=self.out_of_turn,
        )

    def attack(self, power_id: str) -> Attack:
        defense = "called" if self._ticked(self._calls) else self.targets.aim()[1]
        return Attack(
            power_id,
            self.targets.ids(),
            defense,
            self._number(defense),
            willing=self._ticked(self._willing),
            blind=self._ticked(self._blind),
            unseen=self._ticked(self._unseen),
            behind=self._ticked(self._behind),
            situation=self.situation,
            fate=self.fate,
            ongoing=self._ticked(self._ongoing),
            out_of_turn=self.out_of_turn,
        )

    def _wanted(self, kind: RollKind, subject: Check) -> list[QWidget]:
        doc, sheet = self._sheet.doc, self._sheet.get()
        use = checks.use_of(doc, sheet, subject)
        wanted: list[QWidget] = [self._fate] if doc.rules.fate_points and sheet.fate_points else []
        is_action = use.is_action or kind == "use"
        if kind == "attack":
            wanted += self._for_attack(use.abilities[0])
            is_action = not attacks.is_counter(use.abilities[0])
        elif kind != "use":
            wanted += [self._situation_row, *([] if kind == "ACT" else self._for_check(kind))]
        if (is_action or actions.unprepared(doc, sheet, use)) and not turns.has_action(doc, sheet):
            wanted.append(self._out_of_turn)
        return wanted

    def _for_check(self, kind: RollKind) -> list[QWidget]:
        against = self._against.value()
        numbers = {"difficulty": self._difficulty_row, "called": self._called, "dice": self._dice}
        wanted = [self._against_row, *([numbers[against]] if against in numbers else [])]
        if kind == "skill":
            wanted += [self._specificity_row, self._guide]
        if kind in ("ACC", "DEF"):
            wanted.append(self._blind)
        if kind not in ("ACC", "DEF") and against in ("called", "dice"):
            wanted.append(self._defending)
        return wanted

    def _for_attack(self, power: Power) -> list[QWidget]:
        wanted = self.targets.offer(power)
        target, defense = self.targets.aim()
        if any(part.adjusts and part.modifier("constant") for part in power.parts):
            wanted.append(self._ongoing)
        if power.helps:
            return wanted
        wanted += [self._situation_row, self._behind, self._blind, self._willing]
        if (foe := self._sheet.doc.find(target)) and foe.role == "player":
            wanted.append(self._calls)
            defense = "called" if self._calls.value() else defense
        if not self._willing.value() and defense == "called":
            wanted.append(self._called)
        elif not self._willing.value() and defense == "dice":
            wanted += [self._unseen] if target else [self._unseen, self._dice]
        return wanted

    def _ticked(self, tick: inputs.Check) -> bool:
        return tick in self._offered and tick.value()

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

    def _edited(self, _: object = None) -> None:
        self.changed.emit()

    def _bands(self) -> Iterator[MenuItem]:
        for span, start in zip(
            difficulty_guide()[:-1].split(", "), DIFFICULTIES.values(), strict=True
        ):
            yield span, partial(self._difficulty.spin.setValue, start + 2)
