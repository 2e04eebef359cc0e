"""Heroic combat. As in a joust, the passes wait on the sheet if the foe is on another laptop."""

from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import HEROIC_LEVEL, Character, Feat
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Rules
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.damage import Blow, take_hits
from sheetapp.games.platemail.rules.derived import Part
from sheetapp.games.platemail.rules.dice import (
    MAGIC_WEAPON,
    Pool,
    Rolled,
    attack_use,
    bonus_parts,
    joined,
    throw_pools,
    weapon_parts,
)
from sheetapp.games.platemail.rules.wording import passes_text

MARGINS = ("", "marginal", "full", "spectacular")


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


def heroic_abilities(c: Character) -> dict[str, int]:
    return {each.title: each.bonus for each in c.live_abilities if each.tier != "mundane"}


def heroic_items(c: Character) -> dict[str, int]:
    weapons = {each.title: MAGIC_WEAPON for each in c.weapons if each.magic}
    return {**weapons, **{each.title: each.bonus for each in c.items}}


def hero(rules: Rules, c: Character, intent: Intent) -> Hero:
    derived.check_able(c)
    if not (c.monster or c.level >= HEROIC_LEVEL or any(each.magic for each in c.weapons)):
        raise Refused(f"For heroic combat {c.title} needs level {HEROIC_LEVEL}, or a magic weapon.")
    size = max(derived.level_dice(c), derived.combat_dice(c) if c.monster else 1)
    parts: tuple[Part, ...] = (
        (intent.ability, heroic_abilities(c).get(intent.ability, 0)),
        (intent.item, heroic_items(c).get(intent.item, 0)),
    )
    if c.monster and intent.harm:
        held = derived.weapon(c)
        parts = (*weapon_parts(c, held.skirmish), *bonus_parts(c, attack_use(c)))
    pool = Pool(size, (*parts, ("other", intent.extra)), rules.targets.heroic)
    return Hero(c.title, pool, intent.harm, intent.text.strip(), derived.damage_modifier(c))


def best_intent(c: Character, harm: bool) -> Intent:
    """Whoever means harm brings their best fighting ability and their magic weapon."""
    if not harm:
        return Intent(False)
    martial = [t for t in c.live_abilities if t.tier != "mundane" and "melee" in t.uses]
    ability = max(martial, key=lambda each: each.bonus).title if martial else ""
    return Intent(True, "", ability, next((each.title for each in c.weapons if each.magic), ""))


def roll_heroic(
    doc: Platemail, sheet_id: str, intent: Intent, foe_id: str, foe_intent: Intent, dice: Dice
) -> Outcome[Platemail]:
    c, foe = doc.sheet(sheet_id), doc.find(foe_id)
    if c.feat:
        raise Refused("Settle the last turn of heroic combat first.")
    mine = hero(doc.rules, c, intent)
    theirs = hero(doc.rules, foe, foe_intent) if foe else None
    feat, rolled = _roll_feat(mine, dice)
    if theirs is None:
        passes = passes_text(feat.passes)
        entry = Entry(f"{c.title}, heroic: {passes}", rolled.lines, rolled.throws, f"{passes}.")
        return Outcome(doc.put(replace(c, feat=feat)), entry)
    other, more = _roll_feat(theirs, dice)
    return _settled(doc, c, feat, foe, other, joined(rolled, more), dice)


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
    return feat, Rolled(lines, (thrown.shown(one.name),))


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
    result = plural(margin, "hit") if feat.harm else f"a {MARGINS[min(3, margin)]} success"
    title = f"{winner.title if winner else 'The foe'} wins: {result}" if margin else "A heroic tie"
    score = f"{mine.passes} against {theirs.passes}"
    rolled = joined(rolled, Rolled((f"{score}.",)))
    if margin and feat.harm and loser:
        harm = take_hits(doc.rules, loser, margin, Blow(feat.damage), dice)
        doc, rolled = doc.put(harm.sheet), joined(rolled, harm)
    return Outcome(doc, Entry(title, rolled.lines, rolled.throws, f"{score}. {title}."))
