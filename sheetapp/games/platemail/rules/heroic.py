"""Heroic combat. As in a joust, the passes wait on the sheet if the foe is on another laptop."""

from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Shown, titled
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import Character, Feat
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import HEROIC_LEVEL, Rules
from sheetapp.games.platemail.rules import derived, turns
from sheetapp.games.platemail.rules.conditions import is_in
from sheetapp.games.platemail.rules.damage import Blow, Rolled, joined, take_hits
from sheetapp.games.platemail.rules.derived import Part
from sheetapp.games.platemail.rules.dice import (
    MAGIC_WEAPON,
    Pool,
    acting_dice,
    attack_use,
    bonus_parts,
    throw_pools,
    weapon_parts,
)
from sheetapp.games.platemail.rules.results import with_fate
from sheetapp.games.platemail.rules.wording import passes_text

MARGINS = ("", "marginal", "full", "spectacular")


class Hero(NamedTuple):
    name: str
    pool: Pool
    harm: bool = True
    intent: str = ""
    damage: int = 0


class Intent(NamedTuple):
    """`ability` and `item` are ids from `heroic_abilities` and `heroic_items`."""

    harm: bool = True
    text: str = ""
    ability: str = ""
    item: str = ""
    extra: int = 0


def heroic_abilities(c: Character) -> dict[str, Part]:
    return {t.id: (t.title, t.bonus) for t in c.live_abilities if t.tier != "mundane"}


def heroic_items(c: Character) -> dict[str, Part]:
    return _magic_weapons(c) | {f"item {t.id}": (t.title, t.bonus) for t in c.items}


def uses_skirmish_modifier(c: Character, intent: Intent) -> bool:
    """A monster that means harm may use it in place of an ability and an item."""
    return c.monster and intent.harm and not (intent.ability or intent.item)


def hero(rules: Rules, c: Character, intent: Intent) -> Hero:
    if intent.harm:
        derived.check_can_attack(c)
    derived.check_able(c)
    if not (c.monster or c.level >= HEROIC_LEVEL or _magic_weapons(c)):
        raise Refused(f"For heroic combat {c.title} needs level {HEROIC_LEVEL}, or a magic weapon.")
    size = max(derived.level_dice(c), derived.combat_dice(c) if c.monster else 1)
    chosen = heroic_abilities(c).get(intent.ability), heroic_items(c).get(intent.item)
    parts: tuple[Part, ...] = tuple(filter(None, chosen))
    if uses_skirmish_modifier(c, intent):
        parts = (*weapon_parts(c, derived.weapon(c).skirmish), *bonus_parts(c, attack_use(c)))
    elif intent.harm:
        parts += derived.enchanted(c, lambda effect: effect.bonus)
    pool = Pool(acting_dice(c, size), (*parts, ("other", intent.extra)), rules.targets.heroic)
    return Hero(c.title, pool, intent.harm, intent.text.strip(), derived.damage_modifier(c))


def called_hero(rules: Rules, dice: int, modifier: int, harm: bool, damage: int) -> Hero:
    """A foe across the table."""
    pool = Pool(dice, (("called", modifier),), rules.targets.heroic)
    return Hero("The foe", pool, harm, damage=damage)


def best_intent(c: Character, harm: bool) -> Intent:
    """Whoever means harm brings their best ability for the weapon in hand, and a magic weapon."""
    if not harm or c.monster:
        return Intent(harm)
    heroic = (t for t in c.live_abilities if t.id in heroic_abilities(c))
    martial = [t for t in heroic if attack_use(c) in t.uses and derived.suits_weapon(c, t)]
    ability = max(martial, key=lambda each: each.bonus).id if martial else ""
    return Intent(True, "", ability, next(iter(_magic_weapons(c)), ""))


def roll_heroic(
    doc: Platemail, sheet_id: str, intent: Intent, foe_id: str, foe_intent: Intent, dice: Dice
) -> Outcome[Platemail]:
    c, foe = doc.sheet(sheet_id), doc.find(foe_id)
    if c.feat:
        raise Refused("Settle the last turn of heroic combat first.")
    mine = hero(doc.rules, c, intent)
    theirs = hero(doc.rules, foe, foe_intent) if foe else None
    doc, lost = turns.both_acting(replace(doc, last_fought="heroic"), c, foe)
    c, foe = doc.sheet(sheet_id), doc.find(foe_id)
    feat, rolled = _roll_feat(mine, dice)
    passes = passes_text(feat.passes)
    shown = Shown((c.id,), passes, throws=len(rolled.throws))
    rolled = joined(lost, rolled)
    if theirs is None:
        entry = replace(titled(f"{c.title}, heroic", passes, *rolled), say=f"{passes}.")
        return Outcome(doc.put(replace(c, feat=feat)), replace(entry, shown=shown))
    other, more = _roll_feat(theirs, dice)
    doc, entry = _settled(doc, c, feat, foe, other, joined(rolled, more), dice)
    lead = feat.passes - other.passes
    verdict = "wins" if lead > 0 else "loses" if lead else "a tie"
    return Outcome(doc, replace(entry, shown=replace(shown, words=f"{passes}, {verdict}")))


def settle_heroic(
    doc: Platemail, sheet_id: str, theirs: Feat | Hero, dice: Dice
) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    if not c.feat:
        raise Refused(f"{c.title} is not in heroic combat.")
    other, rolled = _roll_feat(theirs, dice) if isinstance(theirs, Hero) else (theirs, Rolled())
    return _settled(doc, replace(c, feat=None), c.feat, None, other, rolled, dice)


def _roll_feat(one: Hero, dice: Dice) -> tuple[Feat, Rolled]:
    thrown = throw_pools(dice, f"{one.name}: heroic combat", one.pool)
    intent = one.intent or ("to do harm" if one.harm else "something other than harm")
    lines = (f"{one.name} intends: {intent}.", f"{one.pool.working}: {passes_text(thrown.passes)}.")
    feat = Feat(thrown.passes, one.harm, one.intent, one.damage)
    return feat, Rolled(lines, (thrown.shown(one.name),) if thrown.dice else ())


def _settled(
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
    success = f"{MARGINS[min(3, margin)]} success"
    result = plural(margin, "hit") if feat.harm else f"a {success}"
    verdict = (
        f"{winner.title if winner else 'The foe'} wins: {result}" if margin else "A heroic tie"
    )
    short = result.capitalize() if winner is c else f"The foe's {success}"
    if feat.harm:
        short = f"{'Deals' if winner is c else 'Takes'} {result}"
    score = f"{mine.passes} against {theirs.passes}"
    rolled = joined(rolled, Rolled((f"{score}.",)))
    if margin and feat.harm and loser:
        damaged = take_hits(doc.rules, loser, margin, Blow("heroic", feat.damage), dice)
        doc, rolled = doc.put(damaged.sheet), joined(rolled, damaged)
        short = with_fate(short, loser, damaged.sheet)
    action = f"{c.title} against {foe.title if foe else 'the foe'}"
    entry = Entry(f"{action}. {verdict}", *rolled, say=f"{score}. {verdict}.")
    return Outcome(doc, replace(entry, action=action, result=short if margin else verdict))


def _magic_weapons(c: Character) -> dict[str, Part]:
    weapons = () if is_in(c, "disarmed") else c.weapons
    return {f"weapon {w.id}": (w.title, MAGIC_WEAPON) for w in weapons if w.magic}
