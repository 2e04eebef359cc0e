"""The exact odds of a check, an ACT roll and an attack."""

from fractions import Fraction

from sheetapp.core.odds import Chance, Odds
from sheetapp.core.record import Refused
from sheetapp.games.plasticine.model.character import ACTS_ON, Character, OpenAttack
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.units import BODY, MAX_PIPS
from sheetapp.games.plasticine.odds.spread import Spread, spread
from sheetapp.games.plasticine.rules import attacks, checks, damage, derived, turns
from sheetapp.games.plasticine.rules.attacks import Attack
from sheetapp.games.plasticine.rules.checks import DIFFICULTIES, Check
from sheetapp.games.plasticine.rules.dice import Pool

MAX_DICE = 100
MAX_TARGETS = 30
_TOO_RARE = Fraction(1, 2000)  # for a bar of its own


def chance_to_beat(mine: Pool, theirs: Pool | int, by: int = 1) -> Fraction:
    if isinstance(theirs, Pool):
        return _spread(mine).beats([_spread(theirs)], by)[1]
    return _spread(mine).at_least(theirs + by)


def check_odds(doc: Plasticine, sheet: Character, check: Check) -> Odds:
    """Like the others, raises `Refused` with the reason why there are none."""
    pool = checks.pool_of(doc.rules, sheet, check)
    if check.against == "nothing":
        return _bands(pool)
    theirs = Pool(check.number, 0, pool.wild) if check.against == "dice" else check.number
    defends = check.attribute == "DEF" and check.against != "difficulty"
    chance = chance_to_beat(pool, theirs, check.margin)
    headline = Chance("not hit" if defends else "success", chance, "good")
    needed = None if isinstance(theirs, Pool) else theirs + check.margin
    return _chart((headline,), pool, "Total", needed)


def act_odds(doc: Plasticine, sheet: Character, situation: int = 0, fate: bool = False) -> Odds:
    pool = turns.act_pool(doc, sheet, situation, fate)
    plain = turns.act_pool(doc, sheet)
    waiting = 1 - _spread(pool).at_least(ACTS_ON)
    now, later = Chance("to act", 1 - waiting, "good"), []
    for more in (1, 2, 3):
        waiting *= 1 - _spread(plain._replace(modifier=plain.modifier + more)).at_least(ACTS_ON)
        later.append(Chance(f"{more + 1}:", 1 - waiting))
    chart = _chart((now,), pool, "ACT", ACTS_ON)
    return chart._replace(lesser=tuple(later), lesser_label="to act within so many rounds")


def attack_odds(doc: Plasticine, sheet: Character, attack: Attack) -> Odds:
    """The chance to hit, over the spread of the first effect or of how many an area hits."""
    rules, pool = doc.rules, attacks.accuracy(doc, sheet, attack)
    target = doc.sheet(attack.targets[0]) if attack.targets else None
    theirs = attacks.defense(rules, target, attack)
    parts = attacks.effect_parts(rules, sheet, attack)
    part = next((each for each in parts if each.kind == "reduce"), parts[0])
    effect = Pool(part.amount, 0, rules.wild_die)
    if len(attack.targets) > 1 and not attack.ongoing:
        return _area_odds(doc, attack, pool, effect)
    if theirs is None and not attack.ongoing:
        usual = (Pool(pips, 0, rules.wild_die) for pips in (6, 9, 12, 15))
        chances = (Chance(f"to hit DEF {each.text}", chance_to_beat(pool, each)) for each in usual)
        return _chart(tuple(chances), effect, "Effect of a hit", 1)
    hit = Fraction(1) if attack.ongoing or theirs is None else chance_to_beat(pool, theirs)
    headlines = [] if attack.ongoing else [Chance("to hit", hit, "good")]
    target = target if len(attack.targets) == 1 else None
    less = damage.resisted(rules, target, part) if target else 0
    if less > MAX_PIPS:
        raise Refused(f"Odds are worked out for a resistance of up to {MAX_PIPS}.")
    if less and _spread(effect).at_least(less + 1) < 1:
        headlines.append(Chance("past resistance", hit * _spread(effect).at_least(less + 1)))
    wounds = [p for p in parts if p.kind == "reduce" and derived.same_name(p.statistic, BODY)]
    needed = 1
    if target and wounds == [part] and (left := derived.body(target)):
        falls = _spread(effect).at_least(left + less)
        if falls:
            headlines.append(Chance("to knock out", hit * falls))
        if falls >= _TOO_RARE:
            needed = left
    axis = f"Effect of a hit{f' after {less} resistance' if less else ''}"
    return _chart(tuple(headlines), effect, axis, needed, less)


def effect_odds(doc: Plasticine, attack: OpenAttack) -> Odds:
    pips = attack.parts[0].amount if attack.parts else 0
    return _chart((), Pool(pips, 0, doc.rules.wild_die), "Effect", 1)


def _area_odds(doc: Plasticine, attack: Attack, pool: Pool, effect: Pool) -> Odds:
    """One ACC roll meets every DEF, so the hits are not independent."""
    if len(attack.targets) > MAX_TARGETS:
        raise Refused(f"Odds are worked out for up to {MAX_TARGETS} targets.")
    defenses = (attacks.defense(doc.rules, doc.sheet(each), attack) for each in attack.targets)
    pools = (each if isinstance(each, Pool) else Pool(0, each or 0) for each in defenses)
    hits = _spread(pool).beats([_spread(each) for each in pools])
    headlines = (
        Chance("to hit someone", 1 - hits[0], "good"),
        Chance("to hit both" if len(hits) == 3 else f"to hit all {len(hits) - 1}", hits[-1]),
    )
    bars = tuple(Chance(str(n), chance, "good" if n else "plain") for n, chance in enumerate(hits))
    note = f"effect {float(_spread(effect).mean()):.1f} on average"
    return Odds(headlines, bars, "How many are hit", note)


def _bands(pool: Pool) -> Odds:
    """With no number to reach: the chance of the bands that are in doubt."""
    reach = [
        Chance(f"{name.lower()}, {n}+", _spread(pool).at_least(n))
        for name, n in DIFFICULTIES.items()
    ]
    nearest = sorted(reach, key=lambda each: abs(each.chance - Fraction(1, 2)))[:3]
    return _chart(tuple(each for each in reach if each in nearest), pool, "Total", None)


def _chart(
    headlines: tuple[Chance, ...], pool: Pool, axis: str, needed: int | None, less: int = 0
) -> Odds:
    totals = _spread(pool)
    chances = [
        1 - totals.at_least(less + 1),
        *totals.chances(range(less + 1, less + totals.end + 18)),
    ]
    shown = [n for n, chance in enumerate(chances) if chance >= _TOO_RARE]
    # Two wild 1s make a lone bar at 0, far from the rest of a large pool.
    first = shown[1] if len(shown) > 1 and shown[0] == 0 and shown[1] > 12 else shown[0]
    bars = tuple(
        Chance(str(n), chances[n], "plain" if needed is None or n < needed else "good")
        for n in range(first, shown[-1] + 1)
    )
    note = "0 on two wild 1s" if first != shown[0] else ""
    return Odds(headlines, bars, f"{axis}, {float(totals.mean(less)):.1f} on average", note)


def _spread(pool: Pool) -> Spread:
    if pool.pips // 3 > MAX_DICE:
        raise Refused(f"Odds are worked out for up to {MAX_DICE} dice.")
    return spread(pool)
