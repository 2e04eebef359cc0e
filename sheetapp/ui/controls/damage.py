"""Damage as a number and Enter, with what it would do shown first."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtWidgets import QWidget

from sheetapp.core.dice import Dice, NeedDice, TypedDice, pool_name
from sheetapp.core.document import D, Outcome
from sheetapp.core.record import Refused
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.inputs import Check, Choice, Segments, Stepper
from sheetapp.ui.controls.meters import Amount
from sheetapp.ui.keys import DAMAGE, keyed
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, column, row

Rule = Callable[[D, int, Dice], Outcome[D]]


class Damage(QWidget, Generic[D]):
    """`hurt` and `heal` take the document, the number and dice.

    What is shown beforehand are the journal lines of a trial run of `hurt`, so the two cannot
    disagree. `choices` are controls that `hurt` reads, such as "Before witnesses". Where the
    rule needs dice, `foresee` can say what may come of them.
    """

    def __init__(
        self,
        file: FileRef[D],
        hurt: Rule[D],
        *choices: QWidget,
        heal: Rule[D] | None = None,
        name: str = "Damage",
        foresee: Callable[[D, int], str] | None = None,
    ) -> None:
        super().__init__()
        self._session, self._hurt, self._foreseen = file.session, hurt, foresee
        uses = [("Hurt", lambda number: self._run(hurt, number))]
        if heal:
            uses.append(("Heal", lambda number: self._run(heal, number)))
        self.amount = Amount(file.session, name, *uses)
        keyed(DAMAGE, self.amount.line)
        self.effects = Label(look="muted", wrap=True)
        line = row(Label(name), self.amount, *choices, STRETCH, gap=8)
        self.setLayout(column(line, self.effects, gap=4))
        self.setFocusProxy(self.amount)
        self.amount.line.textChanged.connect(self.refresh)
        for kind in (Check, Choice, Segments, Stepper):
            for control in self.findChildren(kind):
                control.edited.connect(self.refresh)  # type: ignore[attr-defined]
        file.page.changed.connect(self.refresh)
        self.refresh()

    def start(self, digit: str) -> None:
        self.amount.line.setFocus()
        self.amount.line.setText(digit)

    def refresh(self, _: object = None) -> None:
        self.effects.setText(self._foresee())

    def _foresee(self) -> str:
        if (number := self.amount.value()) is None:
            return "Type a number to see what it does, then Enter."
        try:
            entry = self._hurt(self._session.doc, number, TypedDice()).entry
        except Refused as refusal:
            return str(refusal)
        except NeedDice as need:
            if self._foreseen:
                return self._foreseen(self._session.doc, number)
            return f"Enter rolls {pool_name(need.sides)}. {need.label}."
        return " ".join(entry.lines) or entry.title

    def _run(self, rule: Rule[D], number: int) -> bool:
        """True once the number is used, though real dice may still be wanted."""
        try:
            rule(self._session.doc, number, TypedDice())
        except NeedDice:
            self._session.roll(lambda doc, dice: rule(doc, number, dice))
            return True
        return self._session.roll(lambda doc, dice: rule(doc, number, dice))
