"""Taking hits, their Consequences, and recovering from them."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import listed, plural, signed
from sheetapp.games.platemail import figures
from sheetapp.games.platemail.figures import hits_left
from sheetapp.games.platemail.model import Blows, Character, Hurt, Platemail, Reply
from sheetapp.games.platemail.tables import MAX_DICE, Consequence, Rules

_FOR_A_TURN = ("pushed back", "stunned")
_UNTIL_REST = (*_FOR_A_TURN, "knocked down", "disarmed", "bleeding", "unconscious", "fleeing")


class Blow(NamedTuple):
    """How hits were dealt. `damage` is the weapon's modifier to Consequences."""

    damage: int = 0
    skirmish: bool = False
    duel: bool = False
    armour: bool = True


class Harm(NamedTuple):
    """A sheet after its hits, and what the journal says of them."""

    sheet: Character
    lines: tuple[str, ...] = ()
    throws: tuple[Throw, ...] = ()


def rolls_consequences(c: Character, blow: Blow) -> bool:
    return not c.lesser or blow.duel or c.duelling


def consequence_modifier(c: Character, blow: Blow) -> int:
    if blow.skirmish and c.role == "npc":
        return 0
    return blow.damage - figures.protection(c) * blow.armour


def band(rules: Rules, left: int) -> list[Consequence]:
    """The rows for this many hits left, by their rolls. The top band holds for more hits too."""
    bands = {row.hits_left for row in rules.consequences}
    own = min((each for each in bands if each >= left), default=max(bands, default=0))
    return sorted((row for row in rules.consequences if row.hits_left == own), key=lambda r: r.roll)


def row_for(rows: Sequence[Consequence], total: int) -> Consequence:
    return next((row for row in reversed(rows) if row.roll <= total), rows[0])


def take(rules: Rules, c: Character, count: int, blow: Blow, dice: Dice) -> Harm:
    before = hits_left(c)
    if not (count := min(count, before)):
        return Harm(c)
    if blow.skirmish and c.present and not (c.thrown or c.reply or figures.out_of_action(c)):
        c = replace(c, reply=Reply(figures.combat_dice(c), c.conditions))
    lines = [f"{c.title}: hits {before} → {before - count}."]
    faces: list[Face] = []
    if not rolls_consequences(c, blow):
        c = _with_hurts(c, *[Hurt("Loses a die", penalty=1)] * count)
        lines += [f"Pool now {figures.combat_dice(c)}."] * (count < before)
    elif not rules.consequences:
        c = _with_hurts(c, *[Hurt("Hit")] * count)
    else:
        modifier = consequence_modifier(c, blow)
        for left in range(before - 1, before - count - 1, -1):
            rows = band(rules, left)
            values = _roll(dice, rules.consequence_dice, rows[-1].roll - modifier, c.title)
            row = row_for(rows, sum(values) + modifier)
            faces += [Face(6, value, signed(modifier) * bool(modifier)) for value in values[:1]]
            faces += [Face(6, value) for value in values[1:]]
            lines.append(f"Consequence {sum(values) + modifier}: {_described(row)}.")
            c = _with_hurts(c, Hurt(row.title, row.days, row.penalty))
            c = replace(c, conditions=figures.with_conditions(c.conditions, *row.conditions))
    if count == before:
        lines.append(f"{c.title} is down. The GM decides on death.")
    if c.casting and figures.out_of_action(c):
        lines.append(f"{c.casting.spell} is lost.")
        c = replace(c, casting=None)
    throws = (Throw(tuple(faces), f"{c.title}: Consequences"),) if faces else ()
    return Harm(c, tuple(lines), throws)


def _effects(row: Consequence) -> str:
    wound = [f"a wound of {plural(row.days, 'day')}"] * bool(row.days)
    penalty = [plural(row.penalty, "penalty die", "penalty dice")] * bool(row.penalty)
    return ", ".join([*wound, *penalty, *row.conditions])


def _described(row: Consequence) -> str:
    what = _effects(row)
    return f"{row.title} ({what})" if what and what != row.title.lower() else row.title


def hurt(doc: Platemail, sheet_id: str, count: int, blow: Blow, dice: Dice) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    if not hits_left(c):
        raise Refused(f"{c.title} is down already.")
    harm = take(doc.rules, c, count, blow, dice)
    names = ", ".join(dict.fromkeys(each.text for each in harm.sheet.hurts[len(c.hurts) :]))
    title = f"{c.title} takes {plural(count, 'hit')}" + f": {names}" * bool(harm.throws)
    return Outcome(doc.put(harm.sheet), Entry(title, harm.lines, harm.throws))


