"""The Scene page: a skirmish of sides, and any roll for whoever is selected."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.tables.columns import Column
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.rules import derived, recovery
from sheetapp.games.platemail.rules.damage import deal_hits
from sheetapp.games.platemail.views import columns
from sheetapp.games.platemail.views.scene.side_attack import SideAttack
from sheetapp.games.platemail.views.shared.hurts import (
    BlowChoice,
    condition_chips,
    condition_menu,
    damage_preview,
)
from sheetapp.games.platemail.views.shared.panel import CharacterRef, beside
from sheetapp.games.platemail.views.shared.rolls import Rolls
from sheetapp.games.platemail.views.shared.waiting import waiting_notices
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.damage import Damage
from sheetapp.ui.controls.fields import check_field
from sheetapp.ui.layout import STRETCH, add, column, row, set_shown, shown_when
from sheetapp.ui.pages.scene import SceneFrame


def page(file: FileRef[Platemail]) -> SceneFrame[Platemail, Character]:
    scene: SceneFrame[Platemail, Character] = SceneFrame(
        file,
        [columns.SIDE, *columns.columns(file), Column("State", _state)],
        lambda c: _Selected(c, top),
    )
    top = SideAttack(file, scene)
    scene.top(top)
    return scene


class _Selected(QWidget):
    def __init__(self, c: CharacterRef, top: SideAttack) -> None:
        super().__init__()
        self._c, self._top = c, top
        self._rolls: Rolls | None = None
        how = BlowChoice(c)
        self._damage = Damage(
            c,
            lambda doc, each, count, dice: deal_hits(doc, each, count, how.value(), dice),
            how.combat,
            beside("Dmg", how.damage),
            heal=lambda doc, each, count, _: recovery.heal(doc, each, count),
            name="Hits",
            foresee=lambda doc, each, count: damage_preview(
                doc.rules, doc.sheet(each), count, how.value()
            ),
        )
        flags = row(
            shown_when(
                c.view(lambda s: s.role == "npc"),
                check_field(c.at(lambda s: s.important), "Important"),
            ),
            check_field(c.at(lambda s: s.leader), "Leader"),
            check_field(c.at(lambda s: s.duelling), "In a duel"),
        )
        state = row((condition_chips(c), 1), STRETCH, condition_menu(c))
        self._layout = column(
            waiting_notices(c), row((self._damage, 1), column(flags, state, STRETCH, gap=2))
        )
        self.setLayout(self._layout)
        top.mode.edited.connect(self._follow_mode)
        self._follow_mode()

    def _follow_mode(self) -> None:
        wanted = self._top.mode.value() == "one"
        if wanted and not self._rolls:
            self._rolls = Rolls(self._c, self._top.last_roll)
            self._rolls.kind.edited.connect(self._top.remember_roll)
            add(self._layout, self._rolls)
        if self._rolls:
            set_shown(self._rolls, wanted)


def _state(c: Character) -> str:
    marks = {
        "singled out": c.singled_out,
        "morale due": c.morale_due,
        "blow coming": c.blows,
        "casting": c.casting,
        "duelling": c.duelling,
        f"initiative {c.initiative}": c.initiative is not None,
        "leader": c.leader,
        "important": c.important and c.role == "npc",
    }
    last = "last throw" if c.reply and derived.out_of_action(c) else ""
    words = (last, derived.status(c), *(text for text, on in marks.items() if on))
    return ", ".join(filter(None, words))
