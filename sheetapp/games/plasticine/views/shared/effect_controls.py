"""The controls for an effect or an attack that was rolled on another laptop."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.text import signed
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.units import BODY
from sheetapp.games.plasticine.rules import damage, defense, derived, owned
from sheetapp.games.plasticine.rules.damage import Effect
from sheetapp.games.plasticine.rules.derived import Statistic
from sheetapp.games.plasticine.rules.notation import parse_called_attack
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.ui.controls import inputs
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.inputs import Line, Stepper
from sheetapp.ui.labels import Label, set_tip
from sheetapp.ui.layout import box, row, shown_when
from sheetapp.ui.reflow import Flow
from sheetapp.ui.theme import px


class Awaited:
    """The effect of the last called attack, for when its size comes later."""

    effect = Effect()


class EffectChoices(QObject):
    """What a typed effect falls on. The caller lays out `statistic`, `more` and `details`.

    They go back to plain damage after each action, unless a called attack awaits its effect.
    """

    changed = Signal()

    def __init__(self, owner: QWidget, sheet: CharacterRef, awaited: Awaited) -> None:
        super().__init__(owner)
        self._sheet, self.awaited = sheet, awaited
        self.statistic: Choice[str] = Choice("Statistic", {})
        self.statistic.setFixedWidth(px(84))
        self._resisted: Choice[str | None] = Choice("Resisted as", {})
        self._hours = Stepper("Hours a pip", 1, 1, 9999)
        self._unseen = inputs.Check("Attacker unseen")
        set_tip(self._unseen, "−6 to DEF against a called attack.")
        self.more = Button("More", self._show_details, "quiet", "More about the effect")
        self.more.setCheckable(True)
        resisted = box(row(Label("Resisted as"), self._resisted))
        self.details = box(
            Flow(resisted, box(row(Label("Hours a pip"), self._hours)), self._unseen)
        )
        self.details.hide()
        for control in (self.statistic, self._resisted, self._hours):
            control.edited.connect(lambda _: self.changed.emit())
        sheet.file.view(self._statistics).watch(self, self._offer)
        sheet.session.acted.connect(self._reset)
        self._reset()

    @property
    def unseen(self) -> bool:
        return self._unseen.value()

    def effect(self, improves: bool = False) -> Effect:
        chosen = self._known[self.statistic.value()]
        return Effect(
            chosen.name, chosen.row, improves, self._resisted.value(), self._hours.value()
        )

    def _statistics(self, doc: Plasticine) -> dict[str, Statistic]:
        every = derived.statistics(doc, self._sheet.get())
        return {each.row or each.name: each for each in every}

    def _offer(self, known: dict[str, Statistic]) -> None:
        self._known = known
        self.statistic.set_options({which: each.name for which, each in known.items()})
        names: dict[str | None, str] = {each.name: each.name for each in known.values()}
        self._resisted.set_options({None: "Itself", "": "Nothing"} | names)

    def _show_details(self) -> None:
        """What is put away counts as not chosen."""
        self.details.setVisible(self.more.isChecked())
        if not self.more.isChecked():
            self._choose(self.effect()._replace(resisted_as=None, hours_a_pip=1))

    def _reset(self) -> None:
        waits = any(each.struck for each in self._sheet.selected.get())
        self._choose(self.awaited.effect if waits else Effect())

    def _choose(self, effect: Effect) -> None:
        which = effect.row or effect.statistic
        self.statistic.set_value(which if which in self._known else BODY)
        self._resisted.set_value(effect.resisted_as)
        self._resisted.setCurrentIndex(max(0, self._resisted.currentIndex()))
        self._hours.set_value(effect.hours_a_pip)
        self._unseen.set_value(False)
        if effect.resisted_as is not None or effect.hours_a_pip != 1:
            self.more.setChecked(True)
            QTimer.singleShot(0, self.details, self.details.show)  # once it is in the window
        self.changed.emit()


def called_attack(sheet: CharacterRef, choices: EffectChoices, amount: QWidget) -> QWidget:
    """A box where `17 9` rolls each selected sheet's DEF against 17, and deals 9 to those hit.

    After an ACC alone that hits, the keys go to `amount`, for the effect.
    """
    line = Line("Called attack", "ACC 17, effect 9")
    line.setFixedWidth(px(124))
    set_tip(line, "Type 17 9 for ACC 17 and effect 9, or the ACC alone. DEF is rolled for you.")

    def resolve() -> None:
        ids = [each.id for each in sheet.selected.get()]
        text, effect, unseen = line.text(), choices.effect(), choices.unseen
        choices.awaited.effect = effect

        def rule(doc: Plasticine, dice: Dice) -> Outcome[Plasticine]:
            return defense.take_attack(doc, ids, *parse_called_attack(text), dice, effect, unseen)

        sheet.session.roll(rule, resolved, line)

    def resolved(_: Entry) -> None:
        line.clear()
        if any(each.struck for each in sheet.selected.get()) and line.isVisible():
            amount.setFocus()

    line.returnPressed.connect(resolve)
    return box(row(line, Button("Defend", resolve, name="Roll DEF against the called attack")))


def end_adjustment_button(sheet: CharacterRef) -> QWidget:
    """A menu of the sheet's adjustments, each of which it ends at once."""

    def items() -> Iterator[MenuItem]:
        for each in owned.adjustments(sheet.doc, sheet.get()):
            text = " · ".join(
                filter(None, (f"{each.statistic} {signed(each.change)}", each.source))
            )
            yield text, partial(sheet.act, damage.remove_adjustment, each.id)

    button = MenuButton("End adjustment", items, "quiet")
    return shown_when(sheet.view(lambda s: bool(s.adjustments)), button)
