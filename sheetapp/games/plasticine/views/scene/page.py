"""The Scene page: one button for everyone's ACT, the order, and the one who is selected."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.text import parse_whole, plural
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.rules import damage, derived, problems, scene, turns
from sheetapp.games.plasticine.rules.checks import Check
from sheetapp.games.plasticine.rules.derived import body
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.text import power_label
from sheetapp.games.plasticine.views import columns
from sheetapp.games.plasticine.views.scene.party import party_card
from sheetapp.games.plasticine.views.shared.choices import Foe
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.roller import Roller
from sheetapp.games.plasticine.views.shared.turn_controls import statistic_choice, turn_buttons
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.damage import Damage
from sheetapp.ui.controls.fields import check_field
from sheetapp.ui.controls.inputs import Choice, Line
from sheetapp.ui.keys import TURN, keyed
from sheetapp.ui.labels import Elided, Label, set_tip
from sheetapp.ui.layout import STRETCH, Part, box, column, row, shown_when
from sheetapp.ui.pages.cast import Turn
from sheetapp.ui.pages.scene import Scene
from sheetapp.ui.pages.secrets import Secret
from sheetapp.ui.tables.columns import Column
from sheetapp.ui.theme import px


def page(file: FileRef[Plasticine]) -> QWidget:
    session = file.session
    acting: list[str] = []  # worked out once for a change, and before the table looks

    def follow(ids: list[str]) -> None:
        acting[:] = ids

    def mark(sheet: Character) -> Turn:
        turn = turns.turn_of(file.get(), sheet)
        if sheet.id in acting:
            return "now"
        return "held" if turn.held else "done" if turn.succeeded and turn.done else ""

    def rest(hours: int) -> None:
        session.act(lambda doc: scene.rest(doc, [each.id for each in doc.cast], hours))

    def new_session() -> None:
        session.act(lambda doc: scene.new_session(doc, [each.id for each in doc.sheets]))

    file.view(turns.acting_now).watch(file.page, follow)
    frame: Scene[Plasticine, Character] = Scene(
        file,
        [*_round_columns(file), *columns.columns(file)],
        partial(_panel, {}),
        fallen=lambda sheet: not body(sheet),
        turn=mark,
        order=turns.order,
        wide=True,
    )
    _add_party(frame, file)
    frame.tools(*_round_tools(file))
    frame.everyone("Rest an hour", partial(rest, 1))
    frame.everyone("Rest eight hours", partial(rest, 8))
    frame.everyone("End scene", lambda: session.act(scene.end_fight))
    frame.everyone("New session", new_session)
    return frame


def _round_columns(file: FileRef[Plasticine]) -> list[Column[Character]]:
    def rolled(sheet: Character) -> str:
        total = turns.turn_of(file.get(), sheet).roll
        return "" if total is None else str(total)

    return [
        Column("Roll", rolled, 52),
        Column("Turn", lambda sheet: turns.status(file.get(), sheet), 116),
    ]


def _caller(file: FileRef[Plasticine]) -> QWidget:
    """A player's ACT and Enter, then on to the next player."""
    who: Choice[str] = Choice("Who calls", {})
    total = Line("Called ACT", "ACT")
    total.setFixedWidth(px(52))

    def call() -> None:
        if file.session.act(
            lambda doc: turns.call_act(doc, who.value(), parse_whole(total.text()))
        ):
            total.clear()

    def callers(doc: Plasticine) -> dict[str, str]:
        return {s.id: s.title for s in doc.cast if doc.round and turns.calls(doc, s)}

    def follow(waiting: list[str]) -> None:
        if waiting:
            who.set_value(waiting[0])

    total.returnPressed.connect(call)
    file.view(callers).watch(who, who.set_options)
    file.view(lambda doc: [s.id for s in turns.to_roll(doc) if turns.calls(doc, s)]).watch(
        who, follow
    )
    caller = shown_when(file.view(callers), box(row(who, total)))
    caller.setFocusProxy(total)
    return caller


