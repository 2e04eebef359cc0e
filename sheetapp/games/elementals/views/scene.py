"""The Scene page: turns, those present, and the rolls of the one who is selected."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.games.elementals.model import Creature, Elementals
from sheetapp.games.elementals.rules import advancement, damage, scene
from sheetapp.games.elementals.views import columns
from sheetapp.games.elementals.views.shared.board import Board, heal_button, spread_tick
from sheetapp.games.elementals.views.shared.chips import CreatureRef
from sheetapp.games.elementals.views.shared.contest import ContestPanel
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.damage import Damage
from sheetapp.ui.controls.fields import check_field, notes_field
from sheetapp.ui.keys import TURN, keyed
from sheetapp.ui.labels import Elided, Label, caption
from sheetapp.ui.layout import Card, Repeated, add, box, column, row, shown_when
from sheetapp.ui.pages.scene import SceneFrame
from sheetapp.ui.pages.selected import SheetPanel
from sheetapp.ui.reflow import Flow

_MOST_BUTTONS = 40  # for those left to act; in a larger crowd the rest are in a menu


def page(file: FileRef[Elementals]) -> SceneFrame[Elementals, Creature]:
    view: SceneFrame[Elementals, Creature] = SceneFrame(
        file, columns.columns(file), _panel, panel_height=390
    )
    ending = _Ending(file)
    learned, switch = _learned(file)
    view.top(learned, ending)
    turns = shown_when(file.view(lambda doc: bool(doc.cast)), _turns(file))
    view.tools((box(column(turns)), 1), switch)

    view.confirm_end = ending.ask
    view.everyone("Heal the elementals", lambda: file.session.act(scene.heal_all))
    view.everyone("Stop taking turns", lambda: file.set(scene.stop_turns(file.get()), "Stop turns"))
    return view


def _learned(file: FileRef[Elementals]) -> tuple[QWidget, QWidget]:
    """The GM's notes, folded away to leave room for the cast, and the button that shows them."""
    field = notes_field(
        file.at(lambda doc: doc.humans_learned),
        "What the humans have learned",
        "What they have seen of the elementals, and how they will use it.",
        2,
    )
    notes = Card("What the humans have learned", field)
    notes.hide()

    def switch() -> None:
        notes.setVisible(button.isChecked())
        if field.isVisible():
            field.setFocus()

    button = Button("Humans know…", switch)
    button.setCheckable(True)
    return notes, button


def _turns(file: FileRef[Elementals]) -> QWidget:
    def give(sheet_id: str) -> None:
        file.session.act(lambda doc: scene.give_turn(doc, sheet_id))

    def button(who: Ref[tuple[str, str]], place: int) -> Button:
        def show(title: str) -> None:
            made.setText(caption(title, 18))
            made.setAccessibleName(f"Turn to {title}")

        made = Button("", lambda: give(who.get()[0]))
        who.view(lambda each: each[1]).watch(made, show)
        return made if place else keyed(TURN, made)

    def others() -> Iterator[MenuItem]:
        for sheet_id, title in left.get()[_MOST_BUTTONS:]:
            yield title, partial(give, sheet_id)

    left = file.view(lambda doc: tuple((c.id, c.title) for c in scene.candidates(doc)))
    named = Repeated(left.view(lambda all_: all_[:_MOST_BUTTONS]), button, Flow(gap=4))
    more = shown_when(
        left.view(lambda all_: len(all_) > _MOST_BUTTONS), MenuButton("Others", others)
    )
    return box(row(Label(file.view(_prompt), "strong"), (named, 1), more, gap=8))


def _prompt(doc: Elementals) -> str:
    if not doc.round:
        return "Who starts?"
    if left := scene.waiting(doc):
        return f"Round {doc.round}, {len(left)} left. Next:"
    return f"Who starts round {doc.round + 1}?"


class _Ending(Card):
    """Asks who got what they wanted, before the scene ends."""

    def __init__(self, file: FileRef[Elementals]) -> None:
        earners = Repeated(file.via(scene.earners, lambda doc, all_: doc.put(*all_)), _earner)
        super().__init__("End of the scene", earners)
        self._end: Callable[[], object] = bool
        confirm = Button("End the scene", self._confirmed, "primary")
        ask = Label("Tick those who got what they wanted.", "muted", wrap=True)
        add(self.body, row((ask, 1), confirm, Button("Not yet", self.hide)))
        self.setFocusProxy(confirm)
        self.hide()

    def ask(self, end: Callable[[], object]) -> None:
        self._end = end
        self.show()
        self.setFocus()

    def _confirmed(self) -> None:
        self.hide()
        self._end()


def _earner(player: Ref[Creature], _: int) -> QWidget:
    got = check_field(player.at(lambda c: c.got_goal), "Got it")
    player.watch(got, lambda c: got.setAccessibleName(f"{c.title} got it"))
    name = Elided(player.view(lambda c: c.title), "strong")
    pay = Label(player.view(lambda c: f"{advancement.scene_xp(c, c.got_goal)} XP"), "strong")
    return box(row(got, name, (Elided(player.view(_stakes), "muted"), 1), pay, gap=10))


def _stakes(player: Creature) -> str:
    kept = f"kept {', '.join(player.hindrances)}" if player.hindrances else ""
    return " · ".join(filter(None, (player.goal, kept)))


def _panel(creature: CreatureRef) -> SheetPanel:
    board = Board(creature, compact=True)
    control: Damage[Elementals] = Damage(
        creature,
        lambda doc, each, amount, _: damage.hurt(doc, each, amount),
        heal_button(board, lambda: control.amount),
        spread_tick(creature),
    )
    return SheetPanel(control, board, roll=ContestPanel(board).parts)
