"""Everything that a wizard can do: a panel to declare it, beside the means of settling it."""

from collections.abc import Callable
from typing import NoReturn

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.core.record import Refused
from sheetapp.games.plasmic.views.gains import Catch, Discover, Learn, Steal
from sheetapp.games.plasmic.views.panels import Call, Cast, Move, Panel
from sheetapp.games.plasmic.views.passing import WizardRef
from sheetapp.games.plasmic.views.resolver import Plan, Resolver
from sheetapp.games.plasmic.views.spellbook import spellbook
from sheetapp.games.plasmic.views.spender import Spender, is_spending
from sheetapp.widgets.controls import Segments
from sheetapp.widgets.layout import STRETCH, box, column, row, set_shown
from sheetapp.widgets.theme import px

_PANELS: dict[str, Callable[[WizardRef], Panel]] = {
    "Steal": Steal,
    "Catch": Catch,
    "Learn": Learn,
    "Discover": Discover,
    "Move": Move,
    "Call a roll": Call,
}


class Actions(QWidget):
    """`compact` is for the scene, where there are no slots and little room."""

    aimed = Signal(object)  # the position of the spell that would be cast, or None

    def __init__(self, wizard: WizardRef, compact: bool = False) -> None:
        super().__init__()
        self._wizard = wizard
        left_out = ["Move"] * (wizard.doc.kind != "campaign") + ["Spellbook"] * compact
        names = [name for name in ("Cast", *_PANELS, "Spellbook") if name not in left_out]
        self._action = Segments("Action", {name: name for name in names})
        self._cast = Cast(wizard, compact)
        self._cast.changed.connect(self._refresh)
        self._panels: dict[str, Panel] = {"Cast": self._cast}
        self._resolver = Resolver(wizard.file)
        self._resolver.setFixedWidth(px(356))
        self._resolver.setMinimumHeight(px(200))  # so that the tabs above it keep still
        self._resolver.setMaximumHeight(px(420))  # or a long listing would carry Roll off the page
        self._left = column(self._cast)
        right = column((self._resolver, 1000), STRETCH)
        self._contest = box(row((self._left, 1), right, gap=18))
        self._spender = Spender(wizard, compact)
        self._book = box(column())
        parts = ((self._contest, 1), (self._spender, 1), (self._book, 1))
        self.setLayout(column(self._action, *parts, gap=8))
        self._action.edited.connect(self._refresh)
        wizard.with_doc(lambda doc, sheet: (sheet, doc.cast, doc.rules)).watch(self, self._refresh)

    @property
    def chosen(self) -> int | None:
        return self._cast.chosen

    def open(self, name: str, spell: int | None = None) -> None:
        self._action.set_value(name)
        self._refresh()
        if spell is not None:
            if self._wizard.get().casting not in (None, spell) and name == "Cast":
                self._wizard.session.refused.emit("Finish this casting first.")
                return
            self._panels[name].aim(spell)
            self._refresh()

    def _refresh(self, _: object = None) -> None:
        name, focused = self._action.value(), QApplication.focusWidget()
        spending = name == "Cast" and is_spending(self._wizard.get())
        self._make(name)
        for each, panel in self._panels.items():
            set_shown(panel, each == name)
        set_shown(self._spender, spending)
        set_shown(self._book, name == "Spellbook")
        set_shown(self._contest, name in self._panels and not spending)
        plan = self._plan("Cast")
        self._resolver.show_plan(plan if name in ("Cast", "Spellbook") else self._plan(name))
        self.aimed.emit(self.chosen)
        if focused and self.isAncestorOf(focused) and not focused.isVisible():
            (self._spender if spending else self._resolver).take_focus()

    def _make(self, name: str) -> None:
        """A panel is made when it is first wanted, since the scene remakes all this often."""
        if name in _PANELS and name not in self._panels:
            panel = self._panels[name] = _PANELS[name](self._wizard)
            panel.changed.connect(self._refresh)
            self._left.addWidget(panel)
        elif name == "Spellbook" and (layout := self._book.layout()) and not layout.count():
            layout.addWidget(box(column(spellbook(self._wizard), STRETCH)))

    def _plan(self, name: str) -> Plan:
        try:
            return self._panels[name].plan(self._wizard.doc, self._wizard.get())
        except Refused as refusal:
            reason = str(refusal)

        def refuse(*_: object) -> NoReturn:
            raise Refused(reason)

        return Plan(f"{name} it", refuse, note=reason)
