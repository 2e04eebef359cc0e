"""The panel for one fighter's skirmish."""

from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_DICE, MAX_TARGET
from sheetapp.games.platemail.odds.rolls import attack_odds
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.dice import attack_use, edge_offers
from sheetapp.games.platemail.rules.skirmish import Skirmish, roll_skirmish, skirmish_pools
from sheetapp.games.platemail.views.shared.panel import (
    CharacterRef,
    Declared,
    Edges,
    Foe,
    Panel,
    modifier,
    roll_caption,
)
from sheetapp.ui.controls.inputs import Check, Stepper
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, labelled, row, set_shown


class SkirmishPanel(Panel):
    def __init__(self, c: CharacterRef) -> None:
        super().__init__(c)
        self._foe = Foe()
        self._ac = Stepper("Foe's AC", 5, 1, MAX_TARGET)
        self._ac_row = labelled("Foe's armour class", self._ac)
        self._charge = Check("Charging +1")
        self._helpers = Check("With my helpers")
        self._allied = Stepper("Allies' dice", most=MAX_DICE // 4)
        self._allied_modifier = modifier("Allies' modifier")
        self._edges = Edges()
        self.lay_out(
            self._foe,
            self._ac_row,
            row(Label("Allies' dice"), STRETCH, self._allied, Label("at"), self._allied_modifier),
            self._edges,
            row(self._charge, self._helpers, STRETCH, gap=8),
        )

    def declare(self, doc: Platemail, c: Character) -> Declared:
        foe = self._foe.offer(doc, c)
        helpers = tuple(
            each.id
            for each in doc.helpers(c.id)
            if each is not foe
            and each.present == c.present
            and not each.thrown
            and not derived.out_of_action(each)
        )
        set_shown(self._ac_row, foe is None)
        set_shown(self._helpers, bool(helpers))
        self._edges.offer(edge_offers(c, attack_use(c)))
        plan = Skirmish(
            self._ac.value(),
            self._foe.value(),
            self._charge.value(),
            self._edges.value(),
            (helpers if self._helpers.value() else ()),
            self._allied.value(),
            self._allied_modifier.value(),
        )
        pot = [pool for _, pool in skirmish_pools(doc, c, plan)]
        joined = sum(pool.size for pool in pot[1:])
        return Declared(
            lambda doc, dice: roll_skirmish(doc, c.id, plan, dice),
            lambda: attack_odds(pot, foe),
            pot[0].working + (f", and {joined} from allies" if joined else ""),
            roll_caption(*pot),
            {"Each of yours" if joined else "Each die": pot[0].need},
        )
