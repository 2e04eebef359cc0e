"""The Scene page: one button for everyone's ACT, the order, and the one who is selected."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.tables.columns import Column
from sheetapp.core.text import parse_whole, plural
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.rules import problems, rounds, turns
from sheetapp.games.plasticine.text import drained_text
from sheetapp.games.plasticine.views import columns
from sheetapp.games.plasticine.views.scene.panel import panel
from sheetapp.games.plasticine.views.shared.fields import enabled_when
from sheetapp.games.plasticine.views.shared.habits import Habits
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.fields import check_field
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.keys import TURN, keyed
from sheetapp.ui.labels import Elided, set_tip
from sheetapp.ui.layout import Part, box, row, shown_when, wants
from sheetapp.ui.pages.scene import SceneFrame
from sheetapp.ui.theme import px


def page(file: FileRef[Plasticine]) -> SceneFrame[Plasticine, Character]:
    def select_struck(ids: list[str]) -> None:
        """Whoever a called ACC has hit is selected, ready for its effect."""
        frame.table.select_rows([i for i, sheet in enumerate(frame.model.rows) if sheet.id in ids])

    frame: SceneFrame[Plasticine, Character] = SceneFrame(
        file,
        [*_round_columns(file), *(each for each in columns.columns(file) if each.title != "CP")],
        partial(panel, Habits()),
        panel_height=350,
    )
    frame.tools(*_round_tools(file), _problems_button(file))
    struck = file.view(lambda doc: [sheet.id for sheet in doc.cast if sheet.struck])
    struck.watch(frame, select_struck)
    return frame


def _round_columns(file: FileRef[Plasticine]) -> list[Column[Character]]:
    def rolled(sheet: Character) -> str:
        total = turns.turn_of(file.get(), sheet).roll
        return "" if total is None else str(total)

    def state(sheet: Character) -> str:
        words = (turns.status(file.get(), sheet), drained_text(file.get(), sheet))
        return " · ".join(filter(None, words))

    return [Column("Roll", rolled, 52), Column("State", state)]


def _caller(file: FileRef[Plasticine]) -> QWidget:
    """A player's ACT and Enter, then on to the next player."""
    who: Choice[str] = Choice("Who calls", {})
    who.setFixedWidth(px(110))
    total = Line("Called ACT", "ACT")
    total.setFixedWidth(px(52))

    def call() -> None:
        if file.session.act(
            lambda doc: rounds.call_act(doc, who.value(), parse_whole(total.text()))
        ):
            total.clear()

    def callers(doc: Plasticine) -> dict[str, str]:
        return {s.id: s.title for s in doc.cast if doc.round and turns.calls(doc, s)}

    def follow(waiting: list[str]) -> None:
        if waiting:
            who.set_value(waiting[0])

    total.returnPressed.connect(call)
    file.view(callers).watch(who, who.set_options)
    file.view(lambda doc: [s.id for s in rounds.to_roll(doc) if turns.calls(doc, s)]).watch(
        who, follow
    )
    caller = enabled_when(file.view(callers), box(row(who, total, gap=4, wraps=False)))
    shown_when(file.view(lambda doc: doc.players_call), caller)
    caller.setFocusProxy(total)
    return caller


def _round_tools(file: FileRef[Plasticine]) -> list[Part]:
    session, caller = file.session, _caller(file)

    def roll() -> None:
        rule = rounds.roll_missing if rounds.to_roll(file.get()) else rounds.roll_round
        if session.roll(rule) and rounds.to_roll(file.get()):
            caller.setFocus()

    def caption(doc: Plasticine) -> str:
        missing = rounds.to_roll(doc)
        return f"Roll ACT for {len(missing)} more" if missing else "Roll everyone's ACT"

    def state(doc: Plasticine) -> str:
        if not doc.round:
            return "13 or more acts, highest first."
        if calling := sum(turns.calls(doc, sheet) for sheet in rounds.to_roll(doc)):
            return f"Round {doc.round}: {plural(calling, 'player')} to call."
        if not (left := rounds.to_act(doc)):
            return f"Round {doc.round} is over."
        then = f"; {len(left) - 1} to follow" if left[1:] else " last"
        return f"Round {doc.round}: {left[0].title} acts{then}."

    button = keyed(TURN, Button("", roll, "primary"))
    button.setAccessibleName("Roll ACT for the round")
    file.view(caption).watch(button, button.setText)
    button.setMinimumWidth(px(152))
    calls = check_field(file.at(lambda doc: doc.players_call), "Players call")
    set_tip(calls, "Only NPCs are rolled. Type each player's ACT as they call it.")
    return [button, (wants(60, Elided(file.view(state), "strong")), 1), caller, calls]


def _problems_button(file: FileRef[Plasticine]) -> QWidget:
    def show() -> None:
        from sheetapp.games.plasticine.views.scene.party import show_problems

        show_problems(button, file)

    button = Button("", show, "quiet", "The party's problems")
    due = file.view(lambda doc: sum(each.due for each in problems.statuses(doc)))
    due.watch(button, lambda count: button.setText(f"Problems: {count} due"))
    return button
