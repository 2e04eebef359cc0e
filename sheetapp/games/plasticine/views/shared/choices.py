"""What is declared before a check or an attack."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sheetapp.core.record import Refused
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Power
from sheetapp.games.plasticine.rules import derived, turns
from sheetapp.games.plasticine.rules.attacks import Attack, Defense
from sheetapp.games.plasticine.rules.checks import DIFFICULTIES, Against, Check, band
from sheetapp.games.plasticine.rules.notation import parse_pips
from sheetapp.games.plasticine.text import SPECIFICITY, difficulty_guide
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.ui.controls import inputs
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.inputs import Choice, Line, Stepper
from sheetapp.ui.labels import Label, set_tip
from sheetapp.ui.layout import Flow, box, column, row, set_shown
from sheetapp.ui.theme import px

_AGAINST: dict[Against, str] = {
    "difficulty": "A difficulty",
    "called": "Their roll",
    "dice": "Their dice",
    "nothing": "Nothing yet",
}
_ELSEWHERE: dict[Defense, str] = {
    "open": "They will say",
    "called": "Their DEF roll",
    "dice": "Their DEF dice",
}
Foe = tuple[str, Defense]
"""A sheet's id, or nothing for someone on another laptop, and how their DEF is known."""


def _named(text: str, *widgets: QWidget) -> QWidget:
    return box(row(Label(text), *widgets))


