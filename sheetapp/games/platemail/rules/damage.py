"""Taking hits, and their Consequences."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Blows, Character, Hurt, Reply
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_DICE, Consequence, Rules
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.derived import hits_left


class Blow(NamedTuple):
    """How hits were dealt. `damage` is the weapon's modifier to Consequences."""

    damage: int = 0
    skirmish: bool = False
    duel: bool = False
    armour: bool = True


class Damaged(NamedTuple):
    """A sheet after its hits, and what the journal says of them."""

    sheet: Character
    lines: tuple[str, ...] = ()
    throws: tuple[Throw, ...] = ()


def rolls_consequences(c: Character, blow: Blow) -> bool:
    return not c.lesser or blow.duel or c.duelling


def consequence_modifier(c: Character, blow: Blow) -> int:
    if blow.skirmish and c.role == "npc":
        return 0
    return blow.damage - (derived.protection(c) if blow.armour else 0)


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
    if blow.skirmish and c.present and not (c.thrown or c.reply or derived.out_of_action(c)):
        c = replace(c, reply=Reply(derived.combat_dice(c), c.conditions))
    lines = [f"{c.title}: hits {before} → {before - count}."]
    faces: list[Face] = []
    if not rolls_consequences(c, blow):
        c = with_hurts(c, *[Hurt("Loses a die", penalty=1)] * count)
        lines += [f"Pool now {derived.combat_dice(c)}."] if count < before else []
    elif not rules.consequences:
        c = with_hurts(c, *[Hurt("Hit")] * count)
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
            c = with_hurts(c, Hurt(row.title, row.days, row.penalty))
            c = replace(c, conditions=derived.with_conditions(c.conditions, *row.conditions))
    if count == before:
        lines.append(f"{c.title} is down. The GM decides on death.")
    if c.casting and derived.out_of_action(c):
        lines.append(f"{c.casting.spell} is lost.")
        c = replace(c, casting=None)
    throws = (Throw(tuple(faces), f"{c.title}: Consequences"),) if faces else ()
    return Damaged(c, tuple(lines), throws)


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
        raise Refused(f"{c.title} is down already.")
    harm = take_hits(doc.rules, c, count, blow, dice)
    names = ", ".join(dict.fromkeys(each.text for each in harm.sheet.hurts[len(c.hurts) :]))
    title = f"{c.title} takes {plural(count, 'hit')}" + (f": {names}" if harm.throws else "")
    return Outcome(doc.put(harm.sheet), Entry(title, harm.lines, harm.throws))


def land_blows(rules: Rules, c: Character, blows: Blows, dice: Dice) -> Damaged:
    """A duel's blows that were not stopped."""
    return take_hits(
        rules, replace(c, blows=None), blows.count, Blow(blows.damage, duel=True), dice
    )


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
    penalty = min(MAX_DICE, c.penalty_dice + sum(each.penalty for each in hurts))
    return replace(c, hurts=(*c.hurts, *hurts), penalty_dice=penalty)


def with_only_hurts(c: Character, kept: Sequence[Hurt]) -> Character:
    """Hurts take their penalty dice with them."""
    eased = sum(each.penalty for each in c.hurts) - sum(each.penalty for each in kept)
    penalty = min(MAX_DICE, max(0, c.penalty_dice - eased))
    return replace(c, hurts=tuple(kept), penalty_dice=penalty)
