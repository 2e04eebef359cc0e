"""Taking hits, and their Consequences."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Blows, Character, Hurt, Reply
from sheetapp.games.platemail.model.document import Combat, Platemail
from sheetapp.games.platemail.model.tables import Consequence, Rules
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.conditions import is_in, with_conditions, without_conditions
from sheetapp.games.platemail.rules.derived import hits_left

with late_imports():
    from sheetapp.games.platemail.rules.results import hits_text, with_detail, with_fate


class Blow(Struct, frozen=True):
    """How hits were dealt. `damage` is the weapon's modifier to Consequences."""

    combat: Combat
    damage: int = 0


MAGIC = Blow("magic")


class Rolled(NamedTuple):
    """The lines and throws that part of an action adds to its journal entry."""

    lines: tuple[str, ...] = ()
    throws: tuple[Throw, ...] = ()


class Damaged(NamedTuple):
    """A sheet after its hits, and what the journal says of them."""

    sheet: Character
    lines: tuple[str, ...] = ()
    throws: tuple[Throw, ...] = ()

    def then(self, more: "Damaged") -> "Damaged":
        return Damaged(more.sheet, *joined(self, more))


def joined(*parts: Rolled | Damaged) -> Rolled:
    lines = tuple(line for part in parts for line in part.lines)
    return Rolled(lines, tuple(each for part in parts for each in part.throws))


def usual_combat(doc: Platemail, c: Character) -> Combat:
    """The kind of combat that typed hits are taken to come from."""
    return "duel" if c.duelling else doc.last_fought


def rolls_consequences(c: Character, blow: Blow) -> bool:
    return not c.lesser or blow.combat == "duel" or c.duelling


def consequence_modifier(c: Character, blow: Blow) -> int:
    if blow.combat == "skirmish" and c.role == "npc":
        return 0
    return blow.damage - (0 if blow.combat == "magic" else derived.protection(c))


def consequence_band(rules: Rules, left: int) -> list[Consequence]:
    """The rows for this many hits left, by their rolls. The top band holds for more hits too."""
    bands = {row.hits_left for row in rules.consequences}
    own = min((each for each in bands if each >= left), default=max(bands, default=0))
    return sorted((row for row in rules.consequences if row.hits_left == own), key=lambda r: r.roll)


def consequence_for(rows: Sequence[Consequence], total: int) -> Consequence:
    return next((row for row in reversed(rows) if row.roll <= total), rows[0])


def take_hits(rules: Rules, c: Character, count: int, blow: Blow, dice: Dice) -> Damaged:
    before = hits_left(c)
    if not (count := min(count, before)):
        return Damaged(c)
    if (
        blow.combat == "skirmish"
        and c.present
        and not (c.thrown or c.reply or derived.out_of_action(c))
    ):
        c = replace(c, reply=Reply(derived.combat_dice(c), c.conditions))
    lines = [f"{c.title}: hits {before} → {before - count}."]
    faces: list[Face] = []
    if not rolls_consequences(c, blow):
        c = with_hurts(c, *[Hurt(text="Loses a die", penalty=1)] * count)
        lines += [f"Pool now {derived.combat_dice(c)}."] if count < before else []
    elif not rules.consequences:
        c = with_hurts(c, *[Hurt(text="Hit")] * count)
    else:
        modifier = consequence_modifier(c, blow)
        for left in range(before - 1, before - count - 1, -1):
            rows = consequence_band(rules, left)
            values = _roll(dice, rules.consequence_dice, rows[-1].roll - modifier, c.title)
            row = consequence_for(rows, sum(values) + modifier)
            faces += [
                Face(6, value, (signed(modifier) if modifier else "")) for value in values[:1]
            ]
            faces += [Face(6, value) for value in values[1:]]
            lines.append(f"Consequence {sum(values) + modifier}: {_described(row)}.")
            c = with_hurts(c, Hurt(text=row.title, days=row.days, penalty=row.penalty))
            c = with_conditions(c, *row.conditions)
    if c.has("rage") and not is_in(c, "raging") and not derived.out_of_action(c):
        c = with_conditions(c, "raging")
        lines.append(f"{c.title} flies into a rage.")
    throws = (Throw(tuple(faces), f"{c.title}: Consequences"),) if faces else ()
    return after_hits(Damaged(c, tuple(lines), throws))


