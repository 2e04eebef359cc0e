"""Declaring any roll: its choices beside its odds, and then its dice."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from sheetapp.core.journal import Entry
from sheetapp.core.roll_plan import RollPlan
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.views.shared.dice_displays import DiceStrip, Needs
from sheetapp.games.platemail.views.shared.panel import CharacterRef, Declared, Panel, Reminders
from sheetapp.ui.controls.inputs import Segments
from sheetapp.ui.controls.roll_controller import RollController
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import STRETCH, add, box, column, row, set_shown, wants
from sheetapp.ui.theme import px

_RULES = {
    "Save": "Roll your level in dice, and tick what applies. A 1 always fails.",
    "Skirmish": "Throw the whole pool. Each die that reaches the AC is a hit.",
    "Duel": "Spend a die or two at a time. Keep some back to parry.",
    "Joust": "Both ride at once. An attack must beat the other's defence.",
    "Heroic": "State an intent. The margin is hits, or how well it works.",
    "Cast": "Passes add up to the CL. 1s beyond your level are hits.",
    "Miracle": "A save against its target, for the devout who are not in sin.",
}


class Rolls(QWidget):
    """With `explained`, a roll also shows its rule in a line, and the faces that pass."""

    def __init__(self, c: CharacterRef, first: str, explained: bool = False) -> None:
        super().__init__()
        self._c = c
        self._panels: dict[str, Panel] = {}
        self._entry: Entry | None = None
        self.kind = Segments("Kind of roll", {name: name for name in _RULES})
        self.kind.set_value(first)
        self._choices = column(gap=0)
        self._working = Label(look="small", wrap=True)
        self._rule = Label(look="small", wrap=True)
        self._needs = Needs()
        guide = box(column(self._rule, self._needs, gap=3))
        set_shown(guide, explained)
        self._to_judge = Reminders()
        self._controller = RollController(self, c.session, self._plan)
        odds, bar = self._controller.odds, self._controller.bar
        self._result, self._strip = Elided(look="strong"), DiceStrip("Last roll")
        self._last = box(column(self._result, self._strip, gap=2))
        choices = column(self._choices, STRETCH, guide, gap=5)
        left = wants(364, box(choices))
        left.setMaximumWidth(px(364))
        right = column(self._working, self._to_judge, (odds, 1), self._last, gap=4)
        if explained:
            add(choices, bar)
        else:  # a scene has little height to spare
            odds.setFixedHeight(px(112))
            add(right, STRETCH, bar)
        self.setLayout(column(self.kind, (row(left, (right, 1), gap=18), 1), gap=8))

        self.kind.edited.connect(self._refresh)
        c.session.acted.connect(self._acted)
        c.session.preferences.changed.connect(self._refresh)
        c.with_doc(_open_choice).watch(self, self.kind.set_value)
        c.with_doc(_in_play).watch(self, self._refresh)

    def _declared(self) -> Declared:
        name = self.kind.value()
        if name not in self._panels:
            self._panels[name] = panel = _panel_type(name)(self._c)
            panel.changed.connect(self._refresh)
            add(self._choices, panel)
        for each, panel in self._panels.items():
            set_shown(panel, each == name)
        return self._panels[name].declare(self._c.shown, self._c.get())

    def _plan(self) -> RollPlan[Platemail]:
        """Give the roll that is declared, and show its working."""
        declared = None
        try:
            declared = self._declared()
        finally:
            self._rule.setText(_RULES[self.kind.value()])
            self._needs.show_needs(declared.needs if declared else {})
            self._working.setText(declared.working if declared else "")
            self._to_judge.show_lines(declared.to_judge if declared else ())
        return declared.plan

    def _refresh(self, _: object = None) -> None:
        if self.isVisible():
            journal = self._c.doc.journal
            set_shown(self._last, bool(journal) and journal[-1] is self._entry)
            self._controller.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _acted(self, entry: Entry) -> None:
        if entry.throws and self.isVisible():
            self._entry = entry
            self._result.setText(entry.title)
            self._strip.show_throws(entry.throws)
            set_shown(self._last, True)


def _panel_type(kind: str) -> type[Panel]:
    """Each module of panels loads when it is first wanted."""
    if kind in ("Joust", "Heroic"):
        from sheetapp.games.platemail.views.shared.heroic import HeroicPanel
        from sheetapp.games.platemail.views.shared.joust import JoustPanel

        return JoustPanel if kind == "Joust" else HeroicPanel
    if kind in ("Cast", "Miracle"):
        from sheetapp.games.platemail.views.shared.magic import CastPanel, MiraclePanel

        return CastPanel if kind == "Cast" else MiraclePanel
    from sheetapp.games.platemail.views.shared.duel import DuelPanel
    from sheetapp.games.platemail.views.shared.save import SavePanel
    from sheetapp.games.platemail.views.shared.skirmish import SkirmishPanel

    return {"Save": SavePanel, "Skirmish": SkirmishPanel, "Duel": DuelPanel}[kind]


def _in_play(doc: Platemail, c: Character) -> object:
    """All that a roll's odds can depend on."""
    return c, doc.cast, doc.helpers(c.id), doc.rules, doc.volley, len(doc.journal)


def _open_choice(doc: Platemail, c: Character) -> str:
    waiting = {
        "Duel": c.blows,
        "Joust": c.tilt,
        "Heroic": c.feat,
        "Cast": c.casting,
        "Skirmish": doc.kind == "character" and doc.volley,
    }
    return next((kind for kind, choice in waiting.items() if choice), "")
