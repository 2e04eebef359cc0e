"""Declaring a contest, with its odds."""

from typing import Literal

from PySide6.QtWidgets import QWidget

from sheetapp.core.text import signed
from sheetapp.games.elementals.model import MAX_VALUE, Creature, Elementals
from sheetapp.games.elementals.odds import odds
from sheetapp.games.elementals.rules import contest
from sheetapp.games.elementals.rules.contest import Called, Contest, Modifier, Side
from sheetapp.games.elementals.views.shared.board import Board
from sheetapp.ui.controls.inputs import Check, Choice, Stepper
from sheetapp.ui.controls.odds import OddsPanel
from sheetapp.ui.controls.rolling import RollBar
from sheetapp.ui.labels import Elided, Label, set_tip
from sheetapp.ui.layout import STRETCH, add, box, column, discard, labelled, row, set_shown
from sheetapp.ui.theme import px

Against = tuple[Literal["modifier", "called", "first", "sheet"], str]

_ELSEWHERE: dict[Against, str] = {
    ("modifier", ""): "Their modifier",
    ("called", ""): "Their called total",
    ("first", ""): "I call first",
}
_NPC_RULE = "An NPC's aspect hinders its roll if it makes the player's success easier."


class ContestPanel(QWidget):
    """The roll of the sheet on `board`. Given a widget to put `above` it, it is compact."""

    def __init__(self, board: Board, above: QWidget | None = None) -> None:
        super().__init__()
        self._board, self._creature = board, board.creature
        self._rival: Board | None = None
        self._against: Choice[Against] = Choice("Against", {})
        self._numbers = {
            "modifier": Stepper("Their modifier", 0, -MAX_VALUE, MAX_VALUE),
            "called": Stepper("Their called total", 7, -MAX_VALUE, MAX_VALUE),
            "sheet": Stepper("Their circumstances", 0, -MAX_VALUE, MAX_VALUE),
        }
        set_tip(self._numbers["sheet"].spin, "Their circumstances")
        self._circumstances = Stepper("Circumstances", 0, -MAX_VALUE, MAX_VALUE)
        self._harm = Check("Harm" if above else "Harm is at stake")
        self._harm.setAccessibleName("Harm is at stake")
        self._formula = Label(look="title")
        self._working = Label(look="muted", wrap=True)
        self._rival_name = Elided(look="small")
        self._rival_board, self._rival_notice = column(self._rival_name, gap=2), column()
        self._rivals = box(self._rival_board)
        self._odds = OddsPanel()
        self._odds.setMinimumWidth(px(130))
        self._against.setMinimumWidth(px(80))
        self._bar = RollBar(board.creature.session, self._roll)

        against = row(Label("Against"), (self._against, 1), *self._numbers.values())
        if above:
            self._odds.setFixedHeight(px(122))
            mine = row(Label("Circumstances"), self._circumstances, STRETCH, self._harm)
            choices = column(above, against, mine, STRETCH, self._bar, gap=4)
        else:
            choices = column(against, labelled("Circumstances", self._circumstances), self._harm)
            add(choices, STRETCH, self._formula, self._working, STRETCH, self._bar)
        left = box(choices)
        left.setMaximumWidth(px(348 if above else 308))
        right = column(self._rivals, (self._odds, 1))
        self.setLayout(column((row((left, 2), (right, 1), gap=20), 1), self._rival_notice))

        for stepper in (*self._numbers.values(), self._circumstances):
            stepper.edited.connect(self._refresh)
            stepper.spin.lineEdit().returnPressed.connect(self._bar.button.setFocus)
        self._harm.edited.connect(self._refresh)
        self._against.edited.connect(self._choose)
        board.changed.connect(self._refresh)
        self._creature.with_doc(_others).watch(self, self._offer)

    def _offer(self, others: dict[Against, str]) -> None:
        self._against.set_options(_ELSEWHERE | others)
        self._choose()

    def _choose(self, _: object = None) -> None:
        kind, sheet_id = self._against.value()
        if self._rival and self._rival.creature.id != sheet_id:
            discard(self._rival)
            discard(self._rival.notice)
            self._rival = None
        if kind == "sheet" and self._rival is None:
            self._rival = Board(self._creature.file.sheet(sheet_id), compact=True)
            self._rival.changed.connect(self._refresh)
            self._rival.creature.view(_caption).watch(self._rival, self._rival_name.setText)
            add(self._rival_board, self._rival)
            add(self._rival_notice, self._rival.notice)
        for name, stepper in self._numbers.items():
            set_shown(stepper, name == kind)
        set_shown(self._rivals, kind == "sheet")
        self._harm.setEnabled(kind != "first")
        self._refresh()

    def _contest(self) -> Contest:
        kind = self._against.value()[0]
        against: Side | Called | Modifier | None = None
        if self._rival:
            against = self._rival.side(self._numbers["sheet"].value())
        elif kind != "first":
            against = (Called if kind == "called" else Modifier)(self._numbers[kind].value())
        return Contest(self._board.side(self._circumstances.value()), against, self._harm.value())

    def _roll(self) -> None:
        declared = self._contest()
        self._creature.session.roll(lambda doc, dice: contest.roll(doc, declared, dice))

    def _refresh(self, _: object = None) -> None:
        declared, creature = self._contest(), self._creature.get()
        bonus = contest.modifier(creature, declared.side)
        formula = f"2d6 {signed(bonus)}" if bonus else "2d6"
        self._formula.setText(formula)
        self._bar.set_text(f"Roll {formula}")
        self._working.setText(_working(creature, declared.side))
        self._odds.show_odds(odds(self._creature.doc, declared))


def _others(doc: Elementals, creature: Creature) -> dict[Against, str]:
    return {("sheet", each.id): each.title for each in doc.cast if each.id != creature.id}


def _caption(rival: Creature) -> str:
    if rival.role == "npc":
        return f"{rival.title}: whatever aids the player counts as a hindrance"
    return rival.title


def _working(creature: Creature, side: Side) -> str:
    terms = ", ".join(f"{name} {signed(value)}" for value, name in contest.terms(creature, side))
    if not terms:
        player = creature.role == "player"
        return "Click an aspect once if it helps, twice if it hinders." if player else _NPC_RULE
    kept = len(contest.new_hindrances(creature, side))
    return f"{terms}. Hindrances earn {kept} XP." if kept else f"{terms}."
