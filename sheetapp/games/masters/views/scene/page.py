"""The Scene page: institutions, those present, and the one who is selected."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.dice import pool_name
from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules import creation, damage, rest
from sheetapp.games.masters.rules.derived import is_out, live_dice
from sheetapp.games.masters.rules.scene import end_scene, new_session
from sheetapp.games.masters.views.columns import columns
from sheetapp.games.masters.views.scene.institutions import Institutions
from sheetapp.games.masters.views.shared.damage import speech, witnesses
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.damage import Damage
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, column, row, shown_when
from sheetapp.ui.pages.scene import Scene
from sheetapp.ui.tables.columns import Column


def page(file: FileRef[Masters]) -> QWidget:
    qualities, *numbers = columns(file)

    def nature(master: Master) -> str:
        live = " ".join(f"d{master.dice[i].sides}" for i in live_dice(master))
        return (live or "exhausted") if master.dice else qualities.text(master)

    def put_nature(master: Master, text: str) -> Master:
        assert qualities.put
        return master if master.dice else qualities.put(master, text)

    shown = [Column("Qualities or dice", nature, put=put_nature), *numbers]
    scene: Scene[Masters, Master] = Scene(file, shown, _panel, fallen=is_out)

    def follow_speech(listeners: list[str]) -> None:
        if listeners:
            scene.select(listeners[0])

    listeners = file.view(lambda doc: [m.id for m in doc.cast if m.speech_heard])
    listeners.watch(scene, follow_speech)
    cards = Institutions(file)
    scene.top(cards)
    scene.button(Button("+ Institution", cards.add))
    scene.everyone("Rest", lambda: file.session.act(rest.rest_everyone))
    scene.everyone("End scene", lambda: file.session.act(end_scene))
    scene.everyone("New session", lambda: file.session.act(new_session))
    return scene


def _panel(master: MasterRef) -> QWidget:
    witnessed = witnesses(master)
    amount = Damage(
        master,
        lambda doc, each, amount, _: damage.hurt(doc, each, amount, witnessed.value()),
        witnessed,
        heal=lambda doc, each, amount, _: damage.heal(doc, each, amount),
    )

    def roll() -> None:
        master.session.roll(lambda doc, dice: creation.roll_conviction(doc, master.id, dice))

    rolling = row(Button("Roll conviction", roll), (Label(master.view(_odds), "muted", True), 1))
    can_roll = master.view(lambda m: m.role == "npc" or not m.full_conviction)
    answer = shown_when(master.view(lambda m: m.speech_heard), speech(master))
    shown_when(master.view(lambda m: not m.speech_heard), amount)
    return box(column(answer, amount, shown_when(can_roll, box(rolling))))


def _odds(master: Master) -> str:
    sides = creation.conviction_dice(master)
    if not sides:
        return "Each quality gives a die. Or type a number in the table."
    mean = (sum(sides) + len(sides)) / 2
    return f"{pool_name(sides)}: {len(sides)} to {sum(sides)}, {mean:g} on average"
