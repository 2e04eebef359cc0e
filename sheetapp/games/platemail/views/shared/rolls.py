"""Declaring any roll: its kind, that kind's choices, and what waits for an answer."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.record import Refused
from sheetapp.core.roll_plan import RollPlan
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.views.shared.dice_displays import Needs
from sheetapp.games.platemail.views.shared.panel import (
    CharacterRef,
    Declared,
    LastFoes,
    Panel,
    Reminders,
)
from sheetapp.games.platemail.views.shared.waiting import waiting_notices
from sheetapp.ui.controls.inputs import Segments
from sheetapp.ui.controls.roll_controller import RollController
from sheetapp.ui.labels import Elided, set_tip
from sheetapp.ui.layout import add, box, column, set_shown

KINDS = {
    "Save": "Roll your level in dice, and tick what applies. A 1 always fails.",
    "Skirmish": "Throw the whole pool. Each die that reaches the AC is a hit.",
    "Duel": "Spend a die or two at a time. Keep some back to parry.",
    "Joust": "Both ride at once. An attack must beat the other's defence.",
    "Heroic": "State an intent. The margin is hits, or how well it works.",
    "Cast": "Passes add up to the CL. 1s beyond your level are hits.",
    "Miracle": "A save against its target, for the devout who are not in sin.",
}


class Rolls(QWidget):
    """Holds the choices. A frame lays out its `parts`, once `start` has been called."""

    def __init__(self, c: CharacterRef, first: str, foes: LastFoes, room: int) -> None:
        super().__init__()
        self._c, self._foes = c, foes
        self._panels: dict[str, Panel] = {}
        self.kind = Segments("Kind of roll", {name: name for name in KINDS})
        self.kind.set_value(first)
        for name, rule in KINDS.items():
            set_tip(self.kind.buttons[name], rule)
        self._choices, self._questions = column(gap=0), column(waiting_notices(c), gap=4)
        self.needs, self._to_judge, self._working = Needs(), Reminders(), Elided(look="small")
        self.setLayout(column(self._choices, self.needs, self._to_judge, self._working, gap=3))
        self.controller = RollController(self, c.session, self._plan)
        self.parts = self.controller.parts(self, self.kind, box(self._questions), room)

    def start(self) -> None:
        """Follow the sheet, and declare the first roll."""
        c = self._c
        c.with_doc(open_choice).watch(self, self.kind.set_value)
        c.view(_kinds_closed).watch(self, self._offer_kinds)
        c.session.gate.changed.connect(self.controller.refresh)
        self.controller.follow(self.kind, c.with_doc(_in_play))

    def chosen(self) -> str:
        """The name of the panel that is wanted."""
        return self.kind.value()

    def make_panel(self, name: str) -> Panel:
        return _new_panel(name, self._c, self._foes)

    def _offer_kinds(self, closed: tuple[str, ...]) -> None:
        for name, button in self.kind.buttons.items():
            set_shown(button, name not in closed)
        if self.kind.value() in closed:
            self.kind.set_value("Skirmish")

    def _declared(self) -> Declared:
        name = self.chosen()
        if name not in self._panels:
            self._panels[name] = panel = self.make_panel(name)
            panel.changed.connect(self.controller.refresh)
            add(self._choices, panel)
            add(self._questions, *filter(None, [panel.question]))
        for each, panel in self._panels.items():
            set_shown(panel, each == name)
        sheet = self._c.doc.find(self._c.id)
        if sheet is None:
            raise Refused("Select someone first.")
        return self._panels[name].declare(self._c.shown, sheet)

    def _plan(self) -> RollPlan[Platemail]:
        """Give the roll that is declared, and show its working."""
        declared = None
        try:
            declared = self._declared()
        finally:
            self.needs.show_needs(declared.needs if declared else {})
            self._working.setText(declared.working if declared else "")
            set_shown(self._working, bool(declared and declared.working))
            self._to_judge.show_lines(declared.to_judge if declared else ())
        plan, own, foe, foes = declared.plan, self._c.id, declared.foe, self._foes

        def run(doc: Platemail, dice: Dice) -> Outcome[Platemail]:
            if foe:
                foes.update({own: foe, foe: own})
            return plan.run(doc, dice)

        return plan._replace(run=run)


def _new_panel(kind: str, c: CharacterRef, foes: LastFoes) -> Panel:
    """Each panel's module loads when it is first wanted."""
    match kind:
        case "Save":
            from sheetapp.games.platemail.views.shared.save import SavePanel

            return SavePanel(c, foes)
        case "Duel":
            from sheetapp.games.platemail.views.shared.duel import DuelPanel

            return DuelPanel(c, foes)
        case "Joust":
            from sheetapp.games.platemail.views.shared.joust import JoustPanel

            return JoustPanel(c, foes)
        case "Heroic":
            from sheetapp.games.platemail.views.shared.heroic import HeroicPanel

            return HeroicPanel(c, foes)
        case "Cast" | "Miracle":
            from sheetapp.games.platemail.views.shared.magic import CastPanel, MiraclePanel

            return CastPanel(c) if kind == "Cast" else MiraclePanel(c)
    from sheetapp.games.platemail.views.shared.skirmish import SkirmishPanel

    return SkirmishPanel(c, foes)


def _kinds_closed(c: Character) -> tuple[str, ...]:
    """The kinds of roll for which a sheet has no use."""
    used = {"Cast": c.spells or c.casting, "Miracle": c.has("devout") or c.in_sin}
    return tuple(kind for kind, use in used.items() if not use)


def _in_play(doc: Platemail, c: Character) -> object:
    """All that a roll's odds can depend on."""
    return c, doc.cast, doc.helpers(c.id), doc.rules, doc.volley, len(doc.journal)


def open_choice(doc: Platemail, c: Character) -> str:
    """The kind of roll that is under way, if any is."""
    waiting = {
        "Duel": c.blows,
        "Joust": c.tilt,
        "Heroic": c.feat,
        "Cast": c.casting,
        "Skirmish": doc.kind == "character" and doc.volley,
    }
    return next((kind for kind, choice in waiting.items() if choice), "")
