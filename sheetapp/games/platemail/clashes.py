"""Jousts and heroic combat, in which both sides roll at once.

A foe in the same file is rolled for straight away. Otherwise the passes wait on the sheet until
the other side's are called across the table.
"""

from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Throw
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail import figures, hurts, pools
from sheetapp.games.platemail.figures import Part
from sheetapp.games.platemail.hurts import Blow, Harm
from sheetapp.games.platemail.model import HEROIC_LEVEL, Character, Feat, Goal, Platemail, Tilt
from sheetapp.games.platemail.pools import NO_EDGE, Edge, Pool, passes_text, throw
from sheetapp.games.platemail.tables import Rules

MARGINS = ("", "marginal", "full", "spectacular")


class Rider(NamedTuple):
    name: str
    goal: Goal
    attack: Pool
    defence: Pool
    damage: int = 0


class Hero(NamedTuple):
    name: str
    pool: Pool
    harm: bool = True
    intent: str = ""
    damage: int = 0


class Intent(NamedTuple):
    """`ability` and `item` are names from `heroic_abilities` and `heroic_items`."""

    harm: bool = True
    text: str = ""
    ability: str = ""
    item: str = ""
    extra: int = 0


class Rolled(NamedTuple):
    lines: tuple[str, ...] = ()
    throws: tuple[Throw, ...] = ()


def joust_target(rules: Rules, goal: Goal, ac: int) -> int:
    targets = rules.targets
    return {"injure": ac, "unhorse": targets.unhorse, "break a lance": targets.break_lance}[goal]


def rider(rules: Rules, c: Character, foe_ac: int, edge: Edge = NO_EDGE) -> Rider:
    """Ruling: the lance and the charge count only to injure."""
    figures.check_able(c)
    size, goal = figures.combat_dice(c), c.split.goal
    defence = min(size, c.split.defence)
    attack = pools.bonuses(c, "melee", edge)
    if goal == "injure":
        attack = (*attack, *pools.armed(c, figures.weapon(c).attack), ("charge", pools.CHARGE))
    return Rider(
        c.title,
        goal,
        Pool(size - defence, attack, joust_target(rules, goal, foe_ac)),
        Pool(defence, pools.bonuses(c, "parry", edge), rules.targets.joust_defence),
        figures.damage(c),
    )


def joust(
    doc: Platemail, sheet_id: str, foe_id: str, foe_ac: int, edge: Edge, dice: Dice
) -> Outcome[Platemail]:
    c, foe = doc.sheet(sheet_id), doc.find(foe_id)
    if c.tilt:
        raise Refused("Settle the last pass of the lists first.")
    mine = rider(doc.rules, c, figures.ac(foe).total if foe else foe_ac, edge)
    theirs = rider(doc.rules, foe, figures.ac(c).total) if foe else None
    tilt, rolled = _ride(mine, dice)
    if theirs is None:
        say = f"To {tilt.goal}: {passes_text(tilt.attack)}. In defence: {tilt.defence}."
        say += f" Damage {signed(tilt.damage)}." * (tilt.goal == "injure")
        entry = Entry(f"{c.title} rides to {tilt.goal}", rolled.lines, rolled.throws, say)
        return Outcome(doc.put(replace(c, tilt=tilt)), entry)
    other, more = _ride(theirs, dice)
    return _tilted(doc, c, tilt, foe, other, _both(rolled, more), dice)


def settle_joust(
    doc: Platemail, sheet_id: str, theirs: Tilt | Rider, dice: Dice
) -> Outcome[Platemail]:
    """With the foe's passes as called, or with the foe's dice rolled here."""
    c = doc.sheet(sheet_id)
    if not c.tilt:
        raise Refused(f"{c.title} is not in a joust.")
    other, rolled = _ride(theirs, dice) if isinstance(theirs, Rider) else (theirs, Rolled())
    return _tilted(doc, replace(c, tilt=None), c.tilt, None, other, rolled, dice)


def heroic_abilities(c: Character) -> dict[str, int]:
    return {each.title: each.bonus for each in c.live_abilities if each.tier != "mundane"}


def heroic_items(c: Character) -> dict[str, int]:
    weapons = {each.title: pools.MAGIC_WEAPON for each in c.weapons if each.magic}
    return {**weapons, **{each.title: each.bonus for each in c.items}}


def hero(rules: Rules, c: Character, intent: Intent) -> Hero:
    figures.check_able(c)
    if not (c.monster or c.level >= HEROIC_LEVEL or any(each.magic for each in c.weapons)):
        raise Refused(f"For heroic combat {c.title} needs level {HEROIC_LEVEL}, or a magic weapon.")
    size = max(figures.level_dice(c), figures.combat_dice(c) if c.monster else 1)
    parts: tuple[Part, ...] = (
        (intent.ability, heroic_abilities(c).get(intent.ability, 0)),
        (intent.item, heroic_items(c).get(intent.item, 0)),
    )
    if c.monster and intent.harm:
        held = figures.weapon(c)
        parts = (*pools.armed(c, held.skirmish), *pools.bonuses(c, pools.attack_use(c)))
    pool = Pool(size, (*parts, ("other", intent.extra)), rules.targets.heroic)
    return Hero(c.title, pool, intent.harm, intent.text.strip(), figures.damage(c))


