"""The choices that come with harm, in Play and in the scene alike."""

from PySide6.QtWidgets import QWidget

from sheetapp.games.masters.rules import damage
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Check
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Flow, box, column, row, shown_when


def witnesses(victim: MasterRef) -> Check:
    """Whether a champion's loss reaches the institution. Nobody else is asked."""
    champions = victim.selected.view(lambda selected: any(m.champion_of for m in selected))
    return shown_when(champions, Check("Before witnesses", True))


def speech(listener: MasterRef) -> QWidget:
    """The answer that a listener owes after someone in this file has spoken."""
    witnessed = witnesses(listener)

    def answer(yields: bool) -> None:
        listener.act(damage.answer_speech, yields, witnessed.value())

    heard = Label(listener.view(lambda m: f"Spoken to, for {m.speech_heard}."), "strong")
    answers = Flow(
        Button("Change their mind", lambda: answer(True)),
        Button("Take the damage", lambda: answer(False)),
    )
    return box(column(row(heard, STRETCH, witnessed), answers), "notice")
