"""Match-ups: one round of a skirmish."""

from sheetapp.core.distribution import Distribution
from sheetapp.core.match_ups import Harm, MatchUp, MatchUps, exchange, harm, together
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.odds.rolls import pass_chance
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.skirmish import skirmish_pool

_MOST_DICE = 2000
_MOST_HITS = 100  # that a throw could land


def hits_dealt(attacker: Character, attackers: int, target: Character, targets: int) -> Harm:
    """All the attackers' dice, placed on the targets until none is left standing."""
    left = 0 if derived.out_of_action(target) else targets * derived.hits_left(target)
    try:
        pool = skirmish_pool(replace(attacker, thrown=False, reply=None), derived.ac(target).total)
    except Refused as refusal:
        return harm(Distribution.certain(0), left, str(refusal))
    pool = pool._replace(size=pool.size * attackers)
    if pool.size > _MOST_DICE or min(pool.size, left) > _MOST_HITS:
        raise Refused("Too many dice to work out")
    hits = together(Distribution.success(pass_chance(pool)), pool.size, left)
    return harm(hits, left, f"{attacker.title}: {pool.working}.")


def _between(doc: Platemail, hero: Character, foe: Character, count: int) -> MatchUp:
    return exchange(hits_dealt(hero, 1, foe, count), hits_dealt(foe, count, hero, 1))


MATCH_UPS = MatchUps(
    "One round of skirmish",
    "Each throws the whole pool with the weapon in hand, and a group throws and is hit together. "
    "To fall is to lose the last hit. Charges, spells, morale and what Consequences do "
    "are left out. Those on the party's side are its allies.",
    lambda c: plural(derived.hits_left(c), "hit"),
    _between,
    side=lambda c: c.side_name,
)
