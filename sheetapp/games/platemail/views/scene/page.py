"""The Scene page: a skirmish of sides, and any roll for whoever is selected."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.record import replace
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.rules import derived, recovery, side_attack
from sheetapp.games.platemail.rules.damage import Blow, deal_hits
from sheetapp.games.platemail.rules.scene import end_fight, new_session, rest_all
from sheetapp.games.platemail.views import columns
from sheetapp.games.platemail.views.scene.side_attack import SideAttack
from sheetapp.games.platemail.views.shared.hurts import condition_menu, damage_preview
from sheetapp.games.platemail.views.shared.panel import CharacterRef, beside, modifier
from sheetapp.games.platemail.views.shared.rolls import Rolls
from sheetapp.games.platemail.views.shared.waiting import waiting_notices
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.damage import Damage
from sheetapp.ui.controls.fields import check_field
from sheetapp.ui.layout import STRETCH, add, column, row, set_shown, shown_when
from sheetapp.ui.pages.cast import Turn
from sheetapp.ui.pages.scene import Scene
from sheetapp.ui.tables.columns import Column

_RESTS = {"Rest": 0, "A day passes": 1, "A week passes": 7}


def page(file: FileRef[Platemail]) -> QWidget:
    session = file.session
    side: Column[Character] = Column(
        "Side", lambda c: c.side_name, 84, put=lambda c, text: replace(c, side=text)
    )
    scene: Scene[Platemail, Character] = Scene(
        file,
        [side, *columns.columns(file), Column("State", _state)],
        lambda c: _Selected(c, field),
        fallen=lambda c: bool(derived.out_of_action(c)),
        turn=_turn,
        order=_by_side,
        wide=True,
    )
    field = SideAttack(file, scene)
    scene.top(field)
    for text, days in _RESTS.items():
        scene.everyone(text, partial(session.act, partial(rest_all, days=days)))
    scene.everyone("End scene", lambda: session.act(end_fight))
    scene.everyone("New session", lambda: session.act(new_session))
    return scene


class _Selected(QWidget):
    def __init__(self, c: CharacterRef, field: SideAttack) -> None:
        super().__init__()
        self._c, self._field = c, field
        self._actions: Rolls | None = None
        self._modifier = modifier("Damage modifier of the hit")
        self._damage = Damage(
            c,
            lambda doc, each, count, dice: deal_hits(doc, each, count, self._blow(doc, each), dice),
            beside("Dmg", self._modifier),
            heal=lambda doc, each, count, _: recovery.heal(doc, each, count),
            name="Hits",
            foresee=lambda doc, each, count: damage_preview(
                doc.rules, doc.sheet(each), count, self._blow(doc, each)
            ),
        )
        flags = row(
            shown_when(
                c.view(lambda s: s.role == "npc"),
                check_field(c.at(lambda s: s.important), "Important"),
            ),
            check_field(c.at(lambda s: s.leader), "Leader"),
            check_field(c.at(lambda s: s.duelling), "In a duel"),
            condition_menu(c),
        )
        self._layout = column(waiting_notices(c), row((self._damage, 1), column(flags, STRETCH)))
        self.setLayout(self._layout)
        field.mode.edited.connect(self._follow_mode)
        self._follow_mode()

    def _blow(self, doc: Platemail, sheet_id: str) -> Blow:
        """Outside a duel, the scene is a skirmish."""
        return Blow(self._modifier.value(), skirmish=not doc.sheet(sheet_id).duelling)

    def _follow_mode(self) -> None:
        wanted = self._field.mode.value() == "one"
        if wanted and not self._actions:
            self._actions = Rolls(self._c, self._field.last_roll)
            self._actions.kind.edited.connect(self._field.remember_roll)
            add(self._layout, self._actions)
        if self._actions:
            set_shown(self._actions, wanted)


def _by_side(doc: Platemail) -> list[Character]:
    """Those of a side stand together, in the order of any initiative rolled."""
    places = {side: i for i, side in enumerate(side_attack.sides(doc))}
    return sorted(doc.cast, key=lambda c: (places[c.side_name], -(c.initiative or 0)))


def _turn(c: Character) -> Turn:
    return "done" if c.thrown else ""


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
