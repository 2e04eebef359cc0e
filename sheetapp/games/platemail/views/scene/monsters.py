"""Adding a group of monsters to the scene."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.rows import find_row
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Monster
from sheetapp.games.platemail.rules import scene
from sheetapp.games.platemail.text import credit_text
from sheetapp.games.platemail.views.shared.panel import Options
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import draft_field
from sheetapp.ui.controls.inputs import Stepper
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import column, row


class AddMonsters(QWidget):
    def __init__(self, file: FileRef[Platemail]) -> None:
        super().__init__()
        self._file = file
        self._monster: Options[str] = Options("Monster")
        self._count = Stepper("How many", 4, 1, 50)
        self._side = draft_field(file, "Their side", "Foes")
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
        self._monster.offer({each.id: each.title for each in monsters})
        self._describe()

    def _chosen(self) -> Monster | None:
        monsters = self._file.get().rules.monsters
        return find_row(monsters, self._monster.value()) if self._monster.count() else None

    def _describe(self, _: object = None) -> None:
        if not (m := self._chosen()):
            self._about.setText("The table of monsters is empty. Fill it under House rules.")
            return
        self._about.setText(
            f"{plural(m.hit_dice, 'hit die', 'hit dice')}, pool {m.pool}, AC {m.ac}, "
            f"{m.attack or 'attack'} {signed(m.modifier)}, move {m.movement}, "
            f"morale {signed(m.morale)}, {'important' if m.important else 'lesser'}. "
            f"{m.text[:200]} {credit_text(m)}"
        )

    def _add(self) -> None:
        session = self._file.session
        if monster := self._chosen():
            chosen = monster, self._count.value(), self._side.value().strip()
            session.act(lambda doc: scene.add_group(doc, *chosen, session.rng))
