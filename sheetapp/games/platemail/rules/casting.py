"""Casting a spell, turn by turn."""

from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Shown, titled
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.rows import find_row
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import Casting, Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Rules, Spell
from sheetapp.games.platemail.rules import derived, effects, turns
from sheetapp.games.platemail.rules.conditions import is_in
from sheetapp.games.platemail.rules.damage import MAGIC, Rolled, joined, take_hits
from sheetapp.games.platemail.rules.dice import NO_EDGE, Edge, Pool, bonus_parts, throw_pools
from sheetapp.games.platemail.rules.effects import Sending
from sheetapp.games.platemail.rules.results import on_whom, with_targets
from sheetapp.games.platemail.rules.wording import passes_text


class Cast(NamedTuple):
    """`cl` is for a spell whose level is variable. A casting under way keeps its spell and CL."""

    spell_id: str = ""
    cl: int = 1
    edge: Edge = NO_EDGE
    targets: tuple[str, ...] = ()


def under_way(c: Character, plan: Cast) -> Casting:
    """The casting that the next roll belongs to."""
    if c.casting:
        return c.casting
    if not (spell := find_row(c.spells, plan.spell_id)):
        raise Refused(f"{c.title} knows no such spell. Learn spells in Build.")
    if spell.priestly and not c.has("priest"):
        raise Refused(f"{spell.title} is priestly, and needs the Priest ability.")
    return Casting(spell.title, spell.cl or plan.cl, spell_id=spell.id)


def cast_pool(rules: Rules, c: Character, edge: Edge) -> Pool:
    derived.check_able(c)
    size = derived.level_dice(c, derived.magic_level(c))
    return Pool(size, bonus_parts(c, "cast", edge=edge), rules.targets.cast)


def safe_ones(c: Character, casting: Casting) -> int:
    """How many more natural 1s do no harm."""
    return max(0, derived.magic_level(c) - casting.ones)


def cast(doc: Platemail, sheet_id: str, plan: Cast, dice: Dice) -> Outcome[Platemail]:
    """Roll one turn of a casting. Beginning one ends the caster's focus on any other spell."""
    c = doc.sheet(sheet_id)
    before = under_way(c, plan)
    pool, name = cast_pool(doc.rules, c, plan.edge), derived.casting_name(c, before)
    if is_in(c, "stunned"):
        return turns.lose_action(doc, sheet_id)
    thrown = throw_pools(dice, f"{c.title}: {name}", pool)
    passes, ones = before.passes + thrown.passes, before.ones + thrown.ones
    now = replace(before, passes=passes, ones=ones, turns=min(MAX_NUMBER, before.turns + 1))
    done = passes >= now.cl
    lines = (
        f"Turn {now.turns}: {pool.working}.",
        f"Passes {before.passes} → {passes} of {now.cl}.",
        f"Natural 1s {before.ones} → {ones}; {derived.magic_level(c)} can be borne.",
    )
    doc, let_go = turns.without_focus_of(doc, c.id)
    c = replace(doc.sheet(c.id), casting=None if done else now)
    strained = take_hits(doc.rules, c, max(0, thrown.ones - safe_ones(c, before)), MAGIC, dice)
    doc = doc.put(strained.sheet)
    rolled = joined(Rolled((*lines, *let_go), (thrown.shown(),)), strained)
    untouched = doc
    if done:
        spell = find_row(c.spells, now.spell_id) or Spell(name=name)
        sending = Sending(spell, now.cl, c.id)
        doc, applied = effects.apply(doc, sending, plan.targets, dice)
        rolled = joined(rolled, Rolled((spell.text,) if spell.text else ()), applied)
        result, say = "Cast", f"I cast {name} at CL {now.cl}{sending.call}."
    elif strained.sheet.casting is None:
        result, say = "The caster falls", "I collapse."
    else:
        result, say = f"{passes} of {passes_text(now.cl)}", "I am still casting."
    shown = Shown((c.id,), "casts a spell" if done else f"{passes_text(thrown.passes)} to a spell")
    entry = titled(f"{c.title} casts {name}{on_whom(doc, plan.targets)}", result, *rolled)
    entry = with_targets(entry, untouched, doc, plan.targets if done else ())
    return Outcome(doc, replace(entry, say=say, shown=shown))


def stop(doc: Platemail, sheet_id: str) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    if not (casting := c.casting):
        raise Refused(f"{c.title} is not casting.")
    line = f"{casting.passes} of {passes_text(casting.cl)} after {plural(casting.turns, 'turn')}."
    entry = titled(f"{c.title} casts {derived.casting_name(c, casting)}", "Given up", (line,))
    return Outcome(doc.put(replace(c, casting=None)), entry)
