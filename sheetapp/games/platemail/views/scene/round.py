"""The line over the cast, and the choices that stay while the selection moves."""

from dataclasses import dataclass, field

from PySide6.QtWidgets import QWidget

from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.rules.scene import next_round
from sheetapp.games.platemail.views.shared.panel import LastFoes
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Segments
from sheetapp.ui.keys import TURN, keyed
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, row
from sheetapp.ui.theme import px

THROW, MORALE, ONE_BY_ONE = "Side's throw", "Morale", "One by one"


@dataclass
class Memory:
    """`kind` is the roll that stays open from one fighter to the next."""

    kind: str = "Duel"
    foes: LastFoes = field(default_factory=dict)
    modifiers: dict[str, int] = field(default_factory=dict)  # by side
    ac_elsewhere: int = 0


class RoundLine(QWidget):
    def __init__(self, file: FileRef[Platemail]) -> None:
        super().__init__()
        self.memory = Memory()
        self.mode = Segments("Mode", {each: each for each in (THROW, MORALE, ONE_BY_ONE)})
        number = Label(file.view(lambda doc: f"Round {doc.round}"), "subtitle")
        number.setMinimumWidth(px(90))
        onward = keyed(TURN, Button("Next round", lambda: file.session.roll(next_round)))
        self.setLayout(row(number, self.mode, STRETCH, onward))
        self.setContentsMargins(0, 4, 0, 0)