def _round_tools(file: FileRef[Plasticine]) -> list[Part]:
    session, caller = file.session, _caller(file)

    def roll() -> None:
        rule = turns.roll_missing if turns.to_roll(file.get()) else turns.roll_round
        if session.roll(rule) and turns.to_roll(file.get()):
            caller.setFocus()

    def caption(doc: Plasticine) -> str:
        missing = turns.to_roll(doc)
        return f"Roll ACT for {len(missing)} more" if missing else "Roll everyone's ACT"

    def state(doc: Plasticine) -> str:
        if not doc.round:
            return "13 or more acts, highest first."
        if calling := sum(turns.calls(doc, sheet) for sheet in turns.to_roll(doc)):
            return f"{plural(calling, 'player')} to call."
        if not (left := turns.to_act(doc)):
            return "Nobody is left to act."
        return f"{left[0].title} acts" + (f"; {len(left) - 1} to follow." if left[1:] else " last.")

    button = keyed(TURN, Button("", roll, "primary"))
    button.setAccessibleName("Roll ACT for the round")
    file.view(caption).watch(button, button.setText)
    number = file.view(lambda doc: f"Round {doc.round}" if doc.round else "")
    calls = check_field(file.at(lambda doc: doc.players_call), "Players call theirs")
    set_tip(calls, "Only NPCs are rolled. Type each player's ACT as they call it.")
    return [
        button,
        shown_when(number, Label(number, "strong")),
        (Elided(file.view(state), "muted"), 1),
        caller,
        calls,
    ]


def _add_party(frame: Scene[Plasticine, Character], file: FileRef[Plasticine]) -> None:
    card = Secret(file.session, column(party_card(file)))
    button = Button("", name="The party's problems and awards")
    button.setCheckable(True)
    button.toggled.connect(card.setVisible)
    due = file.view(lambda doc: sum(each.due for each in problems.statuses(doc)))
    due.watch(button, lambda count: button.setText(f"Problems: {count} due"))
    frame.tools((card, 1))
    frame.button(button)
    card.hide()


def _panel(aims: dict[str, Foe], sheet: CharacterRef) -> QWidget:
    """`aims` outlives the panel, which is made afresh at each turn."""
    panel = QWidget()
    roller = Roller(panel, sheet)
    roller.choices.keep_aim(aims)
    statistic = statistic_choice(sheet)
    hurt = Damage(
        sheet,
        lambda doc, each, amount, _: damage.take_effect(doc, each, amount, statistic.value()),
        statistic,
        heal=lambda doc, each, amount, _: damage.take_effect(
            doc, each, amount, statistic.value(), True
        ),
    )
    subject: Choice[Check] = Choice("What to roll", {})
    sheet.with_doc(_subjects).watch(subject, subject.set_options)
    roller.watch(subject, subject.set_value)
    subject.setMinimumWidth(px(120))
    subject.edited.connect(lambda: roller.pick(subject.value()))
    head = row(subject, (roller.about, 1), *turn_buttons(sheet, "Done"))
    left = column(hurt, head, roller.question, roller.readiness, roller.choices, STRETCH, gap=5)
    roller.odds.setMaximumHeight(px(156))  # so that Roll stays in view beside tall choices
    right = column((roller.odds, 99), roller.bar, STRETCH)
    panel.setLayout(row((left, 5), (right, 3), gap=14))
    return panel


def _subjects(doc: Plasticine, sheet: Character) -> dict[Check, str]:
    rules = doc.rules
    powers = enumerate(derived.powers(rules, sheet))
    skills = enumerate(derived.skills(rules, sheet))
    return (
        {Check(power=i): power_label(power) for i, power in powers}
        | {Check(a): f"{a} {dice_text(derived.rating(rules, sheet, a).pips)}" for a in ATTRIBUTES}
        | {Check(skills=(i,)): f"{skill.title} {dice_text(skill.pips)}" for i, skill in skills}
    )
