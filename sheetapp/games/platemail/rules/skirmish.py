"""One fighter's throw in a skirmish, alone or with allies."""

from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import USUAL_TARGET
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.damage import Blow, take_hits
from sheetapp.games.platemail.rules.dice import (
    CHARGE,
    NO_EDGE,
    Edge,
    Pool,
    attack_use,
    fight_parts,
    throw_pools,
    weapon_parts,
)
from sheetapp.games.platemail.rules.wording import hits_called


class Skirmish(NamedTuple):
    """`foe` and `allies` are sheets in this file. `ac` and the allied dice are called out."""

    ac: int = USUAL_TARGET
    foe: str = ""
    charge: bool = False
    edge: Edge = NO_EDGE
    allies: tuple[str, ...] = ()
    allied_dice: int = 0
    allied_modifier: int = 0


def foe_ac(doc: Platemail, foe_id: str, called: int) -> int:
    foe = doc.find(foe_id)
    return derived.ac(foe).total if foe else called


def as_the_round_began(c: Character) -> Character:
    return replace(c, conditions=c.reply.conditions) if c.reply else c


def skirmish_pool(c: Character, ac: int, charge: bool = False, edge: Edge = NO_EDGE) -> Pool:
    if c.thrown and c.present:
        raise Refused(f"{c.title} has thrown this round. Start the next round in the scene.")
    if not c.reply:
        derived.check_able(c)
    size = c.reply.dice if c.reply else derived.combat_dice(c)
    c = as_the_round_began(c)
    parts = (
        *weapon_parts(c, derived.weapon(c).skirmish),
        ("charge", (CHARGE if charge else 0)),
        *fight_parts(c, attack_use(c), edge),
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


def roll_skirmish(doc: Platemail, sheet_id: str, plan: Skirmish, dice: Dice) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    pot = skirmish_pools(doc, c, plan)
    whose = [name for name, _ in pot] if pot[1:] else []
    thrown = throw_pools(dice, f"{c.title}: skirmish", *(pool for _, pool in pot), whose=whose)
    fighters = [c, *map(doc.sheet, plan.allies)]
    damages = [derived.damage_modifier(as_the_round_began(each)) for each in fighters] + [0]
    by_die = [damage for damage, (_, p) in zip(damages, pot, strict=False) for _ in range(p.size)]
    landed = [d for d, die in zip(by_die, thrown.dice, strict=True) if die.passes(thrown.target)]
    lines = [f"{name}: {pool.working}." for name, pool in pot]
    throws = [thrown.shown()]
    doc = doc.put(*map(having_thrown, fighters))
    for damage in dict.fromkeys(landed if doc.find(plan.foe) else ()):
        blow = Blow(damage, skirmish=True)
        harm = take_hits(doc.rules, doc.sheet(plan.foe), landed.count(damage), blow, dice)
        doc = doc.put(harm.sheet)
        lines += harm.lines
        throws += harm.throws
    say = hits_called(len(landed), thrown.target, *dict.fromkeys(landed))
    title = f"{c.title} skirmishes: {plural(len(landed), 'hit')}"
    return Outcome(doc, Entry(title, tuple(lines), tuple(throws), say))
