"""The card over the cast: the round, a side's throw and its hits, morale, and new monsters."""

from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.core.journal import Face, Throw
from sheetapp.core.odds import Odds
from sheetapp.core.record import Refused
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_TARGET
from sheetapp.games.platemail.odds.rolls import morale_odds, volley_odds
from sheetapp.games.platemail.rules import derived, saves, side_attack
from sheetapp.games.platemail.rules.scene import next_round
from sheetapp.games.platemail.views.scene.monsters import AddMonsters
from sheetapp.games.platemail.views.shared.dice_displays import DiceStrip
from sheetapp.games.platemail.views.shared.panel import (
    Declared,
    Options,
    beside,
    modifier,
    roll_caption,
)
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Check, Segments, Stepper
from sheetapp.ui.controls.odds import OddsPanel
from sheetapp.ui.controls.rolling import RollBar
from sheetapp.ui.keys import ROLL, TURN, keyed
from sheetapp.ui.labels import Label, set_tip
from sheetapp.ui.layout import STRETCH, Card, add, box, column, row, set_shown
from sheetapp.ui.pages.scene import Scene
from sheetapp.ui.tables.sheets import only_gm_notes_differ
from sheetapp.ui.theme import px

_MODES = {
    "throw": "Side's throw",
    "morale": "Morale",
    "monsters": "Add monsters",
    "one": "One by one",
}


class SideAttack(Card):
    def __init__(self, file: FileRef[Platemail], scene: Scene[Platemail, Character]) -> None:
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
        self._odds = OddsPanel()
        self._odds.setMinimumHeight(px(112))
        self._odds.setMaximumHeight(px(112))
        self._bar = RollBar(session, self._roll)
        choices = box(
            column(
                row((self._side, 1), beside("Modifier", self._extra), gap=10),
                row(self._charge, self._selected, STRETCH, self._ac_row),
                STRETCH,
                self._bar,
            )
        )
        choices.setFixedWidth(px(364))
        self._rolling = box(row(choices, (self._odds, 1), gap=18))
        self._placing, self._monsters = self._make_placing(), AddMonsters(file)
        add(
            self.head,
            Label(file.view(lambda doc: f"Round {doc.round}"), "subtitle"),
            STRETCH,
            self.mode,
            STRETCH,
            keyed(TURN, Button("Next round", lambda: session.roll(next_round))),
        )
        add(self.body, self._rolling, self._placing, self._monsters)
        for control in (self.mode, self._side, self._charge, self._extra, self._ac, self._selected):
            control.edited.connect(self._refresh)
        scene.picked.connect(self._refresh)
        file.view(lambda doc: (doc.cast, doc.volley)).watch(self, self._follow)

    def remember_roll(self, kind: str) -> None:
        self.last_roll = kind

    def _make_placing(self) -> QWidget:
        session = self._file.session
        self._waiting, self._strikes = (
            Label(look="strong", wrap=True),
            DiceStrip("Dice to place", pips=False),
        )
        elsewhere = Stepper("AC of the one hit", 5, 1, MAX_TARGET)

        def place() -> None:
            ids = self._scene.selected()
            session.roll(lambda doc, dice: side_attack.place(doc, ids, dice))

        def call() -> None:
            session.act(lambda doc: side_attack.place_elsewhere(doc, elsewhere.value()))

        self._spread = Button("Spread the rest", lambda: session.roll(side_attack.place_all))
        buttons = row(
            keyed(ROLL, Button("Hit the selected", place, "primary")),
            self._spread,
            Button("Drop the rest", lambda: session.act(side_attack.drop_volley)),
            STRETCH,
            Button("Hit someone elsewhere", call),
            beside("of AC", elsewhere),
        )
        return box(column(self._waiting, self._strikes, buttons))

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

    def _declared(self, doc: Platemail) -> Declared:
        if not self._side.count():
            raise Refused("Nobody is here yet.")
        side, extra = self._side.value(), self._extra.value()
        if self.mode.value() == "morale":
            picked = set(self._scene.selected()) if self._selected.value() else None
            checkers = [c for c in doc.cast if (c.id in picked if picked else c.side_name == side)]
            pools = [pool for _, pool in saves.morale_pools(checkers, extra)]
            return Declared(
                lambda doc, dice: saves.check_morale(doc, [c.id for c in checkers], extra, dice),
                lambda: morale_odds(pools),
                "",
                f"Check morale for {len(pools)}",
            )
        called, charge = self._ac.value(), self._charge.value()
        acs = [derived.ac(c).total for c in side_attack.enemies(doc, side)] or [called]
        pot = side_attack.side_pools(doc, side, called, charge, extra)
        return Declared(
            lambda doc, dice: side_attack.throw_for_side(doc, side, called, charge, extra, dice),
            lambda: volley_odds(pot, acs),
            "",
            roll_caption(*pot),
        )

    def _refresh(self, _: object = None) -> None:
        doc, mode = self._file.get(), self.mode.value()
        placing = mode == "throw" and doc.volley is not None
        focus = QApplication.focusWidget()
        self._scene.table.give_way(mode == "one")
        set_shown(self._placing, placing)
        set_shown(self._rolling, mode in ("throw", "morale") and not placing)
        set_shown(self._monsters, mode == "monsters")
        set_shown(self._selected, mode == "morale")
        for widget in (self._charge, self._ac_row):
            set_shown(widget, mode == "throw")
        if focus and self.isAncestorOf(focus) and not focus.isVisible():
            (self._spread if placing else self._bar.button).setFocus()
        if placing:
            self._show_volley(doc)
        elif mode in ("throw", "morale"):
            caption = "Roll"
            try:
                _, chances, _, caption, _ = self._declared(doc)
                self._odds.show_odds(chances())
            except Refused as refusal:
                self._odds.show_odds(Odds(note=str(refusal)))
            self._bar.set_text(caption)

    def _show_volley(self, doc: Platemail) -> None:
        assert doc.volley
        side, strikes = doc.volley.side, doc.volley.strikes
        acs = sorted({derived.ac(c).total for c in side_attack.enemies(doc, side)})
        reach = (f"{sum(each.total >= ac for each in strikes)} reach AC {ac}" for ac in acs)
        self._waiting.setText(f"Totals of {side}, to place. {', '.join(reach)}")
        weakest = min(acs, default=0)
        faces = (
            Face(
                6, each.total, *(("hits", "good") if each.total >= weakest else ("short", "plain"))
            )
            for each in strikes
        )
        self._strikes.show_throws([Throw(tuple(faces))])

    def _roll(self) -> None:
        try:
            self._file.session.roll(self._declared(self._file.get()).action)
        except Refused as refusal:
            self._file.session.refused.emit(str(refusal))
