"""The card over the cast: the round, a side's throw and its hits, and morale."""

from PySide6.QtWidgets import QApplication

from sheetapp.core.record import Refused
from sheetapp.core.roll_plan import RollPlan
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_TARGET
from sheetapp.games.platemail.odds.rolls import morale_odds, volley_odds
from sheetapp.games.platemail.rules import saves, side_attack
from sheetapp.games.platemail.rules.scene import next_round
from sheetapp.games.platemail.rules.volley import armour_classes
from sheetapp.games.platemail.views.scene.placing import Placing
from sheetapp.games.platemail.views.shared.panel import (
    Options,
    Reminders,
    beside,
    modifier,
    roll_caption,
)
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Check, Segments, Stepper
from sheetapp.ui.controls.roll_controller import RollController
from sheetapp.ui.keys import TURN, keyed
from sheetapp.ui.labels import Label, set_tip
from sheetapp.ui.layout import STRETCH, Card, add, box, column, row, set_shown, wants
from sheetapp.ui.pages.scene import SceneFrame
from sheetapp.ui.tables.sheets import only_gm_notes_differ
from sheetapp.ui.theme import px

_MODES = {
    "throw": "Side's throw",
    "morale": "Morale",
    "one": "One by one",
}


class SideAttack(Card):
    def __init__(self, file: FileRef[Platemail], scene: SceneFrame[Platemail, Character]) -> None:
        super().__init__()
        self._file, self._scene, session = file, scene, file.session
        self.mode = Segments("Mode", _MODES)
        self._followed: Platemail | None = None
        self.last_roll = "Duel"  # the kind that stays open from one fighter to the next
        self._side: Options[str] = Options("Side")
        self._charge = Check("Charging +1")
        self._extra = modifier("Modifier for all")
        self._ac = Stepper("AC across the table", 6, 1, MAX_TARGET)
        set_tip(self._ac.spin, "Of a foe on another laptop. Sixes are rolled again up to it.")
        self._selected = Check("Only those selected")
        self._ac_row = beside("Best AC elsewhere", self._ac)
        self._controller = RollController(self, session, self._plan)
        self._controller.odds.setFixedHeight(px(112))
        self._to_judge = Reminders()
        choices = box(
            column(
                row((self._side, 1), beside("Modifier", self._extra), gap=10),
                row(self._charge, self._selected, STRETCH, self._ac_row),
                STRETCH,
                self._controller.bar,
            )
        )
        wants(364, choices).setMaximumWidth(px(364))
        self._rolling = box(
            column(row(choices, (self._controller.odds, 1), gap=18), self._to_judge)
        )
        self._placing = Placing(file, scene.selected)
        add(
            self.head,
            Label(file.view(lambda doc: f"Round {doc.round}"), "subtitle"),
            STRETCH,
            self.mode,
            STRETCH,
            keyed(TURN, Button("Next round", lambda: session.roll(next_round))),
        )
        add(self.body, self._rolling, self._placing)
        for control in (self.mode, self._side, self._charge, self._extra, self._ac, self._selected):
            control.edited.connect(self._refresh)
        scene.picked.connect(self._follow_selection)
        file.view(lambda doc: (doc.cast, doc.volley)).watch(self, self._follow)

    def remember_roll(self, kind: str) -> None:
        self.last_roll = kind

    def _follow_selection(self) -> None:
        if self.mode.value() == "morale":
            self._refresh()

    def _follow(self, _: object) -> None:
        """The choice of side moves on to one that has yet to throw, or must check morale."""
        before, doc = self._followed, self._file.get()
        self._followed = doc
        if before and only_gm_notes_differ(before, doc):
            return
        players = {c.side_name for c in doc.cast if c.role == "player"}
        sides = sorted(side_attack.sides(doc), key=lambda side: side in players)
        self._side.offer({side: side for side in sides})
        ready = [side for side in sides if side_attack.throwers(doc, side)]
        due = [c.side_name for c in doc.cast if c.morale_due]
        wanted = ready if self.mode.value() == "throw" else due
        if wanted and self._side.value() not in wanted:
            self._side.set_value(wanted[0])
        self._refresh()

    def _plan(self) -> RollPlan[Platemail]:
        doc, side, extra = self._file.get(), self._chosen_side(), self._extra.value()
        if self.mode.value() == "morale":
            picked = set(self._scene.selected()) if self._selected.value() else None
            checkers = [c for c in doc.cast if (c.id in picked if picked else c.side_name == side)]
            pools = [pool for _, pool in saves.morale_pools(checkers, extra)]
            return RollPlan(
                f"Check morale for {len(pools)}",
                lambda doc, dice: saves.check_morale(doc, [c.id for c in checkers], extra, dice),
                lambda: morale_odds(pools),
            )
        called, charge = self._ac.value(), self._charge.value()
        pot = side_attack.side_pools(doc, side, called, charge, extra)
        return RollPlan(
            roll_caption(*pot) if any(pool.size for pool in pot) else "Lose the action",
            lambda doc, dice: side_attack.throw_for_side(doc, side, called, charge, extra, dice),
            lambda: volley_odds(pot, armour_classes(doc, side, [called])),
        )

    def _chosen_side(self) -> str:
        if not self._side.count():
            raise Refused("Nobody is here yet.")
        return self._side.value()

    def _refresh(self, _: object = None) -> None:
        doc, mode = self._file.get(), self.mode.value()
        placing = mode == "throw" and doc.volley is not None
        focus = QApplication.focusWidget()
        set_shown(self._placing, placing)
        set_shown(self._rolling, mode in ("throw", "morale") and not placing)
        set_shown(self._selected, mode == "morale")
        for widget in (self._charge, self._ac_row):
            set_shown(widget, mode == "throw")
        if focus and self.isAncestorOf(focus) and not focus.isVisible():
            (self._placing if placing else self._controller.bar.button).setFocus()
        if mode in ("throw", "morale") and not placing:
            self._to_judge.show_lines(side_attack.scene_reminders(doc))
            self._controller.refresh()
