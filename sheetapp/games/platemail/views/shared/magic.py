"""The panels for spells and miracles."""

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.odds import Odds
from sheetapp.core.record import Refused
from sheetapp.core.roll_plan import RollPlan
from sheetapp.core.rows import find_row
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_CL, Spell, TableRow
from sheetapp.games.platemail.odds.casting import casting_odds
from sheetapp.games.platemail.odds.rolls import effect_odds, pass_odds
from sheetapp.games.platemail.rules import casting, derived, edits, miracles
from sheetapp.games.platemail.rules.casting import Cast
from sheetapp.games.platemail.rules.conditions import is_in
from sheetapp.games.platemail.rules.dice import edge_offers, reminders
from sheetapp.games.platemail.rules.effects import Sending
from sheetapp.games.platemail.text import credit_text, spell_facts
from sheetapp.games.platemail.views.shared.panel import (
    CharacterRef,
    Declared,
    Edges,
    Options,
    Panel,
    beside,
    each_die,
    question,
    roll_caption,
    stunned_roll,
)
from sheetapp.games.platemail.views.shared.targets import TargetChoice
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import check_field
from sheetapp.ui.controls.inputs import Stepper
from sheetapp.ui.controls.meters import Pips
from sheetapp.ui.labels import Elided, Label, set_tip
from sheetapp.ui.layout import STRETCH, box, row, set_shown, shown_when, wants


class CastPanel(Panel):
    def __init__(self, c: CharacterRef) -> None:
        super().__init__(c)
        self._spell: Options[str] = Options("Spell")
        self._cl = Stepper("Casting level", 1, 1, MAX_CL)
        self._cl_row = beside("CL", self._cl)
        self._about = Label(look="small", wrap=True)
        self._passes = Pips("Passes", editable=True, tone="good")
        self._ones = Pips("Natural 1s", editable=True, tone="bad")
        self._safe = Elided(look="small")
        holy = check_field(c.at(lambda s: s.holy_ground), "On holy ground")
        set_tip(holy, "Aligned holy ground doubles the caster's level.")
        self._edges = Edges(holy)
        self._targets = TargetChoice(c)
        self._passes.edited.connect(lambda count: self._set(passes=count))
        self._ones.edited.connect(lambda count: self._set(ones=count))
        self._choosing = box(row((wants(170, self._spell), 1), self._cl_row, wraps=False))
        stop = Button("Stop", lambda: c.act(casting.stop), name="Stop casting")
        tracks = Label("Passes"), self._passes, STRETCH, Label("1s"), self._ones, self._safe
        self.question = question(row(*tracks, STRETCH, stop, gap=5, wraps=False))
        c.view(lambda s: s.casting and (s.casting, derived.magic_level(s))).watch(
            self, self._show_tracks
        )
        self.lay_out(row((self._choosing, 1), (self._targets, 1)), self._edges, self._about)

    def declare(self, doc: Platemail, c: Character) -> Declared:
        self._spell.offer({each.id: f"{each.title} (CL {each.cl_text})" for each in c.spells})
        if c.casting and find_row(c.spells, c.casting.spell_id):
            self._spell.set_value(c.casting.spell_id)
        chosen = self._spell.value() if c.spells else ""
        spell = find_row(c.spells, c.casting.spell_id if c.casting else chosen)
        self._choosing.setEnabled(not c.casting)
        if c.casting:
            self._cl.set_value(c.casting.cl)
        set_shown(self._cl_row, bool(spell and not spell.cl))
        self._about.setText(_about(spell, spell_facts(spell)) if spell else "")
        self._edges.offer(edge_offers(c, "cast"))
        plan = Cast(
            chosen, self._cl.value(), self._edges.value(), self._targets.offer(doc, c, spell)
        )
        now = casting.under_way(c, plan)
        pool = casting.cast_pool(doc.rules, c, plan.edge)

        def run(doc: Platemail, dice: Dice) -> Outcome[Platemail]:
            return casting.cast(doc, c.id, plan, dice)

        def odds() -> Odds:
            sending, targets = Sending(spell or Spell(), now.cl), list(map(doc.sheet, plan.targets))
            return effect_odds(casting_odds(doc.rules, c, now, pool), sending, targets)

        if is_in(c, "stunned"):
            return stunned_roll(c, run)
        text = f"{'Go on' if c.casting else 'Cast'}: {plural(pool.size, 'die', 'dice')}"
        return Declared(
            RollPlan(text, run, odds), pool.working, each_die(pool), reminders(c, "cast")
        )

    def _show_tracks(self, _: object) -> None:
        c = self.c.get()
        assert self.question
        set_shown(self.question, bool(c.casting))
        if not (now := c.casting):
            return
        safe = casting.safe_ones(c, now)
        self._passes.set_pips(now.passes, now.cl)
        self._ones.set_pips(now.ones, max(derived.magic_level(c), now.ones))
        self._safe.setText(f"{safe} more safe" if safe else "next is a hit")

    def _set(self, **counts: int) -> None:
        self.c.set(edits.with_casting_counts(self.c.get(), **counts), "Set the casting")


