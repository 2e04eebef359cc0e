"""Everything that a wizard can do: a panel to declare it, beside the means of settling it."""

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.core.record import Refused
from sheetapp.games.plasmic.rules.derived import being_cast, open_spending
from sheetapp.games.plasmic.views.shared.cast_panel import Cast
from sheetapp.games.plasmic.views.shared.panels import Call, Move, Panel
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.games.plasmic.views.shared.resolver import Resolver
from sheetapp.ui.controls.inputs import Segments
from sheetapp.ui.layout import STRETCH, box, column, row, set_shown

if TYPE_CHECKING:
    from sheetapp.games.plasmic.views.shared.spender import Spender

_ACTIONS = ("Cast", "Steal", "Catch", "Learn", "Discover", "Move", "Call a roll", "Spellbook")


class Actions(QWidget):
    """Holds the panels. `compact` is for the scene, where there are no slots and little room.

    Whatever is not seen at first is imported and made when it is wanted.
    """

    aimed = Signal(str)  # the id of the spell that would be cast, if any

    def __init__(self, wizard: WizardRef, compact: bool = False) -> None:
        super().__init__()
        self._wizard, self._compact = wizard, compact
        offered = {"Move": wizard.doc.kind == "campaign", "Spellbook": not compact}
        names = [name for name in _ACTIONS if offered.get(name, True)]
        self._action = Segments("Action", {name: name for name in names})
        if wizard.get().race_roll:
            self._action.set_value("Steal")
        self._cast = Cast(wizard, compact)
        self._cast.changed.connect(self._refresh)
        self._panels: dict[str, Panel] = {"Cast": self._cast}
        self._resolver = Resolver(wizard.file)
        self._left = column(self._cast)
        right = column((self._resolver, 1000), STRETCH)
        self._contest = box(row((self._left, 6), (right, 5), gap=16))
        self._spender: Spender | None = None
        self._book: QWidget | None = None
        self._spending = open_spending(wizard.get()) is not None
        self._column = column(self._action, (self._contest, 1), gap=8)
        self.setLayout(self._column)
        self._action.edited.connect(self._resolver.forget_call)
        self._action.edited.connect(self._refresh)
        self._resolver.roller.rolled.connect(self._forget_targets)
        self._resolver.call_changed.connect(self._follow_call)
        wizard.with_doc(lambda doc, sheet: (sheet, doc.cast, doc.rules)).watch(self, self._refresh)

    @property
    def chosen(self) -> str:
        return self._cast.chosen

    def open(self, name: str, spell_id: str = "") -> None:
        self._action.set_value(name)
        self._refresh()
        busy = being_cast(self._wizard.get())
        if spell_id and busy and busy.id != spell_id:
            self._wizard.session.refused.emit("Finish this casting first.")
        elif spell_id:
            self._panels[name].aim(spell_id)
            self._refresh()

    def _refresh(self, _: object = None) -> None:
        name, focused = self._action.value(), QApplication.focusWidget()
        before, self._spending = self._spending, open_spending(self._wizard.get()) is not None
        spending = name == "Cast" and self._spending
        self._make(name, spending)
        for each, panel in self._panels.items():
            set_shown(panel, each == name)
        contest = name in self._panels and not spending
        parts = (
            (self._contest, contest),
            (self._spender, spending),
            (self._book, name == "Spellbook"),
        )
        for part, shown in parts:
            if part:
                set_shown(part, shown)
        if name != "Cast":
            with suppress(Refused):  # only to keep the chosen spell up to date
                self._cast.plan(self._wizard.shown, self._wizard.get())
        if name in self._panels:
            self._declare(name)
        self.aimed.emit(self.chosen)
        lost = focused and self.isAncestorOf(focused) and not focused.isVisible()
        # A roll by the keyboard leaves the focus anywhere, and the spending is what comes next.
        if spending and self._spender and (lost or (not before and self.isVisible())):
            self._spender.take_focus()
        elif lost:
            self._resolver.take_focus()

    def _make(self, name: str, spending: bool) -> None:
        if spending and not self._spender:
            from sheetapp.games.plasmic.views.shared.spender import Spender

            self._spender = Spender(self._wizard, being_cast, self._compact)
            self._column.addWidget(self._spender, 1)
        elif name == "Spellbook" and not self._book:
            from sheetapp.games.plasmic.views.shared.spellbook import spellbook

            self._book = box(column(spellbook(self._wizard), STRETCH))
            self._column.addWidget(self._book, 1)
        elif name not in (*self._panels, "Spellbook"):
            panel = self._panels[name] = _panel_type(name)(self._wizard)
            panel.changed.connect(self._refresh)
            self._left.addWidget(panel)

    def _declare(self, name: str) -> None:
        try:
            self._resolver.show_plan(
                self._panels[name].plan(self._wizard.shown, self._wizard.get())
            )
        except Refused as refusal:
            self._resolver.show_refusal(str(refusal), f"{name} it")

    def _forget_targets(self) -> None:
        for panel in self._panels.values():
            panel.forget_target()
        self._refresh()

    def _follow_call(self, rolled_here: bool) -> None:
        for panel in self._panels.values():
            panel.follow_call(rolled_here)


def _panel_type(name: str) -> type[Panel]:
    from sheetapp.games.plasmic.views.shared.race_panels import Catch, Steal
    from sheetapp.games.plasmic.views.shared.study_panels import Discover, Learn

    types: dict[str, type[Panel]] = {
        "Steal": Steal,
        "Catch": Catch,
        "Learn": Learn,
        "Discover": Discover,
        "Move": Move,
        "Call a roll": Call,
    }
    return types[name]
