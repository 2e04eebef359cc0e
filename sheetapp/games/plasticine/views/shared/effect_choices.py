"""What a typed effect falls on, what resists it and how slowly it heals."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.units import BODY
from sheetapp.games.plasticine.rules import derived
from sheetapp.games.plasticine.rules.damage import Effect
from sheetapp.games.plasticine.rules.derived import Statistic
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.habits import Habits
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.inputs import Check, Stepper
from sheetapp.ui.layout import STRETCH, column, labelled, row
from sheetapp.ui.theme import px


class EffectChoices(QObject):
    """The caller lays out `statistic` and `more`.

    They go back to plain damage after each action, unless a called attack awaits its effect.
    """

    changed = Signal()
    detailed = Signal()  # the dialog of `more` has closed

    def __init__(self, sheet: CharacterRef, habits: Habits) -> None:
        self.statistic: Choice[str] = Choice("Statistic", {})
        super().__init__(self.statistic)
        self._sheet, self._habits = sheet, habits
        self._details, self.unseen = Effect(), False
        self.statistic.setFixedWidth(px(76))
        self.statistic.edited.connect(lambda _: self.changed.emit())
        self.more = Button("More…", self._ask, "quiet", "More about the effect")
        self.more.setMinimumWidth(px(62))
        sheet.with_doc(lambda doc, s: self._statistics(doc)).watch(self, self._offer)
        sheet.session.acted.connect(self._reset)
        self._reset()

    def effect(self, improves: bool = False) -> Effect:
        chosen = self._known[self.statistic.value()]
        return self._details._replace(statistic=chosen.name, row=chosen.row, improves=improves)

    def _statistics(self, doc: Plasticine) -> dict[str, Statistic]:
        every = derived.statistics(doc, doc.sheet(self._sheet.id))
        return {each.row or each.name: each for each in every}

    def _offer(self, known: dict[str, Statistic]) -> None:
        self._known = known
        self.statistic.set_options({which: each.name for which, each in known.items()})

    def _reset(self) -> None:
        waits = any(each.struck for each in self._sheet.selected.get())
        effect = self._habits.awaited if waits else Effect()
        which = effect.row or effect.statistic
        self.statistic.set_value(which if which in self._known else BODY)
        self._detail(effect.resisted_as, effect.hours_a_pip, False)

    def _detail(self, resisted_as: str | None, hours: int, unseen: bool) -> None:
        self._details, self.unseen = Effect(resisted_as=resisted_as, hours_a_pip=hours), unseen
        self.more.setText("✓ More" if unseen or self._details != Effect() else "More…")
        self.changed.emit()

    def _ask(self) -> None:
        from PySide6.QtWidgets import QDialog

        names: dict[str | None, str] = {each.name: each.name for each in self._known.values()}
        resisted = Choice("Resisted as", {None: "Itself", "": "Nothing"} | names)
        resisted.set_value(
            self._details.resisted_as if self._details.resisted_as in names else None
        )
        if self._details.resisted_as == "":
            resisted.set_value("")
        hours = Stepper("Hours a pip", self._details.hours_a_pip, 1, 9999)
        unseen = Check("Attacker unseen: −6 DEF", self.unseen)
        dialog = QDialog(self.more)
        dialog.setWindowTitle("The next effect")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        agree = Button("OK", dialog.accept, "primary")
        agree.setDefault(True)
        buttons = row(STRETCH, agree, Button("Cancel", dialog.reject))
        asked: tuple[QWidget, ...] = (
            labelled("Resisted as", resisted),
            labelled("Hours a pip", hours),
        )
        dialog.setLayout(layout := column(*asked, unseen, buttons, gap=10))
        layout.setContentsMargins(16, 14, 16, 14)
        dialog.accepted.connect(
            lambda: self._detail(resisted.value(), hours.value(), unseen.value())
        )
        dialog.accepted.connect(self.detailed)
        dialog.open()