class MiraclePanel(Panel):
    def __init__(self, c: CharacterRef) -> None:
        super().__init__(c)
        self._miracle: Options[str] = Options("Miracle")
        self._about = Label(look="small", wrap=True)
        self._targets = TargetChoice(c)
        sin = c.via(lambda s: s.in_sin, edits.with_sin)
        confess = Button("Confess to a priest", lambda: c.act(miracles.absolve))
        penance = Button("Penance done", lambda: c.act(miracles.absolve))
        last = c.view(_last_prayer)
        self._edges = Edges(check_field(sin, "In sin"))
        absolution = row(
            shown_when(c.view(lambda s: s.in_sin and not s.penance_shown), confess),
            shown_when(c.view(lambda s: s.in_sin and s.penance_shown), penance),
            STRETCH,
        )
        waiting = shown_when(last, Label(last, "small", wrap=True))
        choice = row((wants(200, self._miracle), 1), (self._targets, 1))
        self.lay_out(choice, self._edges, absolution, self._about, waiting)

    def declare(self, doc: Platemail, c: Character) -> Declared:
        table = doc.rules.miracles
        self._miracle.offer({each.id: f"{each.title} (target {each.target})" for each in table})
        if not (miracle := find_row(table, self._miracle.value()) if table else None):
            raise Refused("The table of miracles is empty. Fill it under House rules.")
        self._about.setText(_about(miracle))
        self._edges.offer(edge_offers(c, "miracle"))
        edge, targets = self._edges.value(), self._targets.offer(doc, c, miracle)
        pool = miracles.miracle_pool(c, miracle, edge)

        def run(doc: Platemail, dice: Dice) -> Outcome[Platemail]:
            return miracles.pray(doc, c.id, miracle, edge, targets, dice)

        if is_in(c, "stunned"):
            return stunned_roll(c, run)
        plan = RollPlan(roll_caption(pool), run, lambda: pass_odds([pool], "that it is granted"))
        return Declared(plan, pool.working, each_die(pool), reminders(c, "miracle"))


def _about(known: TableRow, facts: str = "") -> str:
    ours = credit_text(known) if known.source in ("part", "house") else ""
    return " ".join(filter(None, (known.text[:300], f"{facts[:200]}." if facts else "", ours)))


def _last_prayer(c: Character) -> str:
    if c.days_since_prayer is None:
        return ""
    ago = f"{plural(c.days_since_prayer, 'day')} ago" if c.days_since_prayer else "today"
    wait = miracles.prayer_wait(c)
    return f"Last prayer for forgiveness: {ago}." + (
        f" The next in {plural(wait, 'day')}." if wait else ""
    )
