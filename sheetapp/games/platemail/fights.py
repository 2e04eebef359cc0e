"""One fighter's part in a skirmish, and the duel."""

from typing import Literal, NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail import figures, hurts, pools
from sheetapp.games.platemail.figures import Sum
from sheetapp.games.platemail.hurts import Blow, Harm
from sheetapp.games.platemail.model import Blows, Character, Platemail
from sheetapp.games.platemail.pools import NO_EDGE, Edge, Pool, passes_text, throw
from sheetapp.games.platemail.tables import MAX_HITS, USUAL_TARGET

Move = Literal["attack", "parry", "dodge"]


class Skirmish(NamedTuple):
    """`foe` and `allies` are sheets in this file. `ac` and the allied dice are called out."""

    ac: int = USUAL_TARGET
    foe: str = ""
    charge: bool = False
    edge: Edge = NO_EDGE
    allies: tuple[str, ...] = ()
    allied_dice: int = 0
    allied_modifier: int = 0


class Duel(NamedTuple):
    """`blows` are those called across the table, when none wait on the sheet."""

    move: Move = "attack"
    dice: int = 1
    ac: int = USUAL_TARGET
    foe: str = ""
    edge: Edge = NO_EDGE
    blows: Blows = Blows(1)


def foe_ac(doc: Platemail, foe_id: str, called: int) -> int:
    foe = doc.find(foe_id)
    return figures.ac(foe).total if foe else called


def as_the_round_began(c: Character) -> Character:
    return replace(c, conditions=c.reply.conditions) if c.reply else c


def skirmish_pool(c: Character, ac: int, charge: bool = False, edge: Edge = NO_EDGE) -> Pool:
    if c.thrown and c.present:
        raise Refused(f"{c.title} has thrown this round. Start the next round in the scene.")
    if not c.reply:
        figures.check_able(c)
    size = c.reply.dice if c.reply else figures.combat_dice(c)
    c = as_the_round_began(c)
    parts = (
        *pools.armed(c, figures.weapon(c).skirmish),
        ("charge", pools.CHARGE * charge),
        *pools.fighting(c, pools.attack_use(c), edge),
    )
    return Pool(size, parts, ac)


def skirmish_pools(doc: Platemail, c: Character, plan: Skirmish) -> list[tuple[str, Pool]]:
    """Each part of the pot, with whose it is."""
    ac = foe_ac(doc, plan.foe, plan.ac)
    pot = [(c.title, skirmish_pool(c, ac, plan.charge, plan.edge))]
    pot += [
        (ally.title, skirmish_pool(ally, ac, plan.charge)) for ally in map(doc.sheet, plan.allies)
    ]
    if plan.allied_dice:
        pot.append(("Allies", Pool(plan.allied_dice, (("called", plan.allied_modifier),), ac)))
    return pot


def having_thrown(c: Character) -> Character:
    return replace(c, thrown=c.present, reply=None)


def skirmish(doc: Platemail, sheet_id: str, plan: Skirmish, dice: Dice) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    pot = skirmish_pools(doc, c, plan)
    whose = [name for name, _ in pot] if pot[1:] else []
    thrown = throw(dice, f"{c.title}: skirmish", *(pool for _, pool in pot), whose=whose)
    fighters = [c, *map(doc.sheet, plan.allies)]
    damages = [figures.damage(as_the_round_began(each)) for each in fighters] + [0]
    by_die = [damage for damage, (_, p) in zip(damages, pot, strict=False) for _ in range(p.size)]
    landed = [d for d, die in zip(by_die, thrown.dice, strict=True) if die.passes(thrown.target)]
    lines = [f"{name}: {pool.working}." for name, pool in pot]
    throws = [thrown.shown()]
    doc = doc.put(*map(having_thrown, fighters))
    for damage in dict.fromkeys(landed if doc.find(plan.foe) else ()):
        blow = Blow(damage, skirmish=True)
        harm = hurts.take(doc.rules, doc.sheet(plan.foe), landed.count(damage), blow, dice)
        doc = doc.put(harm.sheet)
        lines += harm.lines
        throws += harm.throws
    say = _hits_called(len(landed), thrown.target, *dict.fromkeys(landed))
    title = f"{c.title} skirmishes: {plural(len(landed), 'hit')}"
    return Outcome(doc, Entry(title, tuple(lines), tuple(throws), say))