def best_intent(c: Character, harm: bool) -> Intent:
    """Whoever means harm brings their best fighting ability and their magic weapon."""
    if not harm:
        return Intent(False)
    martial = [t for t in c.live_abilities if t.tier != "mundane" and "melee" in t.uses]
    ability = max(martial, key=lambda each: each.bonus).title if martial else ""
    return Intent(True, "", ability, next((each.title for each in c.weapons if each.magic), ""))


def heroic(
    doc: Platemail, sheet_id: str, intent: Intent, foe_id: str, foe_intent: Intent, dice: Dice
) -> Outcome[Platemail]:
    c, foe = doc.sheet(sheet_id), doc.find(foe_id)
    if c.feat:
        raise Refused("Settle the last turn of heroic combat first.")
    mine = hero(doc.rules, c, intent)
    theirs = hero(doc.rules, foe, foe_intent) if foe else None
    feat, rolled = _strive(mine, dice)
    if theirs is None:
        passes = passes_text(feat.passes)
        entry = Entry(f"{c.title}, heroic: {passes}", rolled.lines, rolled.throws, f"{passes}.")
        return Outcome(doc.put(replace(c, feat=feat)), entry)
    other, more = _strive(theirs, dice)
    return _contested(doc, c, feat, foe, other, _both(rolled, more), dice)


def settle_heroic(
    doc: Platemail, sheet_id: str, theirs: Feat | Hero, dice: Dice
) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    if not c.feat:
        raise Refused(f"{c.title} is not in heroic combat.")
    other, rolled = _strive(theirs, dice) if isinstance(theirs, Hero) else (theirs, Rolled())
    return _contested(doc, replace(c, feat=None), c.feat, None, other, rolled, dice)


def _both(first: Rolled, second: Rolled | Harm) -> Rolled:
    return Rolled(first.lines + second.lines, first.throws + second.throws)


def _ride(one: Rider, dice: Dice) -> tuple[Tilt, Rolled]:
    rolled, passes = Rolled(), []
    for pool, label in ((one.attack, f"to {one.goal}"), (one.defence, "in defence")):
        label = f"{one.name}, {label}"
        thrown = throw(dice, label, pool)
        passes.append(thrown.passes)
        if pool.size:
            line = f"{label}: {pool.working}: {passes_text(thrown.passes)}."
            rolled = _both(rolled, Rolled((line,), (thrown.shown(label),)))
    return Tilt(one.goal, passes[0], passes[1], one.damage), rolled


def _tilted(
    doc: Platemail,
    c: Character,
    mine: Tilt,
    foe: Character | None,
    theirs: Tilt,
    rolled: Rolled,
    dice: Dice,
) -> Outcome[Platemail]:
    results = []
    for tilt, other, target in ((mine, theirs, foe), (theirs, mine, c)):
        name, margin = target.title if target else "The foe", tilt.attack - other.defence
        if margin <= 0:
            result = f"{name} is unhurt"
        elif tilt.goal == "injure":
            result = f"{name} takes {plural(margin, 'hit')}"
        elif tilt.goal == "unhorse":
            result = f"{name} is unhorsed"
        else:
            result = f"A lance breaks on {target.title if target else 'the foe'}"
        results.append(result)
        line = f"{passes_text(tilt.attack)} to {tilt.goal} against {other.defence}: {result}."
        rolled = _both(rolled, Rolled((line,)))
        if target and margin > 0 and tilt.goal == "injure":
            harm = hurts.take(doc.rules, target, margin, Blow(tilt.damage), dice)
            target, rolled = harm.sheet, _both(rolled, harm)
        elif target and margin > 0 and tilt.goal == "unhorse":
            fallen = figures.with_conditions(target.conditions, "knocked down")
            target = replace(target, conditions=fallen)
        doc = doc.put(target) if target else doc
    told = ". ".join(results)
    return Outcome(doc, Entry(f"Joust: {told}", rolled.lines, rolled.throws, f"{told}."))


def _strive(one: Hero, dice: Dice) -> tuple[Feat, Rolled]:
    thrown = throw(dice, f"{one.name}: heroic combat", one.pool)
    intent = one.intent or ("to do harm" if one.harm else "something other than harm")
    lines = (f"{one.name} intends: {intent}.", f"{one.pool.working}: {passes_text(thrown.passes)}.")
    feat = Feat(thrown.passes, one.harm, one.intent, one.damage)
    return feat, Rolled(lines, (thrown.shown(one.name),))


def _contested(
    doc: Platemail,
    c: Character,
    mine: Feat,
    foe: Character | None,
    theirs: Feat,
    rolled: Rolled,
    dice: Dice,
) -> Outcome[Platemail]:
    doc, margin = doc.put(c), abs(mine.passes - theirs.passes)
    winner, feat, loser = (c, mine, foe) if mine.passes > theirs.passes else (foe, theirs, c)
    result = plural(margin, "hit") if feat.harm else f"a {MARGINS[min(3, margin)]} success"
    title = f"{winner.title if winner else 'The foe'} wins: {result}" if margin else "A heroic tie"
    score = f"{mine.passes} against {theirs.passes}"
    rolled = _both(rolled, Rolled((f"{score}.",)))
    if margin and feat.harm and loser:
        harm = hurts.take(doc.rules, loser, margin, Blow(feat.damage), dice)
        doc, rolled = doc.put(harm.sheet), _both(rolled, harm)
    return Outcome(doc, Entry(title, rolled.lines, rolled.throws, f"{score}. {title}."))