class Choices(QWidget):
    """`offer` shows those that bear on a roll. The rest count as not chosen."""

    changed = Signal()

    def __init__(self, sheet: CharacterRef) -> None:
        super().__init__()
        self._sheet = sheet
        self._caught: set[str] = set()
        self._offered: set[QWidget] = set()
        self._against = Choice("Against", _AGAINST)
        self._foe: Choice[Foe] = Choice("Target", {})
        self._friend: Choice[str] = Choice("For", {})
        self._difficulty = Stepper("Difficulty", 13, most=999)
        self._band = MenuButton("", self._bands, "quiet", "Difficulty band")
        self._called = Stepper("Their roll", 10, most=999)
        self._dice = Line("Their dice")
        self._dice.set_value("3d6")
        self._dice.setFixedWidth(px(68))
        self._area = MenuButton("Also in the area", self._bystanders, name="Also in the area")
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
        self._foe_row, self._friend_row = _named("Target", self._foe), _named("For", self._friend)
        self._specificity_row = _named("Specificity", self._specificity)
        self._situation_row = _named("Situation", self._situation)
        self._difficulty_row = box(row(self._difficulty, self._band, gap=2))
        numbers = (self._against_row, self._foe_row, self._friend_row, self._difficulty_row)
        more = (self._called, self._dice, self._area, self._specificity_row, self._situation_row)
        self._every = (*numbers, *more, self._guide, *ticks)
        ticked = Flow(*ticks, gap=0)
        for tick in ticks:
            tick.setStyleSheet("QCheckBox { margin-right: 10px; }")
        self.setLayout(column(Flow(*numbers, *more, gap=6), self._guide, ticked, gap=4))
        steppers = (self._difficulty, self._called, self._specificity, self._situation)
        lists = (self._against, self._foe, self._friend)
        for edited in (
            self._dice.edited,
            *(each.edited for each in lists),
            *(each.edited for each in steppers),
            *(each.edited for each in ticks),
        ):
            edited.connect(self._edited)
        sheet.with_doc(_others).watch(self, self._offer_targets)

    @property
    def fate(self) -> bool:
        return self._ticked(self._fate)

    @property
    def out_of_turn(self) -> bool:
        return self._ticked(self._out_of_turn)

    @property
    def situation(self) -> int:
        return self._situation.value()

    def offer(self, kind: str, power: Power | None = None) -> None:
        """`kind` is an attribute, "skill", "sense", "attack", "use", or nothing."""
        doc, sheet = self._sheet.doc, self._sheet.get()
        wanted: list[QWidget] = [self._situation_row] if kind not in ("use", "") else []
        if kind and doc.rules.fate_points and sheet.fate_points:
            wanted.append(self._fate)
        if kind in ("attack", "use") and not turns.has_action(doc, sheet):
            wanted.append(self._out_of_turn)
        if kind == "attack" and power:
            wanted += self._for_attack(power)
        elif kind not in ("ACT", "use", ""):
            wanted += self._for_check(kind)
        self._offered = set(wanted)
        for widget in self._every:
            set_shown(widget, widget in self._offered)
        self._band.setText(band(self._difficulty.value()) or "Automatic")
        caught = len(self._caught & _others(doc, sheet).keys())
        self._area.setText(f"Also in the area: {caught}")

    def keep_aim(self, aims: dict[str, Foe]) -> None:
        """Take up this sheet's last target, unless it has left or fallen, and note each new one."""
        me = self._sheet.id
        standing = {"", *(s.id for s in self._sheet.doc.cast if derived.body(s))}
        if me in aims and aims[me][0] in standing:
            self._foe.set_value(aims[me])
            self.changed.emit()
        self._foe.edited.connect(lambda foe: aims.update({me: foe}))

    def rolled(self) -> None:
        """What is spent or allowed once is not left ticked for the next roll."""
        self._fate.set_value(False)
        self._out_of_turn.set_value(False)

    def check(self, subject: Check) -> Check:
        against = self._against.value()
        number = self._difficulty.value() if against == "difficulty" else self._number(against)
        return subject._replace(
            against=against,
            number=number,
            specificity=self._specificity.value() * (self._specificity_row in self._offered),
            situation=self.situation,
            blind=self._ticked(self._blind),
            defending=self._ticked(self._defending),
            fate=self.fate,
        )

    def attack(self, power: int) -> Attack:
        helps = self._friend_row in self._offered
        target, defense = self._aim(helps)
        defense = "called" if self._ticked(self._calls) else defense
        others = _others(self._sheet.doc, self._sheet.get()) if self._area in self._offered else {}
        caught = (each for each in others if each in self._caught and each != target)
        return Attack(
            power,
            (target, *caught) if target else (),
            defense,
            self._number(defense),
            willing=helps or self._ticked(self._willing),
            blind=self._ticked(self._blind),
            unseen=self._ticked(self._unseen),
            behind=self._ticked(self._behind),
            situation=self.situation,
            fate=self.fate,
            ongoing=self._ticked(self._ongoing),
            out_of_turn=self.out_of_turn,
        )

    def _for_check(self, kind: str) -> list[QWidget]:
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
        helps = all(part.kind != "reduce" for part in power.parts)
        target, defense = self._aim(helps)
        wanted = [self._friend_row if helps else self._foe_row]
        if any(part.adjusts and part.modifier("constant") for part in power.parts):
            wanted.append(self._ongoing)
        if target and any(part.adjusts and part.modifier("area") for part in power.parts):
            wanted.append(self._area)
        if helps:
            return wanted
        wanted += [self._behind, self._blind, self._willing]
        if (foe := self._sheet.doc.find(target)) and foe.role == "player":
            wanted.append(self._calls)
            defense = "called" if self._calls.value() else defense
        if not self._willing.value() and defense == "called":
            wanted.append(self._called)
        elif not self._willing.value() and defense == "dice":
            wanted += [self._unseen] if target else [self._unseen, self._dice]
        return wanted

    def _aim(self, helps: bool) -> Foe:
        return (self._friend.value(), "dice") if helps else self._foe.value()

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

    def _bystanders(self) -> Iterator[MenuItem]:
        def switch(sheet_id: str) -> None:
            self._caught ^= {sheet_id}
            self.changed.emit()

        others = _others(self._sheet.doc, self._sheet.get())
        yield "One effect roll serves all who are hit" if others else "Nobody else is here"
        for each, name in others.items():
            yield f"{'✓ ' if each in self._caught else ''}{name}", partial(switch, each)

    def _offer_targets(self, others: dict[str, str]) -> None:
        first = not self._foe.count()
        here: dict[Foe, str] = {(each, "dice"): name for each, name in others.items()}
        self._foe.set_options({("", how): text for how, text in _ELSEWHERE.items()} | here)
        self._friend.set_options({self._sheet.id: "Myself", "": "Someone else", **others})
        role = self._sheet.get().role
        foes = (s for s in self._sheet.doc.cast if s.role != role and derived.body(s))
        if first and (foe := next(foes, None)):
            self._foe.set_value((foe.id, "dice"))


def _others(doc: Plasticine, sheet: Character) -> dict[str, str]:
    """Those who can be aimed at: the scene's cast, or in a character's file the helpers."""
    near = doc.cast if doc.kind == "campaign" else doc.sheets
    return {each.id: each.title for each in near if each.id != sheet.id}
