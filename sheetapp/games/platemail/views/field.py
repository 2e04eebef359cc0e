"""The card over the cast: the round, a side's throw and its hits, morale, and new monsters."""

from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.core.journal import Face, Throw
from sheetapp.core.odds import Odds
from sheetapp.core.record import Refused
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail import battle, figures, odds
from sheetapp.games.platemail.model import Character, Platemail
from sheetapp.games.platemail.tables import MAX_TARGET, Monster
from sheetapp.games.platemail.views.painted import DiceStrip
from sheetapp.games.platemail.views.panel import (
    Declared,
    Options,
    beside,
    modifier,
    roll_caption,
)
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Check, Line, Segments, Stepper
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


class Field(Card):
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
        self._placing, self._monsters = self._make_placing(), _Monsters(file)
        add(
            self.head,
            Label(file.view(lambda doc: f"Round {doc.round}"), "subtitle"),
            STRETCH,
            self.mode,
            STRETCH,
            keyed(TURN, Button("Next round", lambda: session.roll(battle.next_round))),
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
            session.roll(lambda doc, dice: battle.place(doc, ids, dice))

        def call() -> None:
            session.act(lambda doc: battle.place_elsewhere(doc, elsewhere.value()))

        self._spread = Button("Spread the rest", lambda: session.roll(battle.place_all))
        buttons = row(
            keyed(ROLL, Button("Hit the selected", place, "primary")),
            self._spread,
            Button("Drop the rest", lambda: session.act(battle.drop_volley)),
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
        sides = sorted(battle.sides(doc), key=lambda side: side in players)
        self._side.offer({side: side for side in sides})
        ready = [side for side in sides if battle.throwers(doc, side)]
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
            pools = [pool for _, pool in battle.morale_pools(checkers, extra)]
            return Declared(
                lambda doc, dice: battle.check_morale(doc, [c.id for c in checkers], extra, dice),
                lambda: odds.rout(pools),
                "",
                f"Check morale for {len(pools)}",
            )
        called, charge = self._ac.value(), self._charge.value()
        acs = [figures.ac(c).total for c in battle.enemies(doc, side)] or [called]
        pot = battle.side_pools(doc, side, called, charge, extra)
        return Declared(
            lambda doc, dice: battle.throw_for_side(doc, side, called, charge, extra, dice),
            lambda: odds.volley(pot, acs),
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
        acs = sorted({figures.ac(c).total for c in battle.enemies(doc, side)})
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


class _Monsters(QWidget):
    def __init__(self, file: FileRef[Platemail]) -> None:
        super().__init__()
        self._file = file
        self._monster: Options[Monster] = Options("Monster")
        self._count = Stepper("How many", 4, 1, 50)
        self._side = Line("Their side", "Foes")
        self._about = Label(look="muted", wrap=True)
        adding = row(
            self._count,
            (self._monster, 2),
            Label("on the side of"),
            (self._side, 1),
            Button("Add the group", self._add, "primary"),
        )
        self.setLayout(column(adding, self._about))
        self._monster.edited.connect(self._describe)
        file.at(lambda doc: doc.rules.monsters).watch(self, self._offer)

    def _offer(self, monsters: tuple[Monster, ...]) -> None:
        self._monster.offer({each: each.title for each in monsters})
        self._describe()

    def _describe(self, _: object = None) -> None:
        if not self._monster.count():
            self._about.setText("The table of monsters is empty. Fill it under House rules.")
            return
        m = self._monster.value()
        self._about.setText(
            f"{plural(m.hit_dice, 'hit die', 'hit dice')}, pool {m.pool}, AC {m.ac}, "
            f"{m.attack or 'attack'} {signed(m.modifier)}, move {m.movement}, "
            f"morale {signed(m.morale)}, {'important' if m.important else 'lesser'}. "
            f"{m.text[:200]} {m.credit}"
        )

    def _add(self) -> None:
        session = self._file.session
        if self._monster.count():
            chosen = self._monster.value(), self._count.value(), self._side.value().strip()
            session.act(lambda doc: battle.add_group(doc, *chosen, session.rng))
