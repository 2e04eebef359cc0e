"""Match-ups: one strike, and one attack that is answered."""

from collections.abc import Sequence
from fractions import Fraction

from sheetapp.core.distribution import Distribution
from sheetapp.core.match_ups import Harm, MatchUp, MatchUps, exchange, harm
from sheetapp.games.masters.model import Die, Master, Masters
from sheetapp.games.masters.odds import spread
from sheetapp.games.masters.rules.creation import conviction_dice
from sheetapp.games.masters.rules.derived import damage_dealt, is_master, is_out, live_dice
from sheetapp.games.masters.rules.dice import Action, Attempt

_LARGEST_TO_STRIKE = 6  # a larger die is more likely to die than to hit


def usual_attempt(master: Master, action: Action) -> Attempt:
    """The small dice strike and the large ones answer. With only one sort, those do both."""
    live = live_dice(master)
    fitting = [die for die in live if (die.sides <= _LARGEST_TO_STRIKE) == (action == "strike")]
    return Attempt(action, tuple(die.id for die in fitting or live))


def best_answer(master: Master, incoming: int, conviction: int) -> tuple[Action, Distribution]:
    """Defend or Avoid, whichever loses less on average, and the conviction that it loses."""
    total = spread(master, usual_attempt(master, "defend"))
    answers: list[tuple[Action, Distribution]] = [
        ("defend", total.map(lambda sum_: min(conviction, max(0, incoming - sum_)))),
        ("avoid", total.map(lambda sum_: 0 if sum_ > incoming else min(conviction, incoming // 2))),
    ]
    return min(answers, key=lambda answer: answer[1].mean())


def conviction_lost(attacker: Master, target: Master) -> Harm:
    """A conviction that is still to roll counts as each that it could be."""
    damage, how = _attack(attacker)
    if answers := live_dice(target):
        ids = usual_attempt(target, "defend").dice
        how += f" {target.title} answers with {_names([d for d in answers if d.id in ids])}."

    def against(conviction: int) -> Harm:
        if not answers:
            return harm(damage, conviction, how)
        return harm(damage.then(lambda n: best_answer(target, n, conviction)[1]), conviction, how)

    convictions = _convictions(target)
    harms = [(chance, against(conviction)) for conviction, chance in convictions.items()]
    loses = sum((chance * each.loses for chance, each in harms), Fraction())
    fells = sum((chance * each.fells for chance, each in harms), Fraction())
    return Harm(loses, fells, loses / (convictions.mean() or 1), how)


def _attack(attacker: Master) -> tuple[Distribution, str]:
    if is_out(attacker) or (is_master(attacker) and not live_dice(attacker)):
        return Distribution.certain(0), f"{attacker.title} cannot act."
    if not is_master(attacker):
        damage = damage_dealt(attacker)
        return Distribution.certain(damage), f"{attacker.title} attacks for {damage}."
    strike = usual_attempt(attacker, "strike")
    dice = [die for die in attacker.dice if die.id in strike.dice]
    return spread(attacker, strike), f"{attacker.title} strikes with {_names(dice)}."


def _convictions(master: Master) -> Distribution:
    if master.full_conviction:
        return Distribution.certain(master.conviction)
    return Distribution.sum(map(Distribution.die, conviction_dice(master)))


def _names(dice: Sequence[Die]) -> str:
    return " ".join(f"d{sides}" for sides in sorted(die.sides for die in dice))


def _condition(master: Master) -> str:
    if master.full_conviction:
        return f"conviction {master.conviction}"
    return f"conviction about {round(_convictions(master).mean())}"


def _between(doc: Masters, hero: Master, foe: Master, count: int) -> MatchUp:
    whole = f"of {round(_attack(foe)[0].mean())}{' each' if count > 1 else ''}"
    return exchange(conviction_lost(hero, foe), conviction_lost(foe, hero), whole)


MATCH_UPS = MatchUps(
    "One strike, and one attack answered",
    "A Master strikes one foe with his live d4s and d6s. He meets an attack with his larger dice, "
    "by Defend or Avoid, whichever costs less. With one sort of dice he uses those for both. "
    "There are no obstacles. Dice die, so later exchanges go worse: with none left, he takes the "
    "whole of each attack.",
    _condition,
    _between,
    repeatable=False,
)
