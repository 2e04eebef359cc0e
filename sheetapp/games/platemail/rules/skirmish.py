"""One fighter's throw in a skirmish, alone or with allies."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Shown, titled
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import USUAL_TARGET
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.conditions import is_in
from sheetapp.games.platemail.rules.damage import Blow, Rolled, joined, take_hits
from sheetapp.games.platemail.rules.dice import (
    CHARGE,
    NO_EDGE,
    Edge,
    Pool,
    acting_dice,
    attack_use,
    fight_parts,
    throw_pools,
    weapon_parts,
)
from sheetapp.games.platemail.rules.results import hits_text, lost_action, with_fate
from sheetapp.games.platemail.rules.targets import foe_ac
from sheetapp.games.platemail.rules.wording import hits_called, lost_action_text

with late_imports():
    from sheetapp.games.platemail.rules import turns
    from sheetapp.games.platemail.rules.volley import check_no_volley, with_volley


class Skirmish(NamedTuple):
    """`foe` and `allies` are sheets in this file. `ac` and the allied dice are called out.

    With `other_acs`, the dice are thrown now and placed afterwards.
    """

    ac: int = USUAL_TARGET
    foe: str = ""
    charge: bool = False
    edge: Edge = NO_EDGE
    allies: tuple[str, ...] = ()
    allied_dice: int = 0
    allied_modifier: int = 0
    other_acs: tuple[int, ...] = ()


def as_the_round_began(c: Character) -> Character:
    """A skirmish is simultaneous, so this round's hits do not stop a throw or weaken it."""
    if not c.reply:
        return c
    stood = [each for each in c.reply.conditions if each in c.conditions]
    fled = [each for each in c.conditions if each == "fleeing"]
    return replace(c, hurts=(), conditions=(*stood, *fled))


def can_throw(c: Character) -> bool:
    then = as_the_round_began(c)
    return not (c.thrown or c.duelling or derived.unable(then) or is_in(then, "fleeing"))


def ready_helpers(doc: Platemail, c: Character, foe_id: str = "") -> tuple[str, ...]:
    """The sidekicks and familiars who can join this fighter's throw."""
    beside = (each for each in doc.helpers(c.id) if each.present == c.present)
    return tuple(each.id for each in beside if each.id != foe_id and can_throw(each))


def skirmish_pool(c: Character, ac: int, charge: bool = False, edge: Edge = NO_EDGE) -> Pool:
    if c.thrown and c.present:
        raise Refused(f"{c.title} has thrown this round. Start the next round in the scene.")
    size = c.reply.dice if c.reply else derived.combat_dice(c)
    c = as_the_round_began(c)
    derived.check_can_attack(c)
    parts = (
        *weapon_parts(c, derived.weapon(c).skirmish),
        ("charge", (CHARGE if charge else 0)),
        *fight_parts(c, attack_use(c), edge),
    )
    return Pool(acting_dice(c, size), parts, ac)


def skirmish_pools(doc: Platemail, c: Character, plan: Skirmish) -> list[tuple[str, Pool]]:
    """Each part of the pot, with whose it is."""
    ac = max((foe_ac(doc, plan.foe, plan.ac), *plan.other_acs))
    pot = [(c.title, skirmish_pool(c, ac, plan.charge, plan.edge))]
    pot += [
        (ally.title, skirmish_pool(ally, ac, plan.charge)) for ally in map(doc.sheet, plan.allies)
    ]
    if plan.allied_dice:
        pot.append(("Allies", Pool(plan.allied_dice, (("called", plan.allied_modifier),), ac)))
    return pot


def having_thrown(c: Character) -> Character:
    """A stun from before the round is spent. One from this round costs the next throw."""
    spent = turns.having_acted(c) if is_in(as_the_round_began(c), "stunned") else c
    return replace(spent, thrown=c.present, reply=None)


def pot_line(name: str, pool: Pool, working: str) -> str:
    return f"{name}: {working}." if pool.size else f"{lost_action_text(name)}."


def damage_by_die(fighters: Sequence[Character], pot: Sequence[Pool]) -> list[int]:
    """The damage modifier of each die in a pot. Dice that allies call have none."""
    damages = [derived.damage_modifier(as_the_round_began(c)) for c in fighters] + [0]
    return [damage for damage, pool in zip(damages, pot, strict=False) for _ in range(pool.size)]


def roll_skirmish(doc: Platemail, sheet_id: str, plan: Skirmish, dice: Dice) -> Outcome[Platemail]:
    c, foe = doc.sheet(sheet_id), doc.find(plan.foe)
    if plan.other_acs:
        check_no_volley(doc)
    names, pot = zip(*skirmish_pools(doc, c, plan), strict=True)
    fighters = [c, *map(doc.sheet, plan.allies)]
    thrown = throw_pools(dice, f"{c.title}: skirmish", *pot, whose=names if pot[1:] else [])
    doc = replace(doc.put(*map(having_thrown, fighters)), last_fought="skirmish")
    if not thrown.dice:
        return Outcome(doc, lost_action(c))
    damages = damage_by_die(fighters, pot)
    if plan.other_acs:
        lines = (pot_line(name, p, p.dice_text) for name, p in zip(names, pot, strict=True))
        called = (*plan.other_acs, *(() if foe else (plan.ac,)))
        return with_volley(
            doc, c.side_name, c.title, fighters, thrown, damages, called, tuple(lines)
        )
    landed = [d for d, die in zip(damages, thrown.dice, strict=True) if die.passes(thrown.target)]
    lines = (pot_line(name, p, p.working) for name, p in zip(names, pot, strict=True))
    rolled = Rolled(tuple(lines), (thrown.shown(),))
    for damage in sorted(set(landed), reverse=True) if foe else ():
        blow = Blow("skirmish", damage)
        damaged = take_hits(doc.rules, doc.sheet(plan.foe), landed.count(damage), blow, dice)
        doc, rolled = doc.put(damaged.sheet), joined(rolled, damaged)
    say = hits_called(len(landed), thrown.target, *dict.fromkeys(landed))
    action = f"{c.title} skirmishes {f'with {foe.title}' if foe else f'against AC {plan.ac}'}"
    result = with_fate(hits_text(len(landed)), foe, doc.find(plan.foe))
    shown = Shown(tuple(each.id for each in fighters), plural(len(landed), "hit"))
    return Outcome(doc, replace(titled(action, result, *rolled), say=say, shown=shown))
