"""The duel: initiative, and a pool spent on attacks, parries and dodges."""

from typing import Literal, NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Face, Shown, Throw, titled
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Blows, Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_HITS, USUAL_TARGET
from sheetapp.games.platemail.rules import derived, turns
from sheetapp.games.platemail.rules.conditions import is_in
from sheetapp.games.platemail.rules.damage import Damaged, land_blows
from sheetapp.games.platemail.rules.derived import Sum
from sheetapp.games.platemail.rules.dice import (
    NO_EDGE,
    Edge,
    Pool,
    attack_use,
    bonus_parts,
    fight_parts,
    throw_pools,
    weapon_parts,
)
from sheetapp.games.platemail.rules.results import hits_text, lost_action, with_fate
from sheetapp.games.platemail.rules.targets import foe_ac
from sheetapp.games.platemail.rules.wording import hits_called, passes_text

Move = Literal["attack", "parry", "dodge"]


class Duel(NamedTuple):
    """`blows` are those called across the table, when none wait on the sheet."""

    move: Move = "attack"
    dice: int = 1
    ac: int = USUAL_TARGET
    foe: str = ""
    edge: Edge = NO_EDGE
    blows: Blows = Blows(1)


def duel_pool(doc: Platemail, c: Character, plan: Duel) -> Pool:
    derived.check_able(c)
    if not (left := derived.duel_dice_left(c)):
        raise Refused("The pool is spent. It fills again next turn.")
    if not 1 <= plan.dice <= min(2, left):
        raise Refused("Only one die is left." if left == 1 else "Spend one die or two at a time.")
    held, targets = derived.weapon(c), doc.rules.targets
    if plan.move == "attack":
        derived.check_can_attack(c)
        parts = (*weapon_parts(c, held.attack), *fight_parts(c, attack_use(c), plan.edge))
        return Pool(plan.dice, parts, foe_ac(doc, plan.foe, plan.ac))
    if plan.move == "parry":
        parts = (*weapon_parts(c, held.parry), *fight_parts(c, "parry", plan.edge))
        return Pool(plan.dice, parts, targets.parry)
    return Pool(plan.dice, fight_parts(c, "dodge", plan.edge), targets.dodge)


def roll_duel(doc: Platemail, sheet_id: str, plan: Duel, dice: Dice) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    pool = duel_pool(doc, c, plan)
    doc = replace(doc, last_fought="duel")
    if plan.move == "attack" and is_in(c, "stunned"):
        return spend_die(doc, sheet_id)
    thrown = throw_pools(dice, f"{c.title}: {plan.move}", pool)
    c = replace(c, dice_spent=c.dice_spent + plan.dice)
    left = derived.duel_dice_left(c)
    lines = (
        f"{pool.working}: {passes_text(thrown.passes)}.",
        f"Pool {left + plan.dice} → {left}.",
    )
    if plan.move == "attack":
        doc, damage, damaged = doc.put(c), derived.damage_modifier(c), Damaged(c)
        foe = doc.find(plan.foe)
        if thrown.passes and foe:
            damaged = _threatened(doc, foe, Blows(thrown.passes, damage), dice)
        action = f"{c.title} attacks {foe.title if foe else f'AC {plan.ac}'}"
        result = with_fate(hits_text(thrown.passes), foe, damaged.sheet if thrown.passes else None)
        say, words = hits_called(thrown.passes, pool.target, damage), plural(thrown.passes, "hit")
    else:
        blows = c.blows or plan.blows
        through = max(0, blows.count - thrown.passes)
        damaged = Damaged(replace(c, blows=None))
        if through:
            damaged = _threatened(doc, damaged.sheet, replace(blows, count=through), dice)
        verb = "parries" if plan.move == "parry" else "dodges"
        words = f"{verb} {blows.count - through} of {plural(blows.count, 'hit')}"
        action = f"{c.title}'s {plan.move}"
        stopped = "Parried" if plan.move == "parry" else "Dodged"
        result = f"{plural(through, 'hit')} through" if through else stopped
        result = with_fate(result, c, damaged.sheet)
        say = f"I {plan.move} {blows.count - through} of {blows.count}."
    entry = titled(action, result, lines + damaged.lines, (thrown.shown(), *damaged.throws))
    return Outcome(doc.put(damaged.sheet), replace(entry, say=say, shown=Shown((c.id,), words)))


def spend_die(doc: Platemail, sheet_id: str) -> Outcome[Platemail]:
    """Spend a die on a special action, which the GM rules on. A stun costs one too."""
    c = doc.sheet(sheet_id)
    duel_pool(doc, c, Duel("dodge"))
    left = derived.duel_dice_left(c)
    spent = titled(f"{c.title} spends a die", f"{plural(left - 1, 'die', 'dice')} left")
    entry = lost_action(c) if is_in(c, "stunned") else spent
    after = replace(turns.having_acted(c), dice_spent=c.dice_spent + 1)
    return Outcome(doc.put(after), replace(entry, lines=(f"Pool {left} → {left - 1}.",)))


def take_blows(doc: Platemail, sheet_id: str, dice: Dice) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    if not (blows := c.blows):
        raise Refused(f"No blow is coming at {c.title}.")
    damaged = land_blows(doc.rules, c, blows, dice)
    result = with_fate(hits_text(blows.count), c, damaged.sheet)
    entry = titled(f"{c.title} takes the blow", result, damaged.lines, damaged.throws)
    return Outcome(doc.put(damaged.sheet), entry)


def initiative_modifier(c: Character, edge: Edge = NO_EDGE) -> Sum:
    derived.check_able(c)
    if c.initiative is not None:
        raise Refused(f"{c.title} has initiative {c.initiative}. It is rolled again next turn.")
    return Sum((("reach", derived.weapon(c).reach), *bonus_parts(c, "initiative", edge=edge)))


def roll_initiative(doc: Platemail, sheet_id: str, edge: Edge, dice: Dice) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    modifier = initiative_modifier(c, edge)
    (face,) = dice.roll([6], f"{c.title}: initiative")
    total = face + modifier.total
    entry = titled(
        c.title,
        f"initiative {total}",
        (f"{face} {signed(modifier.total)} = {total}. {modifier.working}.",),
        (Throw((Face(6, face, signed(modifier.total)),)),),
    )
    entry = replace(entry, say=f"Initiative {total}.", shown=Shown((c.id,), "initiative", total))
    return Outcome(doc.put(replace(c, initiative=total)), entry)


def _threatened(doc: Platemail, c: Character, blows: Blows, dice: Dice) -> Damaged:
    """Blows wait while their target has dice to stop them. Earlier ones of another weapon land."""
    earlier = Damaged(c)
    if c.blows and c.blows.damage == blows.damage:
        blows = replace(blows, count=min(MAX_HITS, blows.count + c.blows.count))
    elif c.blows:
        earlier = land_blows(doc.rules, c, c.blows, dice)
    c = earlier.sheet
    if derived.duel_dice_left(c) and not derived.unable(c):
        line = f"{c.title} may parry or dodge {plural(blows.count, 'hit')}."
        damaged = Damaged(replace(c, blows=blows), (line,))
    else:
        damaged = land_blows(doc.rules, c, blows, dice)
    return earlier.then(damaged)
