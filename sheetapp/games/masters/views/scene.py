"""The Scene page: institutions, those present, and the one who is selected."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.dice import pool_name
from sheetapp.games.masters import conviction, republic
from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.views import roster
from sheetapp.games.masters.views.hand import MasterRef
from sheetapp.games.masters.views.harm import speech, witnesses
from sheetapp.games.masters.views.institutions import Institutions
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.damage import Damage
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, column, row, shown_when
from sheetapp.ui.pages.scene import Scene
from sheetapp.ui.tables.columns import Column


def page(file: FileRef[Masters]) -> QWidget:
    qualities, *numbers = roster.columns(file)

    def nature(master: Master) -> str:
        live = " ".join(f"d{master.dice[i].sides}" for i in master.live)
        return (live or "exhausted") if master.dice else qualities.text(master)

    def put_nature(master: Master, text: str) -> Master:
        assert qualities.put
        return master if master.dice else qualities.put(master, text)

    columns = [Column("Qualities or dice", nature, put=put_nature), *numbers]
    scene: Scene[Masters, Master] = Scene(file, columns, _panel, fallen=lambda m: m.out)

    def follow_speech(listeners: list[str]) -> None:
        if listeners:
            scene.select(listeners[0])

    listeners = file.view(lambda doc: [m.id for m in doc.cast if m.speech_heard])
    listeners.watch(scene, follow_speech)
    institutions = Institutions(file)
    scene.top(institutions)
    scene.button(Button("+ Institution", institutions.add))
    scene.everyone("Rest", lambda: file.session.act(republic.rest_everyone))
    scene.everyone("End scene", lambda: file.session.act(republic.end_scene))
    scene.everyone("New session", lambda: file.session.act(republic.new_session))
    return scene


def _panel(master: MasterRef) -> QWidget:
    witnessed = witnesses(master)
    damage = Damage(
        master.file,
        lambda doc, amount, _: conviction.hurt(doc, master.id, amount, witnessed.value()),
        witnessed,
        heal=lambda doc, amount, _: conviction.heal(doc, master.id, amount),
    )

    def roll() -> None:
        master.session.roll(lambda doc, dice: conviction.roll_conviction(doc, master.id, dice))

    rolling = row(Button("Roll conviction", roll), (Label(master.view(_odds), "muted", True), 1))
    can_roll = master.view(lambda m: m.role == "npc" or not m.full_conviction)
    answer = shown_when(master.view(lambda m: m.speech_heard), speech(master))
    shown_when(master.view(lambda m: not m.speech_heard), damage)
    return box(column(answer, damage, shown_when(can_roll, box(rolling))))


def _odds(master: Master) -> str:
    sides = conviction.conviction_dice(master)
    if not sides:
        return "Each quality gives a die. Or type a number in the table."
    mean = (sum(sides) + len(sides)) / 2
    return f"{pool_name(sides)}: {len(sides)} to {sum(sides)}, {mean:g} on average"
