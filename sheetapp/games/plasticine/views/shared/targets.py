"""Whom a power is aimed at, and who else is caught in its area."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Power
from sheetapp.games.plasticine.rules import derived
from sheetapp.games.plasticine.rules.attacks import Defense
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.habits import Foe, Habits
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.fields import draft_field
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import OnDemand, box, row
from sheetapp.ui.theme import px

_ELSEWHERE: dict[Defense, str] = {
    "open": "They will say",
    "theirs": "Call ACC and effect",
    "called": "Their DEF roll",
    "dice": "Their DEF dice",
}


class Targets(QObject):
    """The caller lays out `foe`, `friend`, `name` and `area`, and shows what `offer` gives."""

    changed = Signal()

    def __init__(self, owner: QWidget, sheet: CharacterRef, habits: Habits) -> None:
        super().__init__(owner)
        self._sheet, self._power = sheet, Power()
        self._caught: set[str] = set()
        self._friends: dict[str, str] = {}
        self._foe: Choice[Foe] = self._choice("Target")
        self.foe = box(row(Label("Target"), self._foe))
        self.friend = OnDemand(lambda: self._choice("For"), lambda each: row(Label("For"), each))
        self.name = draft_field(sheet, "Name of the target", "On whom?")
        self.name.setMinimumWidth(px(90))
        self.name.setMaximumWidth(px(130))
        self.area = MenuButton("", self._bystanders, name="Also in the area")
        self.area.setMinimumWidth(px(90))
        sheet.with_doc(_others).watch(self, self._offer_foes)
        self._keep_aim(habits.aims)

    def offer(self, power: Power) -> list[QWidget]:
        """Get ready for this power, and give the controls that it needs."""
        self._power = power
        if power.has("self only"):
            return []
        friends = {"": "Someone else", **self._in_reach()}
        if self._sheet.id in friends:
            friends = {self._sheet.id: "Myself"} | friends
        if power.helps and friends != self._friends:
            self._friends = friends
            self.friend.made().set_options(friends)
        wanted: list[QWidget] = [self.friend if power.helps else self.foe]
        if not self.aim()[0]:
            wanted.append(self.name)
        if self._has_area():
            wanted.append(self.area)
            self.area.setText(f"Area: +{len(self.ids()) - 1}")
        return wanted

    def aim(self) -> Foe:
        if self._power.has("self only"):
            return self._sheet.id, "dice"
        return (self.friend.made().value(), "dice") if self._power.helps else self._foe.value()

    def ids(self) -> tuple[str, ...]:
        """The target and then those caught beside it, or none for someone elsewhere."""
        target = self.aim()[0]
        near = self._in_reach() if self._has_area() else {}
        caught = (each for each in near if each in self._caught and each != target)
        return (target, *caught) if target else ()

    def _choice(self, name: str) -> Choice[Any]:
        choice: Choice[Any] = Choice(name, {})
        choice.setFixedWidth(px(156))
        choice.edited.connect(lambda _: self.changed.emit())
        return choice

    def _keep_aim(self, aims: dict[str, Foe]) -> None:
        """Take up this sheet's last target, unless it has left or fallen, and note each new one."""
        me = self._sheet.id
        standing = {"", *(s.id for s in self._sheet.shown.cast if derived.body(s))}
        if me in aims and aims[me][0] in standing:
            self._foe.set_value(aims[me])
        self._foe.edited.connect(lambda foe: aims.update({me: foe}))

    def _has_area(self) -> bool:
        spreads = any(part.adjusts and part.modifier("area") for part in self._power.parts)
        return spreads and bool(self.aim()[0]) and not self._power.has("self only")

    def _in_reach(self) -> dict[str, str]:
        others = _others(self._sheet.session.gate.doc, self._sheet.get())
        return others if self._power.has("not oneself") else others | {self._sheet.id: "Myself"}

    def _bystanders(self) -> Iterator[MenuItem]:
        def catch(sheet_ids: set[str]) -> None:
            self._caught = sheet_ids
            self.changed.emit()

        doc, near, target = self._sheet.session.gate.doc, self._in_reach(), self.aim()[0]
        side = {s.id for s in doc.sheets if s.id in near and s.role == doc.sheet(target).role}
        yield "All on the target's side", partial(catch, side)
        yield "Nobody else", partial(catch, set())
        yield "One effect roll serves all"
        for each, name in near.items():
            if each != target:
                text = f"✓ {name}" if each in self._caught else name
                yield text, partial(catch, self._caught ^ {each})

    def _offer_foes(self, others: dict[str, str]) -> None:
        first = not self._foe.count()
        here: dict[Foe, str] = {(each, "dice"): name for each, name in others.items()}
        self._foe.set_options({("", how): text for how, text in _ELSEWHERE.items()} | here)
        role = self._sheet.get().role
        foes = (s for s in self._sheet.session.gate.doc.cast if s.role != role and derived.body(s))
        if first and (foe := next(foes, None)):
            self._foe.set_value((foe.id, "dice"))


def _others(doc: Plasticine, sheet: Character) -> dict[str, str]:
    """Those who can be aimed at: the scene's cast, or in a character's file the helpers."""
    near = doc.cast if doc.kind == "campaign" else doc.sheets
    return {each.id: each.title for each in near if each.id != sheet.id}