def duel_pool(doc: Platemail, c: Character, plan: Duel) -> Pool:
    figures.check_able(c)
    if not (left := figures.duel_dice_left(c)):
        raise Refused("The pool is spent. It fills again next turn.")
    if not 1 <= plan.dice <= min(2, left):
        raise Refused("Only one die is left." if left == 1 else "Spend one die or two at a time.")
    held, targets = figures.weapon(c), doc.rules.targets
    if plan.move == "attack":
        parts = (*pools.armed(c, held.attack), *pools.fighting(c, pools.attack_use(c), plan.edge))
        return Pool(plan.dice, parts, foe_ac(doc, plan.foe, plan.ac))
    if plan.move == "parry":
        parts = (*pools.armed(c, held.parry), *pools.fighting(c, "parry", plan.edge))
        return Pool(plan.dice, parts, targets.parry)
    return Pool(plan.dice, pools.fighting(c, "dodge", plan.edge), targets.dodge)


def duel(doc: Platemail, sheet_id: str, plan: Duel, dice: Dice) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    pool = duel_pool(doc, c, plan)
    thrown = throw(dice, f"{c.title}: {plan.move}", pool)
    c = replace(c, dice_spent=c.dice_spent + plan.dice)
    left = figures.duel_dice_left(c)
    lines = (
        f"{pool.working}: {passes_text(thrown.passes)}.",
        f"Pool {left + plan.dice} → {left}.",
    )
    if plan.move == "attack":
        doc, damage, harm = doc.put(c), figures.damage(c), Harm(c)
        if thrown.passes and (foe := doc.find(plan.foe)):
            harm = _threatened(doc, foe, Blows(thrown.passes, damage), dice)
        title = f"attacks: {plural(thrown.passes, 'hit')}"
        say = _hits_called(thrown.passes, pool.target, damage)
    else:
        blows = c.blows or plan.blows
        through = max(0, blows.count - thrown.passes)
        harm = Harm(replace(c, blows=None))
        if through:
            harm = _threatened(doc, harm.sheet, replace(blows, count=through), dice)
        verb = "parries" if plan.move == "parry" else "dodges"
        title = f"{verb} {blows.count - through} of {plural(blows.count, 'hit')}"
        say = f"I {plan.move} {blows.count - through} of {blows.count}."
    entry = Entry(f"{c.title} {title}", lines + harm.lines, (thrown.shown(), *harm.throws), say)
    return Outcome(doc.put(harm.sheet), entry)


def spend_die(doc: Platemail, sheet_id: str) -> Outcome[Platemail]:
    """On a special action, which the GM rules on."""
    c = doc.sheet(sheet_id)
    duel_pool(doc, c, Duel())
    left = figures.duel_dice_left(c)
    entry = Entry(f"{c.title} spends a die", (f"Pool {left} → {left - 1}.",))
    return Outcome(doc.put(replace(c, dice_spent=c.dice_spent + 1)), entry)


def take_blows(doc: Platemail, sheet_id: str, dice: Dice) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    if not (blows := c.blows):
        raise Refused(f"No blow is coming at {c.title}.")
    harm = hurts.landed(doc.rules, c, blows, dice)
    entry = Entry(f"{c.title} takes {plural(blows.count, 'hit')}", harm.lines, harm.throws)
    return Outcome(doc.put(harm.sheet), entry)


def initiative_modifier(c: Character, edge: Edge = NO_EDGE) -> Sum:
    return Sum((("reach", figures.weapon(c).reach), *pools.bonuses(c, "initiative", edge)))


def roll_initiative(doc: Platemail, sheet_id: str, edge: Edge, dice: Dice) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    figures.check_able(c)
    modifier = initiative_modifier(c, edge)
    (face,) = dice.roll([6], f"{c.title}: initiative")
    total = face + modifier.total
    entry = Entry(
        f"{c.title}: initiative {total}",
        (f"{face} {signed(modifier.total)} = {total}. {modifier.working}.",),
        (Throw((Face(6, face, signed(modifier.total)),)),),
        f"Initiative {total}.",
    )
    return Outcome(doc.put(replace(c, initiative=total)), entry)


def _threatened(doc: Platemail, c: Character, blows: Blows, dice: Dice) -> Harm:
    """Blows wait while their target has dice to stop them. Earlier ones of another weapon land."""
    earlier = Harm(c)
    if c.blows and c.blows.damage == blows.damage:
        blows = replace(blows, count=min(MAX_HITS, blows.count + c.blows.count))
    elif c.blows:
        earlier = hurts.landed(doc.rules, c, c.blows, dice)
    c = earlier.sheet
    if figures.duel_dice_left(c) and not figures.out_of_action(c):
        line = f"{c.title} may parry or dodge {plural(blows.count, 'hit')}."
        harm = Harm(replace(c, blows=blows), (line,))
    else:
        harm = hurts.landed(doc.rules, c, blows, dice)
    return Harm(harm.sheet, earlier.lines + harm.lines, earlier.throws + harm.throws)


def _hits_called(count: int, ac: int, *damages: int) -> str:
    if not count:
        return f"No hit against AC {ac}."
    return f"{plural(count, 'hit')} against AC {ac}, damage {' and '.join(map(signed, damages))}."
