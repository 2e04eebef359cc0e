"""The panel for saves."""

from sheetapp.core.roll_plan import RollPlan
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_TARGET, USUAL_TARGET
from sheetapp.games.platemail.odds.rolls import pass_odds
from sheetapp.games.platemail.rules import saves
from sheetapp.games.platemail.rules.conditions import is_in
from sheetapp.games.platemail.rules.dice import edge_offers, reminders
from sheetapp.games.platemail.rules.saves import KINDS, Save
from sheetapp.games.platemail.views.shared.panel import (
    CharacterRef,
    Declared,
    Edges,
    Foe,
    LastFoes,
    Panel,
    beside,
    each_die,
    roll_caption,
    stunned_roll,
)
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.fields import check_field
from sheetapp.ui.controls.inputs import Stepper
from sheetapp.ui.layout import STRETCH, row, set_shown

_RESULTS = {"morale": "to hold", "single out": "to single them out"}


class SavePanel(Panel):
    def __init__(self, c: CharacterRef, foes: LastFoes) -> None:
        super().__init__(c)
        self._kind = Choice("Kind of save", KINDS)
        self._target = Stepper("Target", USUAL_TARGET, 2, MAX_TARGET)
        self._needed = Stepper("Passes needed", 1, 1, 99)
        self._holy = check_field(c.at(lambda s: s.holy_ground), "On holy ground")
        self._foe = Foe(foes)
        self._edges = Edges(self._holy)
        numbers = row(
            beside("Target", self._target), beside("Passes", self._needed), STRETCH, gap=10
        )
        self.lay_out(row((self._kind, 1), (self._foe, 1)), numbers, self._edges)

    def declare(self, doc: Platemail, c: Character) -> Declared:
        kind = self._kind.value()
        set_shown(self._holy, kind == "magic")
        self._foe.offer(doc, c, kind == "single out")
        self._edges.offer(edge_offers(c, *saves.save_uses(kind)))
        save = Save(
            kind, self._target.value(), self._needed.value(), self._edges.value(), self._foe.value()
        )
        pool = saves.save_pool(c, save)
        if kind == "single out" and is_in(c, "stunned"):
            return stunned_roll(c, lambda doc, dice: saves.roll_save(doc, c.id, save, dice))
        return Declared(
            RollPlan(
                roll_caption(pool),
                lambda doc, dice: saves.roll_save(doc, c.id, save, dice),
                lambda: pass_odds([pool], _RESULTS.get(kind, "to succeed"), save.needed),
            ),
            pool.working,
            each_die(pool),
            reminders(c, *saves.save_uses(kind)),
        )
