"""Declaring a contest, with its odds."""

from typing import Literal

from PySide6.QtWidgets import QWidget

from sheetapp.core.roll_plan import RollPlan
from sheetapp.core.text import signed
from sheetapp.games.elementals import odds
from sheetapp.games.elementals.model import MAX_VALUE, Creature, Elementals, Harm
from sheetapp.games.elementals.rules import contest
from sheetapp.games.elementals.rules.contest import Called, Caller, Contest, Modifier, Side
from sheetapp.games.elementals.rules.wording import number
from sheetapp.games.elementals.text import HARMS
from sheetapp.games.elementals.views.shared.board import Board
from sheetapp.games.elementals.views.shared.reply import Reply
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.inputs import Segments, Stepper
from sheetapp.ui.controls.roll_controller import RollController
from sheetapp.ui.labels import Elided, Label, set_tip
from sheetapp.ui.layout import add, box, column, discard, labelled, row, set_shown
from sheetapp.ui.theme import px

Against = tuple[Literal["modifier", "called", "first", "sheet", "caller"], str]

_ELSEWHERE: dict[Against, str] = {
    ("modifier", ""): "Their modifier",
    ("called", ""): "Their called total",
    ("first", ""): "I call first",
}
_NPC_RULE = "An NPC's aspect hinders its roll if it makes the player's success easier."


class ContestPanel(QWidget):
    """The roll of the sheet on `board`. A frame lays out its `parts`.

    With `explained`, a line under the choices says what the aspects add.
    """

    def __init__(self, board: Board, explained: bool = False) -> None:
        super().__init__()
        self._board, self._creature = board, board.creature
        self._rival: Board | None = None
        self._against: Choice[Against] = Choice("Against", _ELSEWHERE)
        self._against.setMinimumWidth(px(80))
        self._numbers = {
            "modifier": Stepper("Their modifier", 0, -MAX_VALUE, MAX_VALUE),
            "called": Stepper("Their called total", 7, -MAX_VALUE, MAX_VALUE),
            "sheet": Stepper("Their circumstances", 0, -MAX_VALUE, MAX_VALUE),
        }
        set_tip(self._numbers["sheet"].spin, "Their circumstances")
        self._circumstances = Stepper("Circumstances", 0, -MAX_VALUE, MAX_VALUE)
        self._harm: Segments[Harm] = Segments("Harm to", HARMS | {"loser": "Loser"})
        for harm, button in self._harm.buttons.items():
            button.setAccessibleName(f"Harm to {HARMS[harm].lower()}")
        self._chosen_harm: Harm = "nobody"  # while a call is answered, the buttons show that call's
        self._working = Label(look="small", wrap=True)
        self._rival_name = Elided(look="small")
        self._rival_board, self._rival_notice = column(self._rival_name, gap=2), column()
        self._rivals = box(self._rival_board)
        self._reply = Reply(self._creature)
        self._roller = RollController(self, self._creature.session, self._plan)
        self._lay_out()
        set_shown(self._working, explained)
        questions = box(column(board.notice, self._rival_notice, self._reply, gap=4))
        self.parts = self._roller.parts(self, questions=questions, room=92)

        self._against.edited.connect(self._choose)
        self._harm.edited.connect(self._choose_harm)
        self._creature.with_doc(_others).watch(self, self._offer)
        self._creature.file.view(self._caller).watch(self, self._choose)
        self._roller.follow(*self._numbers.values(), self._circumstances, self._harm)
        self._roller.follow(self._creature.selected)
        self._roller.rolled.connect(self._rolled)
        board.edited.connect(self._roller.refresh)
        for changed in (board.edited, self._circumstances.edited):
            changed.connect(self._show_working)
        self._show_working()

    def _lay_out(self) -> None:
        against = row(Label("Against"), (self._against, 1), *self._numbers.values(), wraps=False)
        harm = box(row(Label("Harm to"), (self._harm, 1), wraps=False))
        stakes = row((harm, 1), labelled("Circumstances", self._circumstances), gap=8)
        self.setLayout(column(against, stakes, self._rivals, self._working))

    def _offer(self, others: dict[Against, str]) -> None:
        self._against.set_options(_ELSEWHERE | others)
        self._choose()

    def _choose(self, _: object = None) -> None:
        kind, sheet_id = self._against.value()
        if self._rival and (kind, sheet_id) != ("sheet", self._rival.creature.id):
            discard(self._rival)
            discard(self._rival.notice)
            self._rival = None
        if kind == "sheet" and self._rival is None:
            self._rival = Board(self._creature.file.sheet(sheet_id), compact=True)
            self._rival.edited.connect(self._roller.refresh)
            self._rival.creature.view(_caption).watch(self._rival, self._rival_name.setText)
            add(self._rival_board, self._rival)
            add(self._rival_notice, self._rival.notice)
        for name, stepper in self._numbers.items():
            set_shown(stepper, name == kind)
        set_shown(self._rivals, kind == "sheet")
        self._harm.setEnabled(kind != "caller")
        self._harm.set_value(contest.harm_at_stake(self._creature.doc, self._contest()))
        self._roller.refresh()

    def _choose_harm(self, harm: Harm) -> None:
        self._chosen_harm = harm

    def _caller(self, doc: Elementals) -> Creature | None:
        kind, sheet_id = self._against.value()
        return doc.find(sheet_id) if kind == "caller" else None

    def _contest(self) -> Contest:
        kind, sheet_id = self._against.value()
        against: Side | Called | Caller | Modifier | None = None
        if self._rival:
            against = self._rival.side(self._numbers["sheet"].value())
        elif kind == "caller":
            against = Caller(sheet_id)
        elif kind != "first":
            against = (Called if kind == "called" else Modifier)(self._numbers[kind].value())
        return Contest(self._board.side(self._circumstances.value()), against, self._chosen_harm)

    def _plan(self) -> RollPlan[Elementals]:
        return odds.plan(
            self._creature.doc, self._contest(), [c.id for c in self._creature.selected.get()]
        )

    def _rolled(self, _: object) -> None:
        if self._against.value()[0] == "first":
            self._reply.setFocus()

    def _show_working(self, _: object = None) -> None:
        side = self._board.side(self._circumstances.value())
        self._working.setText(_working(self._creature.get(), side))


def _others(doc: Elementals, creature: Creature) -> dict[Against, str]:
    """Lists the calls that wait in the scene, and then those present."""
    others = [each for each in doc.cast if each.id != creature.id]
    calls: dict[Against, str] = {
        ("caller", each.id): f"Call of {number(each.call.total)} by {each.title}"
        for each in others
        if each.call
    }
    return calls | {("sheet", each.id): each.title for each in others}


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