def after_hits(damaged: Damaged) -> Damaged:
    """Tell of a fall, which also ends a casting."""
    c, lines = damaged.sheet, []
    if not hits_left(c):
        lines.append(f"{c.title} is {'slain' if c.lesser else 'down. The GM decides on death'}.")
    if c.casting and derived.out_of_action(c):
        lines.append(f"{derived.casting_name(c, c.casting)} is lost.")
        c = replace(c, casting=None)
    return damaged.then(Damaged(c, tuple(lines)))


def _effects(row: Consequence) -> str:
    wound = [f"a wound of {plural(row.days, 'day')}"] if row.days else []
    penalty = [plural(row.penalty, "penalty die", "penalty dice")] if row.penalty else []
    return ", ".join([*wound, *penalty, *row.conditions])


def _described(row: Consequence) -> str:
    what = _effects(row)
    return f"{row.title} ({what})" if what and what != row.title.lower() else row.title


def deal_hits(
    doc: Platemail, sheet_id: str, count: int, blow: Blow, dice: Dice
) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    if not hits_left(c):
        raise Refused(f"{c.title} is {derived.out_of_action(c)} already.")
    damaged = take_hits(doc.rules, c, count, blow, dice)
    names = ", ".join(dict.fromkeys(each.text for each in damaged.sheet.hurts[len(c.hurts) :]))
    taken = hits_text(min(count, hits_left(c)))
    title = f"{c.title} takes {taken}" + (f": {names}" if damaged.throws else "")
    if (result := with_fate(taken, c, damaged.sheet)) == taken and damaged.throws:
        result = with_detail(taken, names.lower())
    entry = Entry(title, damaged.lines, damaged.throws, action=f"{c.title} is hit", result=result)
    fought = doc.last_fought if blow.combat == "magic" else blow.combat
    doc = replace(doc, last_fought=fought)
    return Outcome(doc.put(damaged.sheet), entry)


def land_blows(rules: Rules, c: Character, blows: Blows, dice: Dice) -> Damaged:
    """A duel's blows that were not stopped."""
    return take_hits(rules, replace(c, blows=None), blows.count, Blow("duel", blows.damage), dice)


def _roll(dice: Dice, count: int, top: int, name: str) -> list[int]:
    """Sixes are rolled again only while a worse row is in reach."""
    values = list(dice.roll([6] * count, f"{name}: Consequences"))
    for i in range(count):
        again = values[i] == 6
        while again and sum(values) < top:
            again = dice.roll([6], f"{name}: Consequences, the six again") == (6,)
            values[i] += again
    return values


def with_hurts(c: Character, *hurts: Hurt) -> Character:
    return replace(c, hurts=(*c.hurts, *hurts))


def with_only_hurts(c: Character, kept: Sequence[Hurt]) -> Character:
    """Hurts take their penalty dice with them, and so does any that was taken off by hand."""
    least = -sum(each.penalty for each in kept)
    return replace(c, hurts=tuple(kept), extra_penalty=max(least, c.extra_penalty))


def healed(c: Character, count: int) -> Character:
    """Mend the worst hurts first. That also stops bleeding, and brings someone round."""
    if not (count and c.hurts) or derived.is_dead(c):
        return c
    staying = max(0, min(len(c.hurts), derived.hits(c).total) - count)
    lightest = sorted(enumerate(c.hurts), key=lambda pair: (pair[1].days, pair[1].penalty))
    kept = [hurt for _, hurt in sorted(lightest[:staying], key=lambda pair: pair[0])]
    return without_conditions(with_only_hurts(c, kept), "bleeding", "unconscious")
