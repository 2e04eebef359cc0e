"""The panels for spells and miracles."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_CL, Row
from sheetapp.games.platemail.odds.casting import casting_odds
from sheetapp.games.platemail.odds.rolls import pass_odds
from sheetapp.games.platemail.rules import casting, derived, miracles
from sheetapp.games.platemail.rules.dice import edge_offers
from sheetapp.games.platemail.text import spell_facts
from sheetapp.games.platemail.views.shared.panel import (
    CharacterRef,
    Declared,
    Edges,
    Options,
    Panel,
    beside,
    each_die,
    roll_caption,
)
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import check_field
from sheetapp.ui.controls.inputs import Stepper
from sheetapp.ui.controls.meters import Pips
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import STRETCH, box, column, row, set_shown, shown_when
from sheetapp.ui.theme import px


class CastPanel(Panel):
    def __init__(self, c: CharacterRef) -> None:
        super().__init__(c)
        self._spell: Options[int] = Options("Spell")
        self._cl = Stepper("Casting level", 1, 1, MAX_CL)
        self._cl_row = beside("CL", self._cl)
        self._about = Label(look="small", wrap=True)
        self._name = Elided(look="strong")
        self._passes = Pips("Passes", editable=True, tone="good")
        self._ones = Pips("Natural 1s", editable=True, tone="bad")
        self._passes_text, self._ones_text = Label(look="small"), Label(look="small")
        self._edges = Edges()
        self._passes.edited.connect(lambda count: self._set(passes=count))
        self._ones.edited.connect(lambda count: self._set(ones=count))
        self._choosing = box(row((self._spell, 1), self._cl_row))
        self._going = box(row((self._name, 1), Button("Stop casting", lambda: c.act(casting.stop))))
        tracks = column(
            _track("Passes", self._passes, self._passes_text),
            _track("Natural 1s", self._ones, self._ones_text),
            gap=2,
        )
        self._tracks = box(tracks, "inset")
        holy = check_field(c.at(lambda s: s.holy_ground), "On aligned holy ground: level ×2")
        self.lay_out(self._choosing, self._going, self._about, self._tracks, self._edges, holy)

    def declare(self, doc: Platemail, c: Character) -> Declared:
        self._spell.offer(_spell_names(c))
        spell = c.spells[self._spell.value()] if c.spells else None
        if c.casting:
            spell = next((each for each in c.spells if each.title == c.casting.spell), None)
        set_shown(self._choosing, bool(spell) and not c.casting)
        set_shown(self._cl_row, bool(spell and not spell.cl))
        set_shown(self._going, bool(c.casting))
        set_shown(self._tracks, bool(spell or c.casting))
        self._about.setText(_about(spell, spell_facts(spell)) if spell else "")
        self._edges.offer(edge_offers(c, "cast"))
        cl, edge = self._cl.value(), self._edges.value()
        now, level = casting.under_way(c, spell, cl), derived.magic_level(c)
        safe = casting.safe_ones(c, now)
        self._name.setText(f"{now.spell}, after {plural(now.turns, 'turn')}")
        self._passes.set_pips(now.passes, now.cl)
        self._passes_text.setText(f"{now.passes} of {now.cl}")
        self._ones.set_pips(now.ones, max(level, now.ones))
        self._ones_text.setText(f"{safe} more safe" if safe else "the next is a hit")
        pool = casting.cast_pool(doc.rules, c, edge)
        return Declared(
            lambda doc, dice: casting.cast(doc, c.id, spell, cl, edge, dice),
            lambda: casting_odds(doc.rules, c, now, pool),
            pool.working,
            f"{'Go on' if c.casting else 'Cast'}: {plural(pool.size, 'die', 'dice')}",
            each_die(pool),
        )

    def _set(self, **counts: int) -> None:
        if now := self.c.get().casting:
            changed = replace(now, **counts)
            changed = replace(changed, passes=min(changed.passes, changed.cl - 1))
            self.c.at(lambda s: s.casting).set(changed, "Set the casting")


class MiraclePanel(Panel):
    def __init__(self, c: CharacterRef) -> None:
        super().__init__(c)
        self._miracle: Options[int] = Options("Miracle")
        self._about = Label(look="small", wrap=True)
        self._edges = Edges()
        sin: Ref[bool] = c.via(
            lambda s: s.in_sin, lambda s, sin: replace(s, in_sin=sin, penance_shown=False)
        )
        confess = Button("Confess to a priest", lambda: c.act(miracles.absolve))
        penance = Button("Penance done", lambda: c.act(miracles.absolve))
        last = c.view(_last_prayer)
        state = row(
            check_field(sin, "In sin"),
            STRETCH,
            shown_when(c.view(lambda s: s.in_sin and not s.penance_shown), confess),
            shown_when(c.view(lambda s: s.in_sin and s.penance_shown), penance),
        )
        waiting = shown_when(last, Label(last, "small", wrap=True))
        self.lay_out(self._miracle, self._about, self._edges, state, waiting)

    def declare(self, doc: Platemail, c: Character) -> Declared:
        self._miracle.offer(_miracle_names(doc))
        if not doc.rules.miracles:
            raise Refused("The table of miracles is empty. Fill it under House rules.")
        miracle = doc.rules.miracles[self._miracle.value()]
        self._about.setText(_about(miracle))
        self._edges.offer(edge_offers(c, "miracle"))
        edge = self._edges.value()
        pool = miracles.miracle_pool(c, miracle, edge)
        return Declared(
            lambda doc, dice: miracles.pray(doc, c.id, miracle, edge, dice),
            lambda: pass_odds([pool], "that it is granted"),
            pool.working,
            roll_caption(pool),
            each_die(pool),
        )


def _track(name: str, pips: Pips, text: Label) -> QWidget:
    label = Label(name)
    label.setMinimumWidth(px(70))
    return box(row(label, (pips, 1), text))


def _about(known: Row, facts: str = "") -> str:
    ours = known.credit if known.source in ("part", "house") else ""
    return "\n".join(filter(None, (f"{known.text[:300]} {ours}".strip(), facts[:200])))


def _spell_names(c: Character) -> dict[int, str]:
    return {i: f"{spell.title} (CL {spell.cl_text})" for i, spell in enumerate(c.spells)}


def _miracle_names(doc: Platemail) -> dict[int, str]:
    return {i: f"{each.title} (target {each.target})" for i, each in enumerate(doc.rules.miracles)}


def _last_prayer(c: Character) -> str:
    if c.days_since_prayer is None:
        return ""
    ago = f"{plural(c.days_since_prayer, 'day')} ago" if c.days_since_prayer else "today"
    wait = miracles.prayer_wait(c)
    return f"Last prayer for forgiveness: {ago}." + (
        f" The next in {plural(wait, 'day')}." if wait else ""
    )