def heal(doc: Platemail, sheet_id: str, count: int) -> Outcome[Platemail]:
    """Healing by magic or a potion. It mends the worst hurts first."""
    c = doc.sheet(sheet_id)
    if not c.hurts:
        raise Refused(f"{c.title} is unhurt.")
    kept = sorted(c.hurts, key=lambda each: (each.days, each.penalty))[: -count or None]
    conditions = tuple(each for each in c.conditions if each not in ("bleeding", "unconscious"))
    healed = replace(left_with(c, kept), conditions=conditions)
    title = f"{c.title}: {plural(len(c.hurts) - len(kept), 'hit')} healed"
    return Outcome(doc.put(healed), Entry(title, _recovery(c, healed)))


def rested(c: Character, days: int = 0) -> Character:
    """After some hours, or `days`: what is not a wound has healed, and the fight is over."""
    since = c.days_since_prayer
    c = replace(
        out_of_the_fight(c),
        days_since_prayer=None if since is None else min(MAX_NUMBER, since + days),
    )
    if "dead" in c.conditions:
        return c
    kept = [replace(each, days=each.days - days) for each in c.hurts if each.days > days]
    conditions = tuple(each for each in c.conditions if each not in _UNTIL_REST)
    return replace(left_with(c, kept), conditions=conditions)


def rest(doc: Platemail, sheet_ids: Sequence[str], days: int = 0) -> Outcome[Platemail]:
    wanted = set(sheet_ids)
    pairs = [(c, rested(c, days)) for c in doc.sheets if c.id in wanted]
    lines = tuple(line for pair in pairs for line in _recovery(*pair))
    title = f"{plural(days, 'day')} of rest" if days else "A few hours of rest"
    return Outcome(doc.put(*(after for _, after in pairs)), Entry(title, lines))


def out_of_the_fight(c: Character) -> Character:
    return replace(
        _new_turn(c),
        casting=None,
        blows=None,
        tilt=None,
        feat=None,
        singled_out=False,
        duelling=False,
        morale_due=False,
    )


def landed(rules: Rules, c: Character, blows: Blows, dice: Dice) -> Harm:
    """A duel's blows that were not stopped."""
    return take(rules, replace(c, blows=None), blows.count, Blow(blows.damage, duel=True), dice)


def end_turn(rules: Rules, c: Character, dice: Dice) -> Harm:
    """Blows not stopped land, bleeding costs a hit, and the duel pool fills again."""
    harm = landed(rules, c, c.blows, dice) if c.blows else Harm(c)
    after, lines = harm.sheet, harm.lines
    if "bleeding" in c.conditions and (left := hits_left(after)):
        after = _with_hurts(after, Hurt("Loss of blood", penalty=int(c.lesser)))
        lines += (f"{c.title} bleeds: hits {left} → {left - 1}.",)
        after = after if left > 1 else replace(after, casting=None)
    return Harm(_new_turn(after), lines, harm.throws)


def awaits_end_of_turn(c: Character) -> bool:
    """A condition ends or bites with the turn."""
    return any(each in c.conditions for each in _FOR_A_TURN) or (
        "bleeding" in c.conditions and hits_left(c) > 0
    )


def next_turn(doc: Platemail, sheet_id: str, dice: Dice) -> Outcome[Platemail]:
    c, lines, throws = end_turn(doc.rules, doc.sheet(sheet_id), dice)
    full = f"The pool is full: {plural(figures.combat_dice(c), 'die', 'dice')}."
    return Outcome(doc.put(c), Entry(f"{c.title}: next turn", (*lines, full), throws))


def _new_turn(c: Character) -> Character:
    conditions = tuple(each for each in c.conditions if each not in _FOR_A_TURN)
    return replace(
        c,
        dice_spent=0,
        initiative=None,
        thrown=False,
        threw_and_left=False,
        reply=None,
        conditions=conditions,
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


def _with_hurts(c: Character, *hurts: Hurt) -> Character:
    penalty = min(MAX_DICE, c.penalty_dice + sum(each.penalty for each in hurts))
    return replace(c, hurts=(*c.hurts, *hurts), penalty_dice=penalty)


def left_with(c: Character, kept: Sequence[Hurt]) -> Character:
    """Hurts take their penalty dice with them."""
    eased = sum(each.penalty for each in c.hurts) - sum(each.penalty for each in kept)
    penalty = min(MAX_DICE, max(0, c.penalty_dice - eased))
    return replace(c, hurts=tuple(kept), penalty_dice=penalty)


def _recovery(before: Character, after: Character) -> tuple[str, ...]:
    changes = []
    if hits_left(after) != hits_left(before):
        changes.append(f"hits {hits_left(before)} → {hits_left(after)}")
    if after.penalty_dice != before.penalty_dice:
        changes.append(f"penalty dice {before.penalty_dice} → {after.penalty_dice}")
    if gone := [each for each in before.conditions if each not in after.conditions]:
        changes.append(f"no longer {listed(gone)}")
    if days := max((each.days for each in after.hurts), default=0):
        changes.append(f"wounds need {plural(days, 'more day')}")
    return (f"{before.title}: {'; '.join(changes)}.",) if changes else ()
