"""Casting a spell, turn by turn."""

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import Casting, Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Rules, Spell
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.damage import Blow, take_hits
from sheetapp.games.platemail.rules.dice import Edge, Pool, bonus_parts, throw_pools
from sheetapp.games.platemail.rules.wording import passes_text

STRAIN = Blow(armour=False)


def under_way(c: Character, spell: Spell | None, cl: int = 1) -> Casting:
    """The casting that the next roll belongs to. `cl` is for a spell whose level is variable."""
    if c.casting:
        return c.casting
    if spell is None:
        raise Refused(f"{c.title} knows no spells. Learn some in Build.")
    if spell.priestly and not c.has("priest"):
        raise Refused(f"{spell.title} is priestly, and needs the Priest ability.")
    return Casting(spell.title, spell.cl or cl)


def cast_pool(rules: Rules, c: Character, edge: Edge) -> Pool:
    derived.check_able(c)
    size = derived.level_dice(c, derived.magic_level(c))
    return Pool(size, bonus_parts(c, "cast", edge), rules.targets.cast)


def safe_ones(c: Character, casting: Casting) -> int:
    """How many more natural 1s do no harm."""
    return max(0, derived.magic_level(c) - casting.ones)


def cast(
    doc: Platemail, sheet_id: str, spell: Spell | None, cl: int, edge: Edge, dice: Dice
) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    before = under_way(c, spell, cl)
    pool = cast_pool(doc.rules, c, edge)
    thrown = throw_pools(dice, f"{c.title}: {before.spell}", pool)
    passes, ones = before.passes + thrown.passes, before.ones + thrown.ones
    now = replace(before, passes=passes, ones=ones, turns=min(MAX_NUMBER, before.turns + 1))
    done = passes >= now.cl
    lines = (
        f"{c.title}, turn {now.turns}: {pool.working}.",
        f"Passes {before.passes} → {passes} of {now.cl}.",
        f"Natural 1s {before.ones} → {ones}; {derived.magic_level(c)} can be borne.",
    )
    strain = max(0, thrown.ones - safe_ones(c, before))
    c = replace(c, casting=None if done else now)
    harm = take_hits(doc.rules, c, strain, STRAIN, dice)
    if done:
        title, say = f"{now.spell} is cast", f"I cast {now.spell} at CL {now.cl}."
    elif harm.sheet.casting is None:
        title, say = f"{now.spell} fells its caster", "I collapse."
    else:
        title = f"{now.spell}: {passes} of {passes_text(now.cl)}"
        say = "I am still casting."
    entry = Entry(title, (*lines, *harm.lines), (thrown.shown(), *harm.throws), say)
    return Outcome(doc.put(harm.sheet), entry)


def stop(doc: Platemail, sheet_id: str) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    if not (casting := c.casting):
        raise Refused(f"{c.title} is not casting.")
    line = f"{casting.passes} of {passes_text(casting.cl)} after {plural(casting.turns, 'turn')}."
    entry = Entry(f"{c.title} gives up {casting.spell}", (line,))
    return Outcome(doc.put(replace(c, casting=None)), entry)
