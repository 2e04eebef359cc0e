"""Match-ups: one attack each way."""

from fractions import Fraction

from sheetapp.core.distribution import Distribution
from sheetapp.core.match_ups import Harm, MatchUp, MatchUps, exchange, harm
from sheetapp.core.odds import percent
from sheetapp.core.text import plural, signed
from sheetapp.games.elementals.model import Creature, Elementals
from sheetapp.games.elementals.odds import margins
from sheetapp.games.elementals.rules.contest import Contest, Side, terms


def at_their_best(creature: Creature) -> Side:
    """The side of a sheet that is helped by its highest aspect alone."""
    highest = sorted(creature.aspects, key=lambda aspect: (-aspect.current, aspect.id))[:1]
    return Side(creature.id, tuple(aspect.id for aspect in highest))


def damage_dealt(doc: Elementals, attacker: Creature, target: Creature, pace: Fraction) -> Harm:
    left, side = target.condition[0], at_their_best(attacker)
    if attacker.out:
        return harm(Distribution.certain(0), left, f"{attacker.title} is out of play.")
    margin = margins(doc, Contest(side, at_their_best(target), "them"))
    helped = "".join(f", {name} {signed(value)}," for value, name in terms(attacker, side))
    how = f"{attacker.title}{helped} wins {percent(margin.chance(lambda by: by > 0))}."
    return harm(margin.map(lambda by: max(0, by)), left, how, pace)


def _between(doc: Elementals, hero: Creature, foe: Creature, count: int) -> MatchUp:
    dealt = damage_dealt(doc, hero, foe, Fraction(1, count))
    return exchange(
        dealt, damage_dealt(doc, foe, hero, Fraction(count)), "from each" if count > 1 else ""
    )


MATCH_UPS = MatchUps(
    "One attack each way",
    "Each side is helped by its highest aspect and hindered by none, with no circumstances, and "
    "only whoever is attacked can be harmed. Of a group, one is attacked. Most scenes are won by "
    "finding a better roll than this one.",
    lambda creature: plural(creature.condition[0], "point"),
    _between,
)
