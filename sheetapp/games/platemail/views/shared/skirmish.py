"""The panel for one fighter's skirmish."""

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.late import late_imports
from sheetapp.core.odds import Odds
from sheetapp.core.roll_plan import RollPlan
from sheetapp.core.text import clipped
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail, Volley
from sheetapp.games.platemail.model.tables import MAX_DICE, MAX_TARGET
from sheetapp.games.platemail.odds.rolls import attack_odds, volley_odds
from sheetapp.games.platemail.rules.dice import attack_use, edge_offers, fight_reminders
from sheetapp.games.platemail.rules.parsing import parse_acs
from sheetapp.games.platemail.rules.skirmish import (
    Skirmish,
    as_the_round_began,
    ready_helpers,
    roll_skirmish,
    skirmish_pools,
)
from sheetapp.games.platemail.rules.targets import foe_ac
from sheetapp.games.platemail.views.shared.panel import (
    CharacterRef,
    Declared,
    Edges,
    Foe,
    LastFoes,
    Panel,
    beside,
    modifier,
    roll_caption,
    stunned_roll,
)
from sheetapp.ui.controls.inputs import Check, Line, Stepper
from sheetapp.ui.labels import set_tip
from sheetapp.ui.layout import STRETCH, OnDemand, box, column, row, set_shown

with late_imports():
    from sheetapp.games.platemail.rules.volley import place, place_elsewhere
    from sheetapp.games.platemail.views.shared.volley import Placing


class SkirmishPanel(Panel):
    def __init__(self, c: CharacterRef, foes: LastFoes) -> None:
        super().__init__(c)
        self._foe = Foe(foes)
        self._ac = Stepper("Foe's AC", 5, 1, MAX_TARGET)
        self._ac_row = beside("Foe's AC", self._ac)
        self._other_acs = Line("Other ACs", "Other ACs, as 4 7")
        set_tip(self._other_acs, "Against mixed armour, throw first and then place each die.")
        self._charge = Check("Charging +1")
        self._helpers = Check("With my helpers")
        self._allied = Stepper("Allies' dice", most=MAX_DICE // 4)
        self._allied_modifier = modifier("Allies' modifier")
        self._edges = Edges(self._charge, self._helpers)
        self._placing = OnDemand(lambda: Placing(c, self.changed.emit))
        allies = row(
            beside("Allies' dice", self._allied), beside("at", self._allied_modifier), STRETCH
        )
        self._throwing = box(column(self._edges, allies, gap=4))
        aim = row((self._foe, 2), self._ac_row, (self._other_acs, 1), gap=10)
        self.lay_out(aim, self._throwing, self._placing)

    def declare(self, doc: Platemail, c: Character) -> Declared:
        foe = self._foe.offer(doc, c)
        volley = doc.volley if doc.volley and doc.volley.side == c.side_name else None
        set_shown(self._throwing, volley is None)
        set_shown(self._other_acs, volley is None)
        set_shown(self._ac_row, volley is None and foe is None)
        set_shown(self._placing, volley is not None)
        if placing := self._placing.if_made:
            placing.aim.follow(volley)
        return self._placement(doc, volley, foe) if volley else self._throw(doc, c, foe)

    def _throw(self, doc: Platemail, c: Character, foe: Character | None) -> Declared:
        helpers = ready_helpers(doc, c, self._foe.value())
        set_shown(self._helpers, bool(helpers))
        self._edges.offer(edge_offers(as_the_round_began(c), attack_use(c)))
        plan = Skirmish(
            self._ac.value(),
            self._foe.value(),
            self._charge.value(),
            self._edges.value(),
            helpers if self._helpers.value() else (),
            self._allied.value(),
            self._allied_modifier.value(),
            parse_acs(self._other_acs.value()),
        )
        pot = [pool for _, pool in skirmish_pools(doc, c, plan)]
        acs = (foe_ac(doc, plan.foe, plan.ac), *plan.other_acs)
        joined = sum(pool.size for pool in pot[1:])

        def run(doc: Platemail, dice: Dice) -> Outcome[Platemail]:
            return roll_skirmish(doc, c.id, plan, dice)

        def odds() -> Odds:
            return volley_odds(pot, acs) if plan.other_acs else attack_odds(pot, foe)

        if not (pot[0].size or joined):
            return stunned_roll(c, run)
        needs = {"Each of yours" if joined else "Each die": pot[0].need}
        if plan.other_acs:
            needs = {f"AC {ac}": pot[0]._replace(target=ac).need for ac in (min(acs), max(acs))}
        working = pot[0].dice_text if plan.other_acs else pot[0].working
        return Declared(
            RollPlan(roll_caption(*pot), run, odds),
            working + (f", and {joined} from allies" if joined else ""),
            needs,
            fight_reminders(c, attack_use(c), foe),
            plan.foe,
        )

    def _placement(self, doc: Platemail, volley: Volley, foe: Character | None) -> Declared:
        placing = self._placing.made()
        ac = foe_ac(doc, self._foe.value(), placing.aim.value())
        set_shown(placing.aim_row, foe is None)
        note = placing.dice.show_volley(doc, volley, ac)

        def run(doc: Platemail, dice: Dice) -> Outcome[Platemail]:
            return place(doc, [foe.id], dice) if foe else place_elsewhere(doc, ac)

        return Declared(
            RollPlan(f"Hit {clipped(foe.title, 18) if foe else f'AC {ac}'}", run, lambda: note), ""
        )
