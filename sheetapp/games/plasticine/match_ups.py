"""Match-ups: one attack each, with the power that takes the most Body."""

from contextlib import suppress
from fractions import Fraction
from itertools import pairwise

from sheetapp.core.distribution import Distribution
from sheetapp.core.match_ups import Harm, MatchUp, MatchUps, exchange, harm, together
from sheetapp.core.odds import percent
from sheetapp.core.record import Refused
from sheetapp.games.plasticine.model.character import ACTS_ON, Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Power
from sheetapp.games.plasticine.odds.rolls import chance_to_beat, chance_to_work, checked_spread
from sheetapp.games.plasticine.rules import attacks, damage, derived
from sheetapp.games.plasticine.rules.attacks import Attack
from sheetapp.games.plasticine.rules.defense import defense_pool
from sheetapp.games.plasticine.rules.dice import Pool
from sheetapp.games.plasticine.rules.helpers import MOST_LIKE
from sheetapp.games.plasticine.rules.scene import out_of_fight

_MOST_TOGETHER = 20  # attackers, past which the fractions take too long


def best_attack(
    doc: Plasticine, attacker: Character, target: Character
) -> tuple[Power, Fraction, Distribution] | None:
    """The usable power that takes most on average, its chance to hit, and the Body taken."""
    found = []
    for power in derived.powers(doc, attacker):
        if any(part.adjusts and damage.effect_of(part).wounds for part in power.parts):
            attack = Attack(power.id, (target.id,), out_of_turn=True)
            use = None
            with suppress(Refused):
                use = attacks.use_of(doc, attacker, attack)
            if use and (accuracy := attacks.accuracy(doc, attacker, attack)):
                hit = chance_to_beat(accuracy, defense_pool(doc, target))
                hit *= chance_to_work(doc, attacker, use)
                found.append((power, hit, _body_taken(doc, attacker, attack, target, hit)))
    return max(found, key=lambda each: (each[2].mean(), each[0].id), default=None)


def actions_a_round(doc: Plasticine, sheet: Character) -> Fraction:
    """In the long run, as each failed ACT roll adds 1 to the next."""
    pips = derived.rating(doc, sheet, "ACT").pips
    rounds, waiting = Fraction(), Fraction(1)
    for bonus in range(ACTS_ON + 1):
        rounds += waiting
        acts = checked_spread(Pool(pips, bonus, doc.rules.wild_die)).at_least(ACTS_ON)
        waiting *= 1 - acts
    return 1 / (rounds + waiting / (acts or 1))


def body_lost(
    doc: Plasticine, attacker: Character, attackers: int, target: Character, targets: int
) -> Harm:
    """What all the attackers take from one of the targets."""
    attacker, target = out_of_fight(attacker), out_of_fight(target)
    left = derived.body(target)
    if not left or not (best := best_attack(doc, attacker, target)):
        return harm(Distribution.certain(0), left, f"{attacker.title} takes no Body.")
    if attackers > _MOST_TOGETHER:
        raise Refused(f"Worked out for up to {_MOST_TOGETHER}")
    (power, hit, taken), pace = best, actions_a_round(doc, attacker)
    how = f"{attacker.title} acts in {percent(pace)} of rounds; {power.title} hits {percent(hit)}."
    return harm(together(taken, attackers, left), left, how, pace / targets)


def _body_taken(
    doc: Plasticine, attacker: Character, attack: Attack, target: Character, hit: Fraction
) -> Distribution:
    left, total = derived.body(target), Distribution.certain(0)
    for part in attacks.effect_parts(doc, attacker, attack):
        if (effect := damage.effect_of(part)).wounds:
            rolled = checked_spread(Pool(part.amount, 0, doc.rules.wild_die))
            less = damage.resisted(doc, target, effect)
            reaching = [Fraction(1), *(rolled.at_least(less + n + 1) for n in range(left))]
            chances = {
                n: this - more for n, (this, more) in enumerate(pairwise([*reaching, Fraction()]))
            }
            total = (total + Distribution.from_chances(chances)).map(lambda n: min(n, left))
    return Distribution.success(hit).then(lambda hits: total if hits else Distribution.certain(0))


def _between(doc: Plasticine, hero: Character, foe: Character, count: int) -> MatchUp:
    return exchange(body_lost(doc, hero, 1, foe, count), body_lost(doc, foe, count, hero, 1))


def _heads(helper: Character) -> int:
    """The first of several like helpers stands for them all."""
    fights = helper.helper_kind == "npc" and not helper.like_number
    return min(MOST_LIKE, helper.helper_count) if fights else 0


MATCH_UPS = MatchUps(
    "One attack each",
    "Each uses the power that takes most Body on average, with its skill roll, against DEF and "
    "resistance. All of a group attack, and one of them is attacked. The rounds count how often "
    "each one's ACT lets them act. Fate, cooldowns, preparing, areas and vehicles are left out.",
    lambda sheet: f"Body {derived.body(sheet)}",
    _between,
    heads=_heads,
)
